import type { RosterPersonFragment } from '../generated/graphql';
import { Checkbox } from '../ui';
import styles from './groups.module.css';
import { useLineName } from './names';

interface PickerProps {
  readonly label: string;
  readonly lines: readonly RosterPersonFragment[];
  /** In the order in which they were ticked. */
  readonly picked: readonly number[];
  readonly onChange: (picked: number[]) => void;
}

export function Picker({ label, lines, picked, onChange }: PickerProps) {
  const nameOf = useLineName(lines);
  const toggle = (line: number) =>
    onChange(picked.includes(line) ? picked.filter((each) => each !== line) : [...picked, line]);
  return (
    <fieldset className={styles.picker}>
      <legend>{label}</legend>
      {lines.map((line) => (
        <Checkbox
          key={line.number}
          label={<bdi>{nameOf(line)}</bdi>}
          checked={picked.includes(line.number)}
          onChange={() => toggle(line.number)}
        />
      ))}
    </fieldset>
  );
}
