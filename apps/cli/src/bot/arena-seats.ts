import { BOT_NAMES } from '@papayoo/bots';
import { SEAT_COUNT } from '@papayoo/engine';
import { InvalidArgumentError } from 'commander';

/** The name of the program whose command follows `--`. */
export const PROGRAM = 'program';

export type Named<Value> = readonly [name: string, value: Value];

const isBot = (name: string): boolean => BOT_NAMES.some((each) => each === name);

export function parseSeats(text: string): string[] {
  const seats = text.split(',').map((name) => name.trim().toLowerCase());
  if (seats.length >= SEAT_COUNT.min && seats.length <= SEAT_COUNT.max) return seats;
  throw new InvalidArgumentError(`A table has ${SEAT_COUNT.min} to ${SEAT_COUNT.max} seats, not ${seats.length}.`);
}

/** No shell reads the command, so it means the same on every system. Quotes keep a word with spaces together. */
export function wordsOf(command: string): string[] {
  const word = /(?:"[^"]*"|'[^']*'|[^\s"'])+/g;
  if (command.replace(word, '').trim() !== '') throw new InvalidArgumentError('A quote in the command is not closed.');
  return (command.match(word) ?? []).map((each) => each.replace(/"([^"]*)"|'([^']*)'/g, '$1$2'));
}

/** Reads an option that is given as NAME=VALUE, any number of times. */
export const named =
  <Value>(example: string, read: (text: string) => Value) =>
  (text: string, earlier: readonly Named<Value>[] = []): Named<Value>[] => {
    const [, name, value] = /^([\w-]{1,24})=\s*(\S.*)$/s.exec(text) ?? [];
    if (name && value) return [...earlier, [name.toLowerCase(), read(value)]];
    throw new InvalidArgumentError(`Start with a short name for its seats, as in ${example}.`);
  };

/** What is wrong between the seats and the names of the programs that were given. Null if nothing is. */
export function seatingFault(seats: readonly string[], programs: readonly string[]): string | null {
  if (seats.includes(PROGRAM) !== programs.includes(PROGRAM)) {
    return 'name a seat `program` and give its command after --, or do neither';
  }
  for (const [index, name] of programs.entries()) {
    if (isBot(name) || programs.indexOf(name) < index) return `the name "${name}" is taken. Choose another`;
    if (!seats.includes(name)) return `no seat is named "${name}". Add it to --seats`;
  }
  const unknown = seats.find((name) => !isBot(name) && !programs.includes(name));
  if (unknown === undefined) return null;
  return `There is no bot ${JSON.stringify(unknown)}. Choose from ${BOT_NAMES.join(', ')}, or name your own with --program or --js.`;
}
