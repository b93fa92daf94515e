import { type ComponentProps, type ReactNode, useId } from 'react';
import { classes } from './classes';
import styles from './field.module.css';

interface Labelled {
  readonly label: ReactNode;
  readonly hint?: ReactNode;
  /** Keeps the label for screen readers only. */
  readonly hideLabel?: boolean;
  readonly className?: string;
}

interface Wiring {
  readonly id: string;
  readonly className: string | undefined;
  readonly 'aria-describedby': string | undefined;
}

function Field({ label, hint, hideLabel, className, control }: Labelled & { control: (wiring: Wiring) => ReactNode }) {
  const id = useId();
  return (
    <div className={classes(styles.field, className)}>
      <label htmlFor={id} className={hideLabel ? 'visually-hidden' : styles.label}>
        {label}
      </label>
      {control({ id, className: styles.control, 'aria-describedby': hint ? `${id}-hint` : undefined })}
      {hint && (
        <p id={`${id}-hint`} className={styles.hint}>
          {hint}
        </p>
      )}
    </div>
  );
}

export function TextField({ label, hint, hideLabel, className, ...rest }: Labelled & ComponentProps<'input'>) {
  return (
    <Field {...{ label, hint, hideLabel, className }} control={(own) => <input dir="auto" {...own} {...rest} />} />
  );
}

export function TextArea({ label, hint, hideLabel, className, ...rest }: Labelled & ComponentProps<'textarea'>) {
  const control = (own: Wiring) => <textarea dir="auto" rows={4} {...own} {...rest} />;
  return <Field {...{ label, hint, hideLabel, className }} control={control} />;
}

/** Its children are the `<option>`s. */
export function SelectField({ label, hint, hideLabel, className, ...rest }: Labelled & ComponentProps<'select'>) {
  return <Field {...{ label, hint, hideLabel, className }} control={(own) => <select {...own} {...rest} />} />;
}

export function Checkbox({ label, className, ...rest }: { label: ReactNode } & ComponentProps<'input'>) {
  return (
    <label className={classes(styles.checkbox, className)}>
      <input type="checkbox" {...rest} />
      <span>{label}</span>
    </label>
  );
}
