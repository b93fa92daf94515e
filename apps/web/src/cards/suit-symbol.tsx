import type { Suit } from '@papayoo/engine';
import styles from './cards.module.css';
import { SHAPES } from '@papayoo/picture/shapes';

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

/** A suit in a line of text, in the text's size and colour. Decorative: words beside it must name the suit. */
export const SuitSymbol = ({ suit }: { suit: Suit }) => (
  <svg className={styles.symbol} viewBox="0 0 100 100" aria-hidden>
    <path d={SHAPES[suit]} />
  </svg>
);
