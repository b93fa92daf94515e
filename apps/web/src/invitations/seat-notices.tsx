import { usePathname, useRouter } from 'next/navigation';
import { useState } from 'react';
import { request, useActions, useNews, useQuery, useToken } from '../api';
import { gamePath } from '../game/address';
import { DeclineInvitationDocument, MyInvitationsDocument, type MyInvitationsQuery } from '../generated/graphql';
import { useText } from '../language';
import { Button, ButtonLink, classes, ErrorNotice, Notice, PlayerName, Row, useDismissed } from '../ui';
import styles from './invitations.module.css';
import { messages } from './messages';
import { RematchNotice } from './rematch-notice';

/** More would push the page itself off a phone's screen. The rest show as these are answered. */
const SHOWN = 2;

/** On every page: the seats that wait for the reader, by an invitation, at a rematch, or because the server arranged them. */
export function SeatNotices({ className }: { className?: string | undefined }) {
  const t = useText(messages);
  const path = usePathname();
  const isHere = (gameId: string) => path.startsWith(`/games/${gameId}`);
  const bearer = useToken();
  const { isDismissed, dismiss } = useDismissed();
  const { data, refresh } = useQuery(MyInvitationsDocument, bearer === null ? null : {}, { partial: true });
  const [ready, setReady] = useState<{ gameId: string; bearer: string | null } | null>(null);
  if (ready && (isHere(ready.gameId) || ready.bearer !== bearer)) setReady(null);

  useNews(({ kind, gameId }) => {
    if (kind === 'TABLE_READY' && gameId) setReady({ gameId, bearer });
    if (kind === 'GAME_ENDED' && gameId === ready?.gameId) setReady(null);
  });

  const invitations = (data?.myInvitations ?? []).filter(({ gameId }) => !isHere(gameId)).slice(0, SHOWN);
  // The game's own result has a button for its rematch.
  const offer = data?.myRematchOffers.find(
    ({ gameId, nextGameId }) => !isHere(gameId) && !isHere(nextGameId) && !isDismissed(nextGameId),
  );
  if (!ready && !offer && invitations.length === 0) return null;
  return (
    <div className={classes(className, styles.notices)}>
      {ready && (
        <Notice
          tone="good"
          action={
            <ButtonLink href={gamePath(ready.gameId)} variant="primary" size="small">
              {t('go')}
            </ButtonLink>
          }
        >
          {t('ready')}
        </Notice>
      )}
      {invitations.map((invitation) => (
        <InvitationNotice key={invitation.gameId} invitation={invitation} onAnswer={refresh} />
      ))}
      {offer && <RematchNotice key={offer.nextGameId} offer={offer} onDecline={() => dismiss(offer.nextGameId)} />}
    </div>
  );
}

interface InvitationProps {
  readonly invitation: MyInvitationsQuery['myInvitations'][number];
  readonly onAnswer: () => void;
}

function InvitationNotice({ invitation: { gameId, host, game }, onAnswer }: InvitationProps) {
  const t = useText(messages);
  const router = useRouter();
  const answer = useActions();
  if (!game) return null;

  const accept = async () => {
    // Loaded on demand, since every page carries this notice.
    const { joinTable } = await import('../game/open-table');
    await joinTable({ id: gameId, inviteCode: null }, game.commitment);
    router.push(gamePath(gameId));
    onAnswer();
  };
  const decline = () => request(DeclineInvitationDocument, { gameId }).then(onAnswer);
  const buttons = (
    <Row>
      <Button variant="primary" size="small" busy={answer.pending} onClick={() => answer.run('answer', accept)}>
        {t('accept')}
      </Button>
      <Button size="small" onClick={() => answer.run('answer', decline)}>
        {t('decline')}
      </Button>
    </Row>
  );
  return (
    <>
      <Notice action={buttons}>
        {t.rich('invited', { seats: game.seatCount, host: () => <PlayerName player={host} link /> })}
      </Notice>
      <ErrorNotice error={answer.error} />
    </>
  );
}
