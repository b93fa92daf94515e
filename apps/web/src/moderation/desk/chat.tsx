import { type Named, usePages } from '../../api';
import { AuditTimelineDocument, type WholeCaseFragment } from '../../generated/graphql';
import { useFormatter, useText } from '../../language';
import { PagedList, PlayerName } from '../../ui';
import { auditMessages } from './audit-messages';
import styles from './desk.module.css';

interface ChatLineProps {
  at: string;
  player: Named | null;
  text: string | null;
  accused: boolean;
}

export function ChatLine({ at, player, text, accused }: ChatLineProps) {
  const t = useText(auditMessages);
  const format = useFormatter();
  return (
    <li className={styles.moment} data-kind={accused ? 'ACCUSED' : 'CHAT'}>
      <time dateTime={at} title={at}>
        {format.dateTime(new Date(at), { timeStyle: 'short' })}
      </time>
      <span>
        <b>{player && <PlayerName player={player} />}</b> {text === null ? t('erased') : <q dir="auto">{text}</q>}
      </span>
    </li>
  );
}

/** All that was said at a disputed table, with the lines of the accused marked. */
export function Chat({ of }: { of: WholeCaseFragment }) {
  const t = useText(auditMessages);
  const seats = of.entries.flatMap(({ complaint }) => complaint?.accusedSeats ?? []);
  const accused = of.seats.filter(({ seat }) => seats.includes(seat)).map(({ player }) => player.id);
  const lines = usePages(AuditTimelineDocument, { gameId: of.id, fromSeq: 1, kinds: ['CHAT'] }, ({ audit }) => ({
    items: audit.timeline.nodes,
    next: audit.timeline.pageInfo.endCursor,
  }));
  return (
    <PagedList pages={lines} icon="chat" empty={t('noChat')}>
      {({ id, at, player, text }) => (
        <ChatLine key={id} {...{ at, player, text }} accused={accused.includes(player?.id ?? '')} />
      )}
    </PagedList>
  );
}
