import { Checkbox, type Named, PlayerName } from '../../ui';
import styles from './cases.module.css';

export interface Sitter {
  readonly seat: number;
  readonly player: Named;
}

interface SeatPickerProps {
  label: string;
  seats: readonly Sitter[];
  picked: readonly number[];
  onChange: (picked: number[]) => void;
}

export function SeatPicker({ label, seats, picked, onChange }: SeatPickerProps) {
  if (seats.length === 0) return null;
  return (
    <fieldset className={styles.group}>
      <legend>{label}</legend>
      {seats.map(({ seat, player }) => (
        <Checkbox
          key={seat}
          label={<PlayerName player={player} />}
          checked={picked.includes(seat)}
          onChange={({ target }) =>
            onChange(target.checked ? [...picked, seat] : picked.filter((each) => each !== seat))
          }
        />
      ))}
    </fieldset>
  );
}

export const people = (seats: readonly Sitter[]): Sitter[] =>
  seats.filter(({ player }) => !player.isBot && !player.isErased);
