import { decodeText } from './decode';
import { type Enacted, enactRecord } from './enact';
import { type Fault, Misread, misread } from './fault';
import { type GameRecord, MAX_RECORD_BYTES } from './record';
import { parseSections } from './sections';

/** The events are ready to fold, with the player ids `seat-1`, `seat-2` and so on, and the time 0. */
export interface ReadRecord extends Enacted {
  readonly ok: true;
  readonly record: GameRecord;
  /** In seat order. */
  readonly names: readonly string[];
  /** The number of a last round that stops before its deal is whole, and so has no events. Tell the reader. */
  readonly undealtRound: number | null;
}

export type RecordReading = ReadRecord | { readonly ok: false; readonly fault: Fault };

const isTooLarge = (input: Uint8Array | string) =>
  input.length > MAX_RECORD_BYTES ||
  (typeof input === 'string' && new TextEncoder().encode(input).length > MAX_RECORD_BYTES);

/** Reads a record and checks it against the rules. Give it a file's bytes, so that it can tell their encoding. */
export function parseRecord(input: Uint8Array | string): RecordReading {
  try {
    if (isTooLarge(input)) throw misread(null, 'TOO_LARGE', {});
    const record = parseSections(typeof input === 'string' ? input : decodeText(input));
    const names = record.header.names.map(({ value }) => value);
    const playerIds = names.map((_, index) => `seat-${index + 1}`);
    const { events, state } = enactRecord(record, { playerIds, creator: null, visibility: 'UNLISTED', now: 0 });
    return { ok: true, record, names, events, state, undealtRound: record.rounds[state.round]?.number ?? null };
  } catch (error) {
    if (error instanceof Misread) return { ok: false, fault: error.fault };
    throw error;
  }
}
