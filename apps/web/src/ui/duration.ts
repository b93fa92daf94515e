import { useLanguage } from '../language';

const UNITS = [
  ['day', 86_400],
  ['hour', 3600],
  ['minute', 60],
  ['second', 1],
] as const;

/** Lengths of time in the reader's language, each in one unit. */
export function useDuration() {
  const language = useLanguage();
  const inUnit = (seconds: number, fits: (size: number) => boolean, unitDisplay: 'long' | 'narrow') => {
    const [unit, size] = UNITS.find(([, each]) => fits(each)) ?? UNITS[3];
    return new Intl.NumberFormat(language, { style: 'unit', unit, unitDisplay }).format(Math.floor(seconds / size));
  };
  return {
    /** "2 days", or "90 minutes". */
    exactly: (seconds: number): string => inUnit(seconds, (size) => seconds % size === 0, 'long'),
    /** It rounds down, so that nobody counts on time that they do not have. */
    atLeast: (seconds: number, width: 'long' | 'narrow' = 'long'): string =>
      inUnit(Math.max(seconds, 0), (size) => size === 60 || seconds >= 2 * size, width),
  };
}
