import { useFormatter } from '../language';

/** Writes a figure against par, with its sign. */
export function usePar(): (value: number | null, digits?: number) => string {
  const format = useFormatter();
  return (value, digits = 1) =>
    value === null
      ? '–'
      : format.number(value, {
          signDisplay: 'exceptZero',
          minimumFractionDigits: digits,
          maximumFractionDigits: digits,
        });
}
