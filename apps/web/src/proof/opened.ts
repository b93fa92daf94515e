import { framesOf, FULL_SIGHT, type GameEvent, viewState } from '@papayoo/engine';
import { TEXT_LIMITS } from '@papayoo/guard/limits';
import { looksLikeEvidence, MAX_EVIDENCE_BYTES, type Report, verifyEvidence } from '@papayoo/proof';
import { type Decoded, decodeText, type Fault, makeRecord, MAX_RECORD_BYTES, parseRecord } from '@papayoo/record';
import { browserEvidenceOf } from '../game';
import type { ReplayedGame } from '../studio/outline';

/** What a pasted or dropped text turns out to be. */
export type Opened =
  | {
      readonly kind: 'record';
      readonly game: ReplayedGame;
      /** The same game in the canonical form. */
      readonly tidied: string;
      readonly undealtRound: number | null;
      /** Of a name that can be replayed, but is too long to import. */
      readonly longNameLine: number | null;
    }
  | { readonly kind: 'evidence'; readonly game: ReplayedGame | null; readonly report: Report }
  | { readonly kind: 'fault'; readonly game: null; readonly fault: Fault };

const gameOf = (events: readonly GameEvent[], names: [id: string, name: string][]): ReplayedGame => ({
  events,
  frames: framesOf(events).map((frame) => viewState(frame, FULL_SIGHT)),
  players: new Map(names.map(([id, name]) => [id, { name }])),
});

function openEvidence(text: string, keys: readonly string[] | undefined): Opened {
  const alone = verifyEvidence(text, { keys });
  // Only the file says which game it is, and so what this browser kept to hold against it.
  const kept = alone.report.gameId === null ? null : browserEvidenceOf(alone.report.gameId);
  const { report, events } = kept ? verifyEvidence(text, { ...kept, keys }) : alone;
  const names = report.seats.flatMap(({ playerId, name }): [string, string][] => (name ? [[playerId, name]] : []));
  return { kind: 'evidence', report, game: events.length > 0 ? gameOf(events, names) : null };
}

/** `keys` are those that an evidence file must be signed with. Without them it vouches for itself. */
export function openText(text: string, keys?: readonly string[]): Opened {
  if (looksLikeEvidence(text)) return openEvidence(text, keys);
  const reading = parseRecord(text);
  if (!reading.ok) return { kind: 'fault', game: null, fault: reading.fault };
  const { events, names, state, undealtRound } = reading;
  const game = gameOf(
    events,
    state.seats.map(({ playerId }, index) => [playerId ?? '', names[index] ?? '']),
  );
  const long = reading.record.header.names.find(({ value }) => Array.from(value).length > TEXT_LIMITS.name);
  return { kind: 'record', game, tidied: makeRecord(events, names), undealtRound, longNameLine: long?.line ?? null };
}

/** A file's text, or why it is not text. Null, without reading it, for one too large to be what it begins as. */
export async function readFile(file: Blob): Promise<Decoded | null> {
  const bytesOf = async (part: Blob) => new Uint8Array(await part.arrayBuffer());
  const start = decodeText(await bytesOf(file.slice(0, 256)), { isCut: true });
  if (!start.ok) return start;
  const most = looksLikeEvidence(start.text) ? MAX_EVIDENCE_BYTES : MAX_RECORD_BYTES;
  return file.size > most ? null : decodeText(await bytesOf(file));
}
