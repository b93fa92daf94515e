import { useQuery, useShareUrl } from '../api';
import { type GameAddress, type Game, gamePath } from '../game';
import { OwnInviteCodeDocument } from '../generated/graphql';
import { addRefusals, useText } from '../language';
import { useVisibility } from '../proof/import-visibility';
import { useGameHome } from '../slots';
import { SharedDealsLink } from '../table/shared-deals-link';
import { CopyField } from '../ui';
import { messages } from './messages';
import { refusals } from './refusal-messages';

// Every screen of this folder loads this file. So the words come with them, and an invitation's page does without.
addRefusals(refusals);

/** The parameter of a game's address that names a shared replay. It is also the id of its panel. */
export const TOGETHER = 'together';

export const addressOf = ({ id, inviteCode }: GameAddress) => ({ gameId: id, inviteCode });

export const replayPath = ({ id, inviteCode }: GameAddress, replayId: string, step?: number): string => {
  const path = gamePath(id, inviteCode, step);
  return `${path}${path.includes('?') ? '&' : '?'}panel=${TOGETHER}&${TOGETHER}=${encodeURIComponent(replayId)}`;
};

export const questionPath = ({ id, inviteCode }: GameAddress, step: number): string =>
  gamePath(id, inviteCode, step).replace('/games/', '/questions/');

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
