import type { Suit } from '@papayoo/engine';
import styles from './cards.module.css';
import { useCardNames } from './names';
import { SHAPES } from './shapes';

interface PipProps {
  suit: Suit;
  /** The centre. */
  x: number;
  y: number;
  size: number;
  className?: string | undefined;
}

/** A suit's shape, inside a larger drawing. */
export const Pip = ({ suit, x, y, size, className }: PipProps) => (
  <path
    className={className}
    d={SHAPES[suit]}
    transform={`translate(${x - size / 2} ${y - size / 2}) scale(${size / 100})`}
  />
);

/** A suit in a line of text, in the text's size and colour. `decorative` when words beside it name the suit. */
export function SuitSymbol({ suit, decorative = false }: { suit: Suit; decorative?: boolean }) {
  const names = useCardNames();
  const label = decorative ? { 'aria-hidden': true } : { role: 'img', 'aria-label': names.suit(suit) };
  return (
    <svg className={styles.symbol} viewBox="0 0 100 100" {...label}>
      <path d={SHAPES[suit]} />
    </svg>
  );
}
