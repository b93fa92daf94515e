import { useFormatter } from '../../language';

const UNITS = [
  { unit: 'gigabyte', bytes: 1e9 },
  { unit: 'megabyte', bytes: 1e6 },
] as const;

/** "1.2 GB", or « 1,2 Go ». */
export function useSize(): (size: number) => string {
  const format = useFormatter();
  return (size) => {
    const { unit, bytes } = UNITS.find((each) => size >= each.bytes) ?? { unit: 'kilobyte', bytes: 1e3 };
    return format.number(size / bytes, { style: 'unit', unit, maximumFractionDigits: 1 });
  };
}
