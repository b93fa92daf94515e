import { useQuery, useShareUrl } from '../api';
import type { Game, GameAddress } from '../game';
import { OwnInviteCodeDocument } from '../generated/graphql';
import { useText } from '../language';
import { useVisibility } from '../proof/import-visibility';
import { useGameHome } from '../slots';
import { SharedDealsLink } from '../table/shared-deals-link';
import { CopyField } from '../ui';
import { messages } from './link-field-messages';

interface LinkFieldProps {
  game: Game;
  label: string;
  pathFor: (address: GameAddress) => string;
}

/** A link to give to others. For a private game it holds the invite code, without which it would let nobody in. */
export function LinkField({ game, label, pathFor }: LinkFieldProps) {
  const t = useText(messages);
  const { opens, belongsTo } = game.latest.setup;
  const visibility = useVisibility(game);
  const home = useGameHome(belongsTo);
  const needsCode = visibility === 'PRIVATE' && game.inviteCode === null;
  const own = useQuery(OwnInviteCodeDocument, needsCode ? { gameId: game.id } : null).data?.game?.inviteCode;
  const inviteCode = game.inviteCode ?? own ?? null;
  const url = useShareUrl(pathFor({ id: game.id, inviteCode }));
  return (
    <>
      <CopyField label={label} value={url} />
      {visibility === 'PRIVATE' && <p className="muted">{t(inviteCode === null ? 'privateLink' : 'invitingLink')}</p>}
      {home && opens === 'WITH_SET' && <SharedDealsLink home={home} />}
    </>
  );
}
