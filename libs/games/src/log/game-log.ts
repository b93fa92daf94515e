import { evolve, type GameEvent, type GameState, hasEnded, initialState, isEnding } from '@papayoo/engine';
import { Refused } from '@papayoo/guard';
import { hashOf, openEnvelope } from '@papayoo/proof';
import type { StoredEvent, Tail } from './event-table';

export interface Entry {
  readonly event: GameEvent;
  readonly hash: string;
  readonly command: string | null;
  readonly fingerprint: string | null;
}

/** One game's committed events in memory, unfiltered. It only ever grows, so a seq names the same thing for good. */
export interface GameLog {
  readonly id: string;
  readonly secret: string | null;
  readonly entries: Entry[];
  state: GameState;
  /** Where each command id was stored, by its digest. */
  readonly commands: Map<string, Entry>;
  /** The state at the start and after each deal, so that reaching any step folds one round at most. */
  readonly checkpoints: Map<number, GameState>;
  /** The states last asked for, by seq modulo `RECENT`. Feeds and pages of events ask for neighbours. */
  readonly recent: GameState[];
}

const RECENT = 8;

export const corrupt = (gameId: string, seq: number): Refused =>
  new Refused('GAME_CORRUPT', `The stored log of game ${gameId} is damaged at seq ${seq}. Tell the operator.`, { seq });

export function entryAt(log: GameLog, seq: number): Entry {
  const entry = log.entries[seq - 1];
  if (!entry) throw new RangeError(`Game ${log.id} has no seq ${seq}`);
  return entry;
}

export function stateAt(log: GameLog, seq: number): GameState {
  if (seq === log.state.seq) return log.state;
  const recent = log.recent[seq % RECENT];
  if (recent?.seq === seq) return recent;
  const { event } = entryAt(log, seq);
  return (log.recent[seq % RECENT] = log.checkpoints.get(seq) ?? evolve(stateAt(log, seq - 1), event));
}

export function emptyLog(id: string, secret: string | null, created: GameEvent<'GameCreated'>): GameLog {
  const state = initialState(created);
  return { id, secret, entries: [], state, commands: new Map(), checkpoints: new Map(), recent: [] };
}

/** Takes the next committed entry. One that the log already has, as when a read overtook a write, is passed over. */
export function push(log: GameLog, entry: Entry): void {
  const { event } = entry;
  if (event.seq !== log.entries.length + 1) return;
  const state = evolve(log.state, event);
  log.entries.push(entry);
  log.state = log.recent[event.seq % RECENT] = state;
  // Every so often too, since a lobby or a round can be long, and `stateAt` recurses.
  if (event.type === 'CardsDealt' || event.seq % 256 === 1) log.checkpoints.set(event.seq, state);
  if (entry.command !== null) log.commands.set(entry.command, entry);
}

/** Takes stored events, checking each against the hash chain so that a damaged row is never played on or shown. */
export function extend(log: GameLog, stored: readonly StoredEvent[]): void {
  for (const row of stored) {
    const seq = log.entries.length + 1;
    if (row.seq < seq) continue;
    const event = row.seq === seq ? openEnvelope(row) : null;
    const previous = log.entries.at(-1)?.hash ?? null;
    if (!event || hashOf({ gameId: log.id, secret: log.secret }, row, previous) !== row.hash)
      throw corrupt(log.id, seq);
    try {
      push(log, { event, hash: row.hash, command: row.command, fingerprint: row.fingerprint });
    } catch {
      // Only a forger who recomputed the chain can have stored an event that does not fold.
      throw corrupt(log.id, seq);
    }
  }
}

/** Null if there is no such game. */
export function logFrom(id: string, { events, secret: kept }: Tail): GameLog | null {
  const [first] = events;
  const last = events.at(-1);
  if (!first || !last) return null;
  const created = openEnvelope(first);
  if (created?.type !== 'GameCreated') throw corrupt(id, 1);
  const secret = isEnding(last) ? last.data['secret'] : kept;
  const wellFormed = typeof secret === 'string' && /^[0-9a-f]{64}$/.test(secret);
  if (!wellFormed && created.commitment !== null) throw corrupt(id, last.seq + (isEnding(last) ? 0 : 1));
  let log: GameLog;
  try {
    log = emptyLog(id, wellFormed ? secret : null, created);
  } catch {
    throw corrupt(id, 1);
  }
  extend(log, events);
  if (log.secret === null && !hasEnded(log.state)) throw corrupt(id, last.seq + 1);
  return log;
}
