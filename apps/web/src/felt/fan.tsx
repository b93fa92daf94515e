import type { ReactNode } from 'react';
import { useStored } from '../api';
import { largeCards } from './large-cards';
import styles from './seat.module.css';

const MOST_IN_A_NARROW_ROW = { usual: 10, large: 8 };

/**
 * Overlaps its children, one card each. On a narrow table a large hand takes two rows, so that every card keeps a
 * strip that a finger can hit. The children stay siblings, so a card keeps the keyboard's focus when it changes row.
 */
export function Fan({ children }: { children: readonly ReactNode[] }) {
  const count = children.length;
  const cards = useStored(largeCards) ? 'large' : 'usual';
  const narrowRow = count > MOST_IN_A_NARROW_ROW[cards] ? Math.ceil(count / 2) : count;
  const size: Record<string, number> = { '--count': Math.max(count, 1), '--narrow-row': Math.max(narrowRow, 1) };
  return (
    <div className={styles.fan} style={size} data-cards={cards}>
      {children}
    </div>
  );
}
