import { type Card, leftOf, type Seat, type View } from '@papayoo/engine';
import { memo } from 'react';
import { CardBack, MiniCard, PlayingCard } from '../cards';
import { useText } from '../language';
import { Fan } from './fan';
import { messages } from './messages';
import { nameAt, type SeatNames } from './seat-names';
import styles from './seat.module.css';

interface ShownHandProps {
  seat: Seat;
  papayoo: Card | null;
  highlighted: readonly Card[];
}

const backs = (count: number) => Array.from({ length: count }, (_, index) => <CardBack key={index} />);

/** Marks a card that came in the écart. */
function Received({ seat, card }: { seat: Seat; card: Card }) {
  const t = useText(messages);
  return seat.received?.includes(card) && <span className={styles.received} role="img" aria-label={t('received')} />;
}

/** The hand of a seat across the table: small tiles that never overlap when open, backs when hidden. */
export const SideHand = memo(function SideHand({ seat, papayoo, highlighted }: ShownHandProps) {
  const t = useText(messages);
  if (!seat.hand) {
    return (
      <div className={styles.backs} role="img" aria-label={t('hiddenHand', { count: seat.handSize })}>
        {backs(seat.handSize)}
      </div>
    );
  }
  return (
    <div className={styles.tiles}>
      {/* By place and not by card, so that a jump to another deal rewrites the tiles and makes none. */}
      {seat.hand.map((card, index) => (
        <span key={index} data-highlighted={highlighted.includes(card) || undefined}>
          <MiniCard card={card} papayoo={papayoo} stacked />
          <Received seat={seat} card={card} />
        </span>
      ))}
    </div>
  );
});

export function FannedHand({ seat, papayoo, highlighted }: ShownHandProps) {
  const t = useText(messages);
  if (!seat.hand) {
    return (
      <div role="img" aria-label={t('hiddenHand', { count: seat.handSize })}>
        <Fan>{backs(seat.handSize)}</Fan>
      </div>
    );
  }
  return (
    <Fan>
      {seat.hand.map((card) => (
        <span key={card} className={styles.held} data-highlighted={highlighted.includes(card) || undefined}>
          <PlayingCard card={card} papayoo={papayoo} />
          <Received seat={seat} card={card} />
        </span>
      ))}
    </Fan>
  );
}

/** The seat's écart, from when it is chosen until it changes hands. */
export function GivenCards({ view, seat, names }: { view: View; seat: Seat; names: SeatNames }) {
  const t = useText(messages);
  if (view.phase !== 'PASSING' || !seat.passed?.length) return null;
  const to = leftOf(seat.number, view.seats.length, view.passOffset);
  return (
    <p className={styles.given}>
      <span>{t('gave', { name: nameAt(names, to) })}</span>
      {seat.passed.map((card, index) => (
        <MiniCard key={index} card={card} />
      ))}
    </p>
  );
}
