import { type ReactNode, useId } from 'react';
import { classes } from './classes';
import styles from './page.module.css';
import { useTitle } from './route';

interface PageProps {
  /** For the browser's tab, and the heading unless `heading` is given. */
  readonly title: string;
  readonly heading?: ReactNode;
  readonly lead?: ReactNode;
  readonly actions?: ReactNode;
  readonly narrow?: boolean;
  readonly children?: ReactNode;
}

export function Page({ title, heading = title, lead, actions, narrow, children }: PageProps) {
  useTitle(title);
  return (
    <div className={classes(styles.page, narrow && styles.narrow)}>
      <div className={styles.head}>
        <div className={styles.titles}>
          <h1>{heading}</h1>
          {lead && <p className={styles.lead}>{lead}</p>}
        </div>
        {actions && <Row>{actions}</Row>}
      </div>
      {children}
    </div>
  );
}

interface PanelProps {
  readonly title?: ReactNode;
  readonly actions?: ReactNode;
  /** With no box around it, for contents that have their own. */
  readonly bare?: boolean;
  readonly className?: string;
  readonly children: ReactNode;
}

export function Panel({ title, actions, bare, className, children }: PanelProps) {
  const id = useId();
  return (
    <section
      className={classes(styles.stack, !bare && styles.panel, className)}
      aria-labelledby={title ? id : undefined}
    >
      {title && (
        <div className={styles.head}>
          <h2 id={id}>{title}</h2>
          {actions && <Row>{actions}</Row>}
        </div>
      )}
      {children}
    </section>
  );
}

export const Stack = ({ children }: { children: ReactNode }) => <div className={styles.stack}>{children}</div>;

/** Side by side, wrapping where there is no room. */
export const Row = ({ children }: { children: ReactNode }) => <div className={styles.row}>{children}</div>;
