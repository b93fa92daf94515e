import { type ComponentProps, type ReactNode, useId } from 'react';
import { classes } from './classes';
import styles from './field.module.css';

interface Labelled {
  readonly label: ReactNode;
  readonly help?: ReactNode;
  /** Keeps the label for screen readers only. */
  readonly hideLabel?: boolean;
  readonly className?: string;
}

interface Wiring {
  readonly id: string;
  readonly className: string | undefined;
  readonly 'aria-describedby': string | undefined;
}

function Field({ label, help, hideLabel, className, control }: Labelled & { control: (wiring: Wiring) => ReactNode }) {
  const id = useId();
  return (
    <div className={classes(styles.field, className)}>
      <label htmlFor={id} className={hideLabel ? 'visually-hidden' : styles.label}>
        {label}
      </label>
      {control({ id, className: styles.control, 'aria-describedby': help ? `${id}-help` : undefined })}
      {help && (
        <p id={`${id}-help`} className={styles.help}>
          {help}
        </p>
      )}
    </div>
  );
}

export function TextField({ label, help, hideLabel, className, ...rest }: Labelled & ComponentProps<'input'>) {
  return (
    <Field {...{ label, help, hideLabel, className }} control={(own) => <input dir="auto" {...own} {...rest} />} />
  );
}

export function TextArea({ label, help, hideLabel, className, ...rest }: Labelled & ComponentProps<'textarea'>) {
  const control = (own: Wiring) => <textarea dir="auto" rows={4} {...own} {...rest} />;
  return <Field {...{ label, help, hideLabel, className }} control={control} />;
}

/** Its children are the `<option>`s. */
export function SelectField({ label, help, hideLabel, className, ...rest }: Labelled & ComponentProps<'select'>) {
  return <Field {...{ label, help, hideLabel, className }} control={(own) => <select {...own} {...rest} />} />;
}

export function Checkbox({ label, className, ...rest }: { label: ReactNode } & ComponentProps<'input'>) {
  return (
    <label className={classes(styles.checkbox, className)}>
      <input type="checkbox" {...rest} />
      <span>{label}</span>
    </label>
  );
}
