import type { ReactNode } from 'react';
import type { Action } from '../api';
import { Button } from './button';
import { ErrorNotice, Notice } from './notice';
import styles from './page.module.css';

interface FormProps {
  /** Run with a reader of the named fields. */
  readonly action: Action<[field: (name: string) => string]>;
  readonly submit: string;
  readonly variant?: 'primary' | 'secondary' | 'danger';
  /** Shown once the action has succeeded. */
  readonly success?: string;
  readonly children?: ReactNode;
}

/** Fields, a submit button and the outcome. What was typed stays when it is refused. */
export function Form({ action, submit, variant = 'primary', success, children }: FormProps) {
  return (
    <form
      className={styles.stack}
      onSubmit={(event) => {
        event.preventDefault();
        const data = new FormData(event.currentTarget);
        action.run((name) => {
          const value = data.get(name);
          return typeof value === 'string' ? value : '';
        });
      }}
    >
      {children}
      <ErrorNotice error={action.error} />
      {action.done && success && <Notice tone="good">{success}</Notice>}
      <div>
        <Button type="submit" variant={variant} busy={action.pending}>
          {submit}
        </Button>
      </div>
    </form>
  );
}
