import type { Suit } from '@papayoo/engine';
import { classes } from '../ui';
import styles from './cards.module.css';
import { Pip } from './suit-symbol';

/** The eight-sided die, as wide as `--die-width`, showing `suit`, or a question mark before the roll. Decorative. */
export function Die({ suit }: { suit: Suit | null }) {
  return (
    <svg className={classes(styles.die, styles.face)} viewBox="0 0 100 100" data-suit={suit ?? undefined} aria-hidden>
      <path className={styles.dieSides} d="M50 2 92 26v48L50 98 8 74V26Z" />
      <path className={styles.dieShade} d="M8 74h84L50 98Z" />
      <path className={styles.dieTop} d="M50 2 92 74H8Z" />
      {suit ? (
        <Pip suit={suit} x={50} y={51} size={36} />
      ) : (
        <text className={styles.rank} x="50" y="66">
          ?
        </text>
      )}
    </svg>
  );
}
