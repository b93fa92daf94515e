import { useText } from '../language';
import type { SheetCopy } from './copy';
import { messages } from './messages';

/** A sheet's names, by column, with its number where one was left blank or erased. */
export function useNames({ names }: Pick<SheetCopy, 'names'>): string[] {
  const t = useText(messages);
  return names.map((name, index) => name || t('player', { seat: index + 1 }));
}

/** Which of the eight colours a column has. */
export const colourOf = (column: number): number => ((column - 1) % 8) + 1;

/** Those who have a seat, for a list of sheets. */
export function useSeatedNames(copy: SheetCopy): string {
  const names = useNames(copy);
  return (copy.seats?.seated.map((column) => names[column - 1]) ?? names).join(', ');
}

/** As the server will store it, so that a sheet named offline can always be shared. */
export const tidyName = (typed: string): string =>
  typed
    .replace(/[\p{Cc}\s\u202A-\u202E\u2066-\u2069]+/gu, ' ')
    .trim()
    .normalize('NFC');

export const repeatedIn = (names: readonly string[]): string | undefined =>
  names.find(
    (name, index) => name !== '' && names.findIndex((other) => other.toLowerCase() === name.toLowerCase()) !== index,
  );
