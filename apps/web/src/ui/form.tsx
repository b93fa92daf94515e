import type { ReactNode } from 'react';
import { type Action, useAction } from '../api';
import { Button } from './button';
import { ErrorNotice, Notice } from './notice';
import styles from './page.module.css';

type Submission = [field: (name: string) => string];

/** An action for a `Form`, which is given a reader of the form's named fields. */
export const useForm = useAction<Submission>;

interface FormProps {
  readonly action: Action<Submission>;
  readonly submit: string;
  readonly variant?: 'primary' | 'secondary' | 'danger';
  /** Shown once the action has succeeded. */
  readonly success?: string;
  /** A choice is still to be made, which no field's `required` can ask for. */
  readonly incomplete?: boolean;
  readonly children?: ReactNode;
}

/** Fields, a submit button and the outcome. What was typed stays when it is refused. */
export function Form({ action, submit, variant = 'primary', success, incomplete = false, children }: FormProps) {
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
      <ErrorNotice error={action.error} answers />
      {action.done && success && (
        <Notice tone="good" answers>
          {success}
        </Notice>
      )}
      <div>
        <Button type="submit" variant={variant} busy={action.pending} disabled={incomplete}>
          {submit}
        </Button>
      </div>
    </form>
  );
}
