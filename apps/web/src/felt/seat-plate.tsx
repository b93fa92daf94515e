import { hasEnded, seatAt, type View, waitingFor } from '@papayoo/engine';
import { memo } from 'react';
import { useText } from '../language';
import { messages } from './messages';
import styles from './seat.module.css';

/** Plain values, so that a move redraws only the plates that it changes. */
export function plateOf(view: View, number: number) {
  const { roundPoints, totalPoints, bot, standIn } = seatAt(view, number);
  return {
    roundPoints: view.scores.length >= view.round ? null : roundPoints,
    totalPoints,
    awaited: waitingFor(view).includes(number),
    dealer: view.dealer === number,
    bot: bot !== null,
    standIn: standIn !== null && !hasEnded(view),
    winner: view.winners.includes(number),
  };
}

interface SeatPlateProps extends ReturnType<typeof plateOf> {
  name: string | undefined;
  mine: boolean;
  offline: boolean;
}

/** Who sits here, their points, and whether the table is waiting for them. */
export const SeatPlate = memo(function SeatPlate({ name, mine, offline, awaited, ...seat }: SeatPlateProps) {
  const t = useText(messages);
  return (
    <div className={styles.plate} data-awaited={awaited || undefined}>
      <span className={styles.name} title={name}>
        <bdi>{name}</bdi>
        {mine && <small> ({t('you')})</small>}
      </span>
      <span className={styles.points}>
        {seat.roundPoints !== null && (
          <span className={styles.roundPoints} data-some={seat.roundPoints > 0 || undefined}>
            <span className="visually-hidden">{t('roundPoints')} </span>+{seat.roundPoints}
          </span>
        )}
        <span>
          {t('total')} <b>{seat.totalPoints}</b>
        </span>
      </span>
      {seat.dealer && (
        <span className={styles.dealer} role="img" aria-label={t('dealer')} title={t('dealer')}>
          D
        </span>
      )}
      <span className={styles.marks}>
        {seat.bot && <span>{t('bot')}</span>}
        {seat.standIn && <span data-mark="stand-in">{t('standIn')}</span>}
        {offline && <span data-mark="offline">{t('offline')}</span>}
        {seat.winner && <span data-mark="winner">{t('winner')}</span>}
      </span>
      {awaited && !mine && <span className="visually-hidden">{t('toAct')}</span>}
    </div>
  );
});
