import Link from 'next/link';
import type { ComponentProps } from 'react';
import styles from './button.module.css';
import { classes } from './classes';
import { Icon, type IconName } from './icon';

interface Look {
  /** `gold` and `felt` are the primary and the secondary for use on the felt. */
  readonly variant?: 'primary' | 'secondary' | 'quiet' | 'danger' | 'gold' | 'felt';
  readonly size?: 'small' | 'normal' | 'large';
  readonly icon?: IconName;
}

/** A busy button ignores presses but, unlike a disabled one, keeps the keyboard's focus. */
type ButtonProps = ComponentProps<'button'> & Look & { readonly busy?: boolean };

const look = ({ variant = 'secondary', size }: Look, extra?: string) =>
  classes(styles.button, styles[variant], size && styles[size], extra);

export function Button({ variant, size, icon, busy, className, children, onClick, ...rest }: ButtonProps) {
  return (
    <button
      type="button"
      className={look({ variant, size }, className)}
      aria-disabled={busy || undefined}
      onClick={busy ? (event) => event.preventDefault() : onClick}
      {...rest}
    >
      {busy ? <span className={styles.spinner} /> : icon && <Icon name={icon} />}
      {children}
    </button>
  );
}

export function IconButton({ label, className, ...rest }: ButtonProps & { icon: IconName; label: string }) {
  return (
    <Button variant="quiet" aria-label={label} title={label} className={classes(styles.square, className)} {...rest} />
  );
}

export function ButtonLink({ variant, size, icon, className, children, ...rest }: ComponentProps<typeof Link> & Look) {
  return (
    <Link prefetch={false} className={look({ variant, size }, className)} {...rest}>
      {icon && <Icon name={icon} />}
      {children}
    </Link>
  );
}
