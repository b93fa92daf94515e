import { useState } from 'react';
import { useConnection, useMe } from '../api';
import { useCardNames } from '../cards';
import { nameAt } from '../felt';
import type { Game } from '../game';
import { useText } from '../language';
import { useMoment } from '../studio/moment';
import { ChatBox } from '../table/chat-box';
import { Button, DialogButton, ErrorNotice, usePlayerName } from '../ui';
import { TOGETHER } from './links';
import { messages } from './messages';
import { JoinForm, People } from './people';
import { PointAt } from './point-at';
import styles from './together.module.css';
import { useInStep } from './use-in-step';
import { usePanelsInSight } from './use-panels-in-sight';
import type { SharedReplay } from './use-shared-replay';

/** Who leads, what they point at, and the way back to them. On a phone the chat opens here, so that the table stays in sight. */
export default function Bar({ game, shared }: { game: Game; shared: SharedReplay }) {
  const t = useText(messages);
  const nameOf = usePlayerName();
  const myId = useMe().me?.id;
  const { openPanel } = useMoment();
  const { isWandering, comeBack } = useInStep(shared);
  const hasPanelsInSight = usePanelsInSight();
  const [wantsChat, setWantsChat] = useState(false);
  const isChatOpen = wantsChat && !hasPanelsInSight;
  const { replay, isIn, isLeader, isLeaderThere, chat, passLead, error } = shared;
  if (!replay) return <ErrorNotice error={error} />;

  const unread = chat?.unread ?? [];
  const latest = unread.at(-1);
  return (
    <div className={styles.bar} role="group" aria-label={t('together')} data-tall={isChatOpen || undefined}>
      <div className={styles.line}>
        {isWandering && replay.leader ? (
          <Button className={styles.grows} variant="primary" size="small" icon="back" onClick={comeBack}>
            <span>{t('comeBack', { name: nameOf(replay.leader) })}</span>
          </Button>
        ) : (
          <Status shared={shared} />
        )}
        {isIn && !isLeaderThere && myId !== undefined && (
          <Button size="small" busy={passLead.pending} onClick={() => passLead.run(myId)}>
            {t('takeLead')}
          </Button>
        )}
        {isLeader && <PointAt game={game} shared={shared} />}
        {!hasPanelsInSight && (
          <DialogButton icon="people" iconOnly label={t('people', { count: replay.people.length })}>
            {() => <People game={game} shared={shared} />}
          </DialogButton>
        )}
        <Button
          size="small"
          icon="chat"
          variant={latest ? 'primary' : 'secondary'}
          aria-label={t('chat', { count: unread.length })}
          aria-expanded={hasPanelsInSight ? undefined : isChatOpen}
          onClick={() => (hasPanelsInSight ? openPanel(TOGETHER) : setWantsChat(!wantsChat))}
        >
          {unread.length > 0 && unread.length}
        </Button>
      </div>
      {latest && (
        <p className={styles.said} role="status">
          <b>{nameOf(latest.player)}</b> <bdi>{latest.text}</bdi>
        </p>
      )}
      {isChatOpen && <div className={styles.dock}>{chat ? <ChatBox chat={chat} /> : <JoinForm shared={shared} />}</div>}
      <ErrorNotice error={error} />
    </div>
  );
}

function Status({ shared: { replay, isLeader, isLeaderThere } }: { shared: SharedReplay }) {
  const t = useText(messages);
  const nameOf = usePlayerName();
  const cards = useCardNames();
  const { names } = useMoment();
  const isCutOff = useConnection() === 'lost';

  function words(): string {
    if (isCutOff) return t('cutOff');
    if (!replay?.leader || !isLeaderThere) return t('noLeader');
    const { leader, pointedCard, pointedSeat, people } = replay;
    const thing = pointedCard ? cards.card(pointedCard) : pointedSeat && nameAt(names, pointedSeat);
    if (thing) return t(isLeader ? 'youPoint' : 'points', { name: nameOf(leader), thing });
    return isLeader ? t('youLead', { count: people.length - 1 }) : t('following', { name: nameOf(leader) });
  }
  return (
    <p className={styles.status} role="status">
      {words()}
    </p>
  );
}
