import { type Accounts, type Caller, isSuspended, type Transaction } from '@papayoo/accounts';
import { type Games, type Results, retryKeyFor } from '@papayoo/games';
import { type Rates, Refused, type World } from '@papayoo/guard';
import type { Sheets } from '@papayoo/sheets';
import { type Database, forgetting } from '@papayoo/store';
import type { TableLife } from '@papayoo/table-life';
import { LRUCache } from 'lru-cache';
import { keepSeatNews } from './news';
import { found, TOURNAMENT_LIMITS } from './rules/refusals';
import { isFinished, type Tournament, type TournamentEvent } from './rules/tournament';
import { type Stored, type StoredEvent, tournamentStream } from './stream';
import { announceSheets, updateSheets } from './table-sheets';

export interface TournamentsOptions extends World {
  readonly database: Database;
  readonly accounts: Accounts;
  readonly games: Games;
  readonly tableLife: Pick<TableLife, 'news'>;
  readonly results: Results;
  readonly sheets: Sheets;
  readonly rates: Rates;
}

export interface Command {
  readonly caller: Caller;
  readonly tournamentId: string;
  readonly commandId: string | null;
}

type Decide = (state: Stored, tx: Transaction) => TournamentEvent[] | Promise<TournamentEvent[]>;
export type Effects = (tx: Transaction, state: Stored, events: readonly StoredEvent[]) => Promise<unknown>;

/** Runs in the transaction that changes a tournament. */
export type TournamentListener = (
  tx: Transaction,
  id: string,
  state: Stored,
  events: readonly StoredEvent[],
) => Promise<unknown>;

/** Its last sitting has ended, at this seq. An evening that is reopened ends again. */
export interface EndedEvening {
  readonly tournamentId: string;
  readonly seq: number;
  readonly at: number;
}

/** Runs in the transaction that ends an evening. */
type EndListener = (tx: Transaction, evening: EndedEvening) => Promise<unknown>;

export const notOrganiser = (): Refused =>
  new Refused('FORBIDDEN', 'Only an organiser can do that.', { reason: 'NOT_ORGANISER' });

/** Whatever keeps seasons. A tournament knows only its season's id, and asks this who runs it. */
export interface SeasonKeeper {
  organisersOf(db: Transaction, seasonId: string): Promise<string[]>;
}

export type Store = ReturnType<typeof createStore>;

/** Reads tournaments, and runs commands on their streams. */
export function createStore({ database, tableLife: { news }, sheets, rates, now }: TournamentsOptions) {
  const { prisma } = database;
  // Everyone in the room reads again at each change, and they share one fold.
  const folds = forgetting(
    database,
    new LRUCache<string, { seq: number; state: Promise<Stored | null> }>({ max: 200 }),
  );

  let seasons: SeasonKeeper = { organisersOf: () => Promise.resolve([]) };
  const seasonOrganisers = async (db: Transaction, seasonId: string | null): Promise<string[]> =>
    seasonId === null ? [] : seasons.organisersOf(db, seasonId);

  /** The organisers of its season, or with no season its creator. Once all of them are erased or suspended, the admins. */
  async function organises(
    db: Transaction,
    { seasonId, organiser }: Pick<Tournament, 'seasonId' | 'organiser'>,
    caller: Caller | null,
    at: number,
  ): Promise<boolean> {
    if (!caller || isSuspended(caller, at)) return false;
    const organisers = seasonId === null ? [organiser] : await seasonOrganisers(db, seasonId);
    if (organisers.includes(caller.id)) return true;
    if (caller.role !== 'ADMIN') return false;
    const left = await db.player.findMany({ where: { id: { in: organisers }, erasedAt: null } });
    return left.every((player) => isSuspended(player, at));
  }

  async function seqOf(tournamentId: string): Promise<number | null> {
    return (await prisma.tournamentEvent.aggregate({ where: { tournamentId }, _max: { seq: true } }))._max.seq;
  }

  async function find(id: string): Promise<Stored | null> {
    const seq = await seqOf(id);
    if (seq === null) return null;
    const held = folds.get(id);
    if (held?.seq === seq) return held.state;
    const state = tournamentStream.read(prisma, id);
    folds.set(id, { seq, state });
    state.catch(() => folds.delete(id));
    return state;
  }

  const listeners: TournamentListener[] = [];
  const tell: TournamentListener = async (...change) => {
    for (const listener of listeners) await listener(...change);
  };
  const endListeners: EndListener[] = [];

  /** What follows from any change, whoever made it. */
  async function follow(tx: Transaction, id: string, before: Stored, after: Stored, events: readonly StoredEvent[]) {
    await updateSheets(sheets, tx, id, before, after);
    await keepSeatNews(news, tx, { id, at: now() }, before, after);
    await tell(tx, id, after, events);
    if (isFinished(before) || !isFinished(after)) return;
    for (const listener of endListeners) await listener(tx, { tournamentId: id, seq: after.seq, at: now() });
  }

  /** `request` is whatever tells this command from another with the same id. */
  const runAs = (role: 'entrant' | 'organiser') =>
    async function run(
      { caller, tournamentId, commandId }: Command,
      request: unknown,
      decide: Decide,
      effects?: Effects,
    ) {
      await rates.take('tournamentCommands', caller.id);
      const retry = retryKeyFor(caller, tournamentId, commandId, request);
      let before: Stored | undefined;
      const { state, events } = await tournamentStream.execute(database, tournamentId, {
        authorId: caller.id,
        retry,
        now,
        async decide(stored, at, tx) {
          before = found(stored, 'tournament');
          if (role === 'organiser' && !(await organises(tx, before, caller, at))) throw notOrganiser();
          const max = TOURNAMENT_LIMITS.events[role];
          if (before.seq < max) return decide(before, tx);
          throw new Refused('LIMIT_EXCEEDED', `The limit is ${max} changes to a tournament. Start another.`, {
            limit: 'tournamentEvents',
            max,
          });
        },
        async effects(tx, stored, added) {
          const after = found(stored, 'tournament');
          await effects?.(tx, after, added);
          await follow(tx, tournamentId, before ?? after, after, added);
        },
      });
      const after = found(state, 'tournament');
      announceSheets(sheets, before ?? after, after);
      return { state: after, events, retry };
    };

  return {
    seqOf,
    find,
    tell,
    organises,
    seasonOrganisers,
    setSeasonKeeper(keeper: SeasonKeeper): void {
      seasons = keeper;
    },
    asEntrant: runAs('entrant'),
    asOrganiser: runAs('organiser'),
    announce: (id: string) => database.wakeups.send(tournamentStream.topic, id),

    /** Inside the caller's transaction, and with no check of rights. */
    append(tx: Transaction, id: string, authorId: string | null, decide: Decide) {
      let before: Stored;
      return tournamentStream.append(tx, id, {
        authorId,
        now,
        decide: (state) => decide((before = found(state, 'tournament')), tx),
        effects: (_tx, after, events) => follow(tx, id, before, found(after, 'tournament'), events),
      });
    },

    onEnd: (listener: EndListener): void => void endListeners.push(listener),
    onChange(listener: TournamentListener): void {
      listeners.push(listener);
    },
  };
}
