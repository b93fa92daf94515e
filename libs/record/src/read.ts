import { type Letters, quoted, suitReader } from './cards';
import { decodeText } from './decode';
import { type Enacted, enactRecord } from './enact';
import { type Fault, faultOf, Misread, misread } from './fault';
import { traceFault } from './mend';
import { type GameRecord, MAX_RECORD_BYTES } from './record';
import { checkScores } from './scores';
import { lettersOf, parseSections, type Sections, sectionsOf, writtenCards } from './sections';
import { finish, type Steps } from './steps';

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

function* caught(reading: Steps<RecordReading>, explain = (fault: Fault) => fault): Steps<RecordReading> {
  try {
    return yield* reading;
  } catch (error) {
    if (error instanceof Misread) return { ok: false, fault: explain(error.fault) };
    throw error;
  }
}

function* play(record: GameRecord): Steps<ReadRecord> {
  const names = record.header.names.map(({ value }) => value);
  const playerIds = names.map((_, index) => `seat-${index + 1}`);
  const { events, state } = yield* enactRecord(record, { playerIds, creator: null, visibility: 'UNLISTED', now: 0 });
  checkScores(record, events);
  return { ok: true, record, names, events, state, undealtRound: record.rounds[state.round]?.number ?? null };
}

function* readWith(sections: Sections, letters: Letters): Steps<RecordReading> {
  const record = yield* parseSections(sections, letters);
  return yield* caught(play(record), (fault) => faultOf(traceFault(record, fault)));
}

/** A deal holds each card once, so a French C or P never passes for an English one: it shows as a repeated card. */
function* askAboutLetters(sections: Sections, fault: Fault): Steps<void> {
  const words = yield* writtenCards(sections);
  if (fault.code !== 'REPEATED_CARD' || words.some(({ sign }) => ['s', 'h', 'd'].includes(sign))) return;
  const [english, french] = [suitReader('ENGLISH', words), suitReader('FRENCH', words)];
  const doubtful = words.find((word) => english(word) !== french(word));
  const other = doubtful && (yield* caught(readWith(sections, 'FRENCH')));
  if (other && (other.ok || other.fault.code !== 'REPEATED_CARD' || other.fault.traced)) {
    throw misread(doubtful.line, 'AMBIGUOUS_CARD', { text: quoted(doubtful.text, doubtful.written) });
  }
}

function* read(input: Uint8Array | string): Steps<RecordReading> {
  if (isTooLarge(input)) throw misread(null, 'TOO_LARGE', {});
  const decoded = typeof input === 'string' ? ({ ok: true, text: input } as const) : decodeText(input);
  if (!decoded.ok) return decoded;
  const sections = yield* sectionsOf(decoded.text);
  const letters = lettersOf(sections);
  const reading = yield* readWith(sections, letters);
  if (!reading.ok && !letters) yield* askAboutLetters(sections, reading.fault);
  return reading;
}

/** `parseRecord`, a round at a time. */
export const parseRecordInSteps = (input: Uint8Array | string): Steps<RecordReading> => caught(read(input));

/** Reads a record and checks it against the rules. Give it a file's bytes, so that it can check their encoding. */
export const parseRecord = (input: Uint8Array | string): RecordReading => finish(parseRecordInSteps(input));
