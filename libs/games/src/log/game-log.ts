import { evolve, type GameEvent, type GameState, hasEnded, initialState, isEnding, versionOf } from '@papayoo/engine';
import { type Envelope, hashOf, openEnvelope } from '@papayoo/proof';
import { giveWay, StreamDamaged } from '@papayoo/store';
import { Digests } from './digests';

export interface StoredEvent extends Envelope {
  readonly fingerprint: string | null;
}

export interface Tail {
  readonly events: readonly StoredEvent[];
  /** Read only from the start of a log, in the same snapshot as its events. Null once the game has ended. */
  readonly secret: string | null;
  /** The database does not hold the event that these were asked to follow. */
  readonly isLost?: boolean;
}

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
  readonly events: GameEvent[];
  state: GameState;
  readonly hashes: Digests;
  /** The two digests of each event's command id. See `RetryKey`. */
  readonly commands: Digests;
  readonly fingerprints: Digests;
  /** The data as stored, for the events that were upgraded as they were read. */
  readonly older: Map<number, Envelope['data']>;
  /** The state at the start and after each deal, so that reaching any step folds one round at most. */
  readonly checkpoints: Map<number, GameState>;
  /** The states last asked for, by seq modulo `RECENT`. Feeds and pages of events ask for neighbours. */
  readonly recent: GameState[];
}

const RECENT = 4;
/** About five rounds, which take a few milliseconds to check and fold. */
const EVENTS_AT_ONCE = 400;

export const corrupt = (id: string, seq: number): StreamDamaged =>
  new StreamDamaged({ kind: 'game', id, fault: `its log fails its checks at seq ${seq}` }, seq);

export function eventAt(log: GameLog, seq: number): GameEvent {
  const event = log.events[seq - 1];
  if (!event) throw new RangeError(`Game ${log.id} has no seq ${seq}`);
  return event;
}

export const entryAt = (log: GameLog, seq: number): Entry => ({
  event: eventAt(log, seq),
  hash: log.hashes.at(seq),
  command: log.commands.orNullAt(seq),
  fingerprint: log.fingerprints.orNullAt(seq),
});

export function storedDataAt(log: GameLog, seq: number): Envelope['data'] {
  const { seq: _seq, type: _type, at: _at, actor: _actor, ...data } = eventAt(log, seq);
  return log.older.get(seq) ?? data;
}

export const lastHash = ({ events, hashes }: GameLog): string | null =>
  events.length === 0 ? null : hashes.at(events.length);

export function stateAt(log: GameLog, seq: number): GameState {
  if (seq === log.state.seq) return log.state;
  const recent = log.recent[seq % RECENT];
  if (recent?.seq === seq) return recent;
  const event = eventAt(log, seq);
  return (log.recent[seq % RECENT] = log.checkpoints.get(seq) ?? evolve(stateAt(log, seq - 1), event));
}

export function emptyLog(id: string, secret: string | null, created: GameEvent<'GameCreated'>): GameLog {
  const state = initialState(created);
  const [hashes, commands, fingerprints] = [new Digests(32), new Digests(16), new Digests(8)];
  return {
    id,
    secret,
    events: [],
    state,
    hashes,
    commands,
    fingerprints,
    older: new Map(),
    checkpoints: new Map(),
    recent: [],
  };
}

/**
 * Takes the next committed entry. One that the log already has, as when a read overtook a write, is passed over.
 * `folded` is the state after it, from a caller that has it already.
 */
export function push(log: GameLog, entry: Entry, folded?: GameState): void {
  const { event } = entry;
  if (event.seq !== log.events.length + 1) return;
  const state = folded ?? evolve(log.state, event);
  log.events.push(event);
  log.hashes.set(event.seq, entry.hash);
  log.commands.set(event.seq, entry.command);
  log.fingerprints.set(event.seq, entry.fingerprint);
  log.state = log.recent[event.seq % RECENT] = state;
  // Every so often too, since a lobby or a round can be long, and `stateAt` recurses.
  if (event.type === 'CardsDealt' || event.seq % 256 === 1) log.checkpoints.set(event.seq, state);
}

/** Takes stored events, checking each against the hash chain so that a damaged row is never played on or shown. */
export function extend(log: GameLog, stored: readonly StoredEvent[]): void {
  for (const row of stored) {
    const seq = log.events.length + 1;
    if (row.seq < seq) continue;
    const event = row.seq === seq ? openEnvelope(row) : null;
    if (!event || hashOf({ gameId: log.id, secret: log.secret }, row, lastHash(log)) !== row.hash)
      throw corrupt(log.id, seq);
    if (row.version !== versionOf(event.type)) log.older.set(seq, row.data);
    try {
      push(log, { event, hash: row.hash, command: row.command, fingerprint: row.fingerprint });
    } catch {
      // Only a forger who recomputed the chain can have stored an event that does not fold.
      throw corrupt(log.id, seq);
    }
  }
}

/** Null if there is no such game. */
export async function logFrom(id: string, { events, secret: kept }: Tail): Promise<GameLog | null> {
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
  for (let from = 0; from < events.length; from += EVENTS_AT_ONCE) {
    await giveWay();
    extend(log, events.slice(from, from + EVENTS_AT_ONCE));
  }
  if (log.secret === null && !hasEnded(log.state)) throw corrupt(id, last.seq + 1);
  return log;
}
