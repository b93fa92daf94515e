import type { ReactNode } from 'react';
import styles from './fold.module.css';
import { Icon } from './icon';

/** A part of a panel that is seldom needed, and shows only its title until it is opened. */
export function Fold({ title, children }: { title: string; children: ReactNode }) {
  return (
    <details className={styles.fold}>
      <summary>
        {title}
        <Icon name="down" />
      </summary>
      <div>{children}</div>
    </details>
  );
}
