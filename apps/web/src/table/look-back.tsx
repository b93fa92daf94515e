import { type Cards, leftOf, seatAt, type View, type WonTrick } from '@papayoo/engine';
import { MiniCard, PlayingCard } from '../cards';
import { nameAt, type SeatNames } from '../felt';
import { useText } from '../language';
import styles from './look-back.module.css';
import { playMessages } from './play-messages';

/** The step at which the latest trick up to `seq` was on the table, which may be in the round before. */
export const lastTrickFrame = (frames: readonly View[], seq: number): View | undefined =>
  frames.findLast((frame) => frame.seq <= seq && frame.tricks.length > 0);

export function LastTrick({ frame, names }: { frame: View | undefined; names: SeatNames }) {
  const t = useText(playMessages);
  const trick: WonTrick | undefined = frame?.tricks.at(-1);
  if (!trick) return <p className="muted">{t('noTrick')}</p>;
  return (
    <div className={styles.lastTrick}>
      <ol>
        {trick.plays.map(({ seat, card }) => (
          <li key={card} data-winner={seat === trick.winner || undefined}>
            <PlayingCard card={card} papayoo={frame?.papayoo} />
            <bdi title={names[seat - 1]}>{names[seat - 1]}</bdi>
          </li>
        ))}
      </ol>
      <p>{t('trickTaken', { name: nameAt(names, trick.winner), points: trick.points })}</p>
    </div>
  );
}

interface EcartProps {
  view: View;
  seat: number;
  names: SeatNames;
  way: 'gave' | 'received';
}

/** The cards that a seat gave or received this round, and with whom. */
export function Ecart({ view, seat, names, way }: EcartProps) {
  const t = useText(playMessages);
  const { passed, received } = seatAt(view, seat);
  const cards: Cards = way === 'gave' ? passed : received;
  if (!cards?.length) return null;
  const other = leftOf(seat, view.seats.length, way === 'gave' ? view.passOffset : -view.passOffset);
  return (
    <span className={styles.ecart}>
      <span>{t(way, { name: nameAt(names, other) })}</span>
      <span>
        {cards.map((card) => (
          <MiniCard key={card} card={card} papayoo={view.papayoo} />
        ))}
      </span>
    </span>
  );
}
