import Link from 'next/link';
import { type ComponentProps, type ReactNode, useId } from 'react';
import button from './button.module.css';
import { Icon, type IconName } from './icon';
import styles from './way.module.css';

interface WayProps {
  readonly icon: IconName;
  readonly title: ReactNode;
  readonly detail: ReactNode;
  /** Where it leads, or what it does. */
  readonly to: string | (() => void);
  /** The address is the server's own, and no page of this app. */
  readonly outside?: boolean;
  readonly busy?: boolean;
  /** `main` is the usual choice among its neighbours. `urgent` waits for the reader. */
  readonly tone?: 'main' | 'urgent' | undefined;
  /** A badge or a second link, in the arrow's place. */
  readonly aside?: ReactNode;
}

const PageLink = (props: ComponentProps<typeof Link>) => <Link prefetch={false} {...props} />;

/** One line of a list of places to go. All of it can be pressed, and its title alone names it. */
export function Way({ icon, title, detail, to, outside, busy = false, tone, aside }: WayProps) {
  const id = useId();
  const Anchor = outside ? 'a' : PageLink;
  return (
    <li className={styles.way} data-tone={tone}>
      <span className={styles.icon}>{busy ? <span className={button.spinner} /> : <Icon name={icon} />}</span>
      <div className={styles.words}>
        {typeof to === 'string' ? (
          <Anchor href={to} aria-describedby={id}>
            {title}
          </Anchor>
        ) : (
          <button type="button" aria-describedby={id} aria-disabled={busy || undefined} onClick={busy ? undefined : to}>
            {title}
          </button>
        )}
        <small id={id}>{detail}</small>
      </div>
      {aside ? <span className={styles.aside}>{aside}</span> : <Icon name="right" />}
    </li>
  );
}

export const Ways = ({ children }: { children: ReactNode }) => <ul className={styles.ways}>{children}</ul>;
