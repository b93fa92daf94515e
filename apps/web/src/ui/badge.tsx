import type { ReactNode } from 'react';
import { classes } from './classes';
import { Icon, type IconName } from './icon';
import styles from './notice.module.css';

interface BadgeProps {
  readonly tone?: 'neutral' | 'info' | 'good' | 'warning' | 'danger' | 'accent';
  readonly icon?: IconName;
  readonly children: ReactNode;
}

export function Badge({ tone = 'neutral', icon, children }: BadgeProps) {
  return (
    <span className={classes(styles.badge, styles[tone])}>
      {icon && <Icon name={icon} size="1.1em" />}
      {children}
    </span>
  );
}
