import { hasEnded, seatAt, type View, waitingFor } from '@papayoo/engine';
import { useText } from '../language';
import { messages } from './messages';
import type { SeatNames } from './seat-names';
import styles from './seat.module.css';

interface SeatPlateProps {
  view: View;
  seat: number;
  names: SeatNames;
  mine: boolean;
  offline: boolean;
}

/** Who sits here, their points, and whether the table is waiting for them. */
export function SeatPlate({ view, seat: number, names, mine, offline }: SeatPlateProps) {
  const t = useText(messages);
  const seat = seatAt(view, number);
  const name = names[number - 1];
  const awaited = waitingFor(view).includes(number);
  const scored = view.scores.length >= view.round;
  return (
    <div className={styles.plate} data-awaited={awaited || undefined}>
      <span className={styles.name} title={name}>
        <bdi>{name}</bdi>
        {mine && <small> ({t('you')})</small>}
      </span>
      <span className={styles.points}>
        {!scored && (
          <span className={styles.roundPoints} data-some={seat.roundPoints > 0 || undefined}>
            <span className="visually-hidden">{t('roundPoints')} </span>+{seat.roundPoints}
          </span>
        )}
        <span>
          {t('total')} <b>{seat.totalPoints}</b>
        </span>
      </span>
      {view.dealer === number && (
        <span className={styles.dealer} role="img" aria-label={t('dealer')} title={t('dealer')}>
          D
        </span>
      )}
      <span className={styles.marks}>
        {seat.bot && <span>{t('bot')}</span>}
        {seat.standIn && !hasEnded(view) && <span data-mark="stand-in">{t('standIn')}</span>}
        {offline && <span data-mark="offline">{t('offline')}</span>}
        {view.winners.includes(number) && <span data-mark="winner">{t('winner')}</span>}
      </span>
      {awaited && !mine && <span className="visually-hidden">{t('toAct')}</span>}
    </div>
  );
}
