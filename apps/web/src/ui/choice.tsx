import { type ReactNode, useId } from 'react';
import styles from './field.module.css';

interface ChoiceProps<Value> {
  readonly label: string;
  readonly hideLabel?: boolean;
  readonly help?: ReactNode;
  readonly disabled?: boolean | undefined;
  readonly value: Value;
  readonly options: readonly { readonly value: Value; readonly label: ReactNode }[];
  readonly onChange: (value: Value) => void;
}

/** One of a few values, as a row of radio buttons. */
export function Choice<Value extends string | number | null>(props: ChoiceProps<Value>) {
  const { label, hideLabel, help, disabled, value, options, onChange } = props;
  const id = useId();
  return (
    <fieldset className={styles.group} disabled={disabled} aria-describedby={help ? id : undefined}>
      <legend className={hideLabel ? 'visually-hidden' : styles.label}>{label}</legend>
      <div className={styles.segments}>
        {options.map((option) => (
          <label key={option.value} className={styles.segment}>
            <input type="radio" name={id} checked={option.value === value} onChange={() => onChange(option.value)} />
            <span>{option.label}</span>
          </label>
        ))}
      </div>
      {help && (
        <p id={id} className={styles.help}>
          {help}
        </p>
      )}
    </fieldset>
  );
}
