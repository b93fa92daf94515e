import { isDeepStrictEqual } from 'node:util';
import {
  type Accepted,
  type Command,
  decide,
  type Decision,
  type GameEvent,
  type GameState,
  hasEnded,
  type Phase,
  type Setup,
  sharedDealsOf,
} from '@papayoo/engine';
import { createLocks, Refused, refusedByRule } from '@papayoo/guard';
import { chanceFor, makeEnvelope, sealStatement, type Signer } from '@papayoo/proof';
import { giveWay } from '@papayoo/store';
import type { AlarmOf } from './alarms';
import { summaryOf } from './summary';
import { type RetryKey, earlierEntry } from './retry-key';
import type { EventTable } from './event-table';
import { emptyLog, type Entry, type GameLog, lastHash, push, type StoredEvent } from './game-log';
import type { GameCache } from './game-cache';

/** Chooses the command for the state at hand, or throws a refusal. It is asked again after a lost race. */
export type Intent = (log: GameLog) => Command | Promise<Command>;

/** A new game's events, from GameCreated on. */
export interface Draft {
  readonly secret: string | null;
  readonly events: readonly GameEvent[];
  /** After the last of them. */
  readonly state: GameState;
}

export interface Committed {
  readonly log: GameLog;
  /** The event that records the command. */
  readonly entry: Entry;
}

export const noSuchGame = (): Refused =>
  new Refused('NOT_FOUND', 'There is no such game, or you may not see it. Check its id, and any invite code.');

export function accepted(decision: Decision): Accepted {
  if (decision.ok) return decision;
  throw refusedByRule(decision);
}

/** Events that change nothing in the read models, which spares most commands from comparing summaries. */
const MOVES = new Set(['CardPlayed', 'TrickWon', 'CardsPassed', 'CardsExchanged', 'DieRolled']);

/** A new game may come whole, with thousands of events. Other tables are answered after each run of this many. */
const EVENTS_A_PASS = 64;

interface WriterParts {
  readonly table: EventTable;
  readonly cache: GameCache;
  readonly signer: Signer;
  /** The secret of the set whose deals a game shares. */
  readonly secretToDeal: (setup: Setup) => Promise<string>;
  readonly alarmOf: AlarmOf;
  readonly now: () => number;
  readonly onCommit: (log: GameLog, summaryChanged: boolean, phaseBefore: Phase | null) => void;
}

export type Writer = ReturnType<typeof createWriter>;

export function createWriter({ table, cache, signer, secretToDeal, alarmOf, now, onCommit }: WriterParts) {
  // Commands for one game run one at a time within this server. Between servers, the seq decides.
  const locks = createLocks();

  /** Commits first. Only then does the cache, a feed or the caller learn anything. Null if the race was lost. */
  async function commit(log: GameLog, events: readonly GameEvent[], after: GameState, retryKey: RetryKey | null) {
    const { id: gameId, secret } = log;
    const previous = lastHash(log);
    const isNew = previous === null;
    const phaseBefore = isNew ? null : log.state.phase;
    let hash = previous;
    const givesWayAfter = ({ seq }: GameEvent) => isNew && seq % EVENTS_A_PASS === 0;
    const made: { event: GameEvent; stored: StoredEvent }[] = [];
    for (const [index, event] of events.entries()) {
      const key = index === 0 ? retryKey : null;
      const envelope = makeEnvelope({ gameId, secret }, event, key?.command ?? null, hash);
      hash = envelope.hash;
      // The spread comes last: V8 can give a hidden class of its own to each object that starts with one and then gains a key.
      made.push({ event, stored: { fingerprint: key?.fingerprint ?? null, ...envelope } });
      if (givesWayAfter(event)) await giveWay();
    }

    const createdAt = (log.events[0] ?? events[0] ?? after).at;
    const summary = events.every(({ type }) => MOVES.has(type)) ? null : summaryOf(gameId, createdAt, after);
    const changed = summary !== null && (isNew || !isDeepStrictEqual(summary, summaryOf(gameId, createdAt, log.state)));
    const last = hasEnded(after) ? made.at(-1)?.stored : undefined;
    const signature = last && signer.sign(sealStatement({ gameId, commitment: after.setup.commitment }, last));
    const alarm = alarmOf(after);

    const won = await table.append({
      gameId,
      previous,
      events: made.map(({ stored }) => stored),
      summary: changed ? summary : null,
      secret: isNew ? secret : null,
      seal: signature ? { keyId: signer.keyId, publicKey: signer.publicKey, signature } : null,
      alarm: isNew || alarm !== alarmOf(log.state) ? alarm : undefined,
    });
    if (!won) return null;

    // The cache may have dropped this log meanwhile, and loaded another copy.
    const kept = isNew ? log : cache.keep(log);
    const entries = made.map(({ event, stored: { hash, command, fingerprint } }) => ({
      event,
      hash,
      command,
      fingerprint,
    }));
    for (const entry of entries) {
      const folded = entry.event.seq === after.seq ? after : undefined;
      push(log, entry, folded);
      if (kept !== log) push(kept, entry, folded);
      if (givesWayAfter(entry.event)) await giveWay();
    }
    cache.grew(cache.keep(kept));
    onCommit(log, changed, phaseBefore);
    return entries[0] ?? null;
  }

  async function latest(gameId: string): Promise<GameLog> {
    const log = await cache.latest(gameId);
    if (!log) throw noSuchGame();
    return log;
  }

  async function execute(gameId: string, retryKey: RetryKey | null, intent: Intent): Promise<Committed> {
    const cached = cache.held(gameId);
    let log = cached ?? (await latest(gameId));
    for (let fresh = !cached; ; fresh = true) {
      const { state, secret } = log;
      let decision: Accepted;
      try {
        const earlier = earlierEntry(log, retryKey);
        if (earlier && fresh) return { log, entry: earlier };
        // A failover may have lost it since, so a retry too is answered from a fresh read.
        if (earlier) throw new Refused('STALE', 'The game must be read again.');
        const setSecret = sharedDealsOf(state.setup) && (await secretToDeal(state.setup));
        const { chance } = chanceFor(state.setup.deals, { gameId, secret, setSecret });
        const command = await intent(log);
        if (log.state !== state) continue;
        decision = accepted(decide(state, command, chance, now()));
      } catch (error) {
        // Only an append finds out that a cache is stale, so a refusal must rest on a fresh read.
        if (fresh || !(error instanceof Refused)) throw error;
        log = await latest(gameId);
        continue;
      }
      const entry = await commit(log, decision.events, decision.state, retryKey);
      if (entry) return { log, entry };

      const lostOn = log;
      log = await latest(gameId);
      if (log === lostOn && log.state === state) {
        throw new Refused('UNAVAILABLE', 'The database changed while the command was being stored. Send it again.');
      }
    }
  }

  async function open(
    gameId: string,
    retryKey: RetryKey | null,
    draft: () => Draft | Promise<Draft>,
  ): Promise<GameLog> {
    let log = await cache.latest(gameId);
    if (!log) {
      const { secret, events, state } = await draft();
      const [created] = events;
      if (created?.type !== 'GameCreated') throw new RangeError('A log starts with GameCreated');
      log = emptyLog(gameId, secret, created);
      if (await commit(log, events, state, retryKey)) return log;
      log = await latest(gameId);
    }
    earlierEntry(log, retryKey);
    return log;
  }

  return {
    execute: (gameId: string, retryKey: RetryKey | null, intent: Intent) =>
      locks.run(gameId, () => execute(gameId, retryKey, intent)),
    /** Stores a new game, or returns the one that already has this id. */
    open: (gameId: string, retryKey: RetryKey | null, draft: () => Draft | Promise<Draft>) =>
      locks.run(gameId, () => open(gameId, retryKey, draft)),
    idle: locks.idle,
  };
}
