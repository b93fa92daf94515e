import { request, useActions, useMe, useQuery, useShareUrl } from '../api';
import { type Game, gamePath } from '../game';
import { RenewTableInviteDocument, RevokeTableInviteDocument, TableInviteDocument } from '../generated/graphql';
import { useText } from '../language';
import { Button, CopyField, ErrorNotice, Loading, Notice, Row } from '../ui';
import { roomMessages } from './room-messages';

/** The link that brings others to the table. For a private table it carries the code, which the host can revoke. */
export function Invite({ game, label }: { game: Game; label: string }) {
  const t = useText(roomMessages);
  const { id: gameId, latest, mySeat } = game;
  const isPrivate = latest.setup.visibility === 'PRIVATE';
  const isHost = useMe().me?.id === latest.host;
  const asked = useQuery(TableInviteDocument, isPrivate && mySeat !== null ? { gameId } : null);
  const code = mySeat === null ? game.inviteCode : (asked.data?.game?.inviteCode ?? null);
  const url = useShareUrl(gamePath(gameId, code));
  const change = useActions();
  const renew = () => change.run('renew', () => request(RenewTableInviteDocument, { gameId }).then(asked.refresh));
  const revoke = () => change.run('revoke', () => request(RevokeTableInviteDocument, { gameId }).then(asked.refresh));

  if (asked.loading) return <Loading />;
  if (asked.error) return <ErrorNotice error={asked.error} onRetry={asked.refresh} />;
  const works = !isPrivate || code !== null;
  const canShare = works && 'share' in navigator;
  // Closing the share sheet rejects, and is no failure.
  const share = () => void navigator.share({ url }).catch(() => undefined);
  return (
    <>
      {works ? <CopyField label={label} value={url} /> : <Notice>{t('revoked')}</Notice>}
      {(canShare || (isPrivate && isHost)) && (
        <Row>
          {canShare && (
            <Button size="small" icon="share" onClick={share}>
              {t('share')}
            </Button>
          )}
          {isPrivate && isHost && (
            <Button size="small" icon="redo" onClick={renew}>
              {t('renew')}
            </Button>
          )}
          {isPrivate && isHost && works && (
            <Button size="small" variant="danger" icon="lock" onClick={revoke}>
              {t('revoke')}
            </Button>
          )}
        </Row>
      )}
      <ErrorNotice error={change.error} />
    </>
  );
}
