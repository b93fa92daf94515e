import { badInput, LIMITS, type Refused } from '@papayoo/guard';

/** A row of the order. Its checksum covers every row up to it. */
export interface Place {
  readonly position: number;
  readonly checksum: number;
}

/** A game that was no longer listed when the reader came to its events, and may be listed again. */
export interface Debt {
  /** Of one of the game's rows. The game's id would give it away. */
  readonly position: number;
  /** The last seq that the reader was given. */
  readonly afterSeq: number;
}

export interface Cursor extends Place {
  /** The last seq given from the row at `position`, or 0 if that row is done with. */
  readonly seq: number;
  readonly debts: readonly Debt[];
}

export const START: Cursor = { position: 0, checksum: 0, seq: 0, debts: [] };

const FORM = new RegExp(
  `^[0-9a-z]{1,10}-[0-9a-z]{1,11}-[0-9a-z]{1,4}(-[0-9a-z]{1,10}-[0-9a-z]{1,4}){0,${LIMITS.feedDebts}}$`,
);

/** Readers keep cursors for good, so a later release must still read this form. */
export function makeCursor({ position, checksum, seq, debts }: Cursor): string {
  const numbers = [position, checksum, seq, ...debts.flatMap((debt) => [debt.position, debt.afterSeq])];
  return numbers.map((number) => number.toString(36)).join('-');
}

export const cursorAt = ({ position, checksum }: Place): string => makeCursor({ ...START, position, checksum });

export function readCursor(text: string | null): Cursor {
  if (text === null) return START;
  if (!FORM.test(text)) throw badInput('after', '`after` is not a cursor. Send one that this list gave you.');
  const [position = 0, checksum = 0, seq = 0, ...rest] = text.split('-').map((part) => parseInt(part, 36));
  const debts = rest.flatMap((number, at) => (at % 2 === 0 ? { position: number, afterSeq: rest[at + 1] ?? 0 } : []));
  return { position, checksum, seq, debts };
}

export const cursorLost = (): Refused =>
  badInput(
    'after',
    'This cursor is from a history that the database does not have, as after an older backup is restored. Drop what you have read, and start again with no cursor.',
    { reason: 'CURSOR_LOST' },
  );
