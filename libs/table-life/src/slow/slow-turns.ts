import type { Transaction } from '@papayoo/accounts';
import { type Card, type GameState, isRunning, seatAt, TURN_SECONDS, waitingFor } from '@papayoo/engine';
import type { GameLog, Games } from '@papayoo/games';
import { Refused } from '@papayoo/guard';
import { type Database, type Job, type Row, unlessDamaged } from '@papayoo/store';
import type { News } from '../news/news';
import { callsAt, lastCalls, replaceCalls } from './calls';
import { cardToPlay, retryKeyOf, turnOf, waitBeforePlaying } from './left-cards';

const SLOW_TABLE_CHANGED = 'slow-table';
/** How often a server looks for work that another left undone. */
const SEARCH_MS = 60_000;

export interface SlowParts {
  readonly database: Database;
  readonly games: Pick<Games, 'logOf' | 'unfiltered'>;
  readonly news: Pick<News, 'keep' | 'withdraw' | 'wake'>;
  readonly now: () => number;
}

/** The card that the server is to play for the awaited seat, and when. */
export interface Plan {
  readonly card: Card;
  readonly at: number;
}

export function planFor(log: Pick<GameLog, 'secret' | 'state' | 'events'>, rows: readonly Row.SlowSeat[]): Plan | null {
  const { state } = log;
  const [seat] = waitingFor(state);
  if (seat === undefined) return null;
  const choices = rows.find(({ playerId }) => playerId === seatAt(state, seat).playerId);
  const card = cardToPlay(state, seat, choices);
  return card && { card, at: state.turnStartedAt + waitBeforePlaying(log, seat) };
}

/** Held until the commit. Whatever reads or writes a table's choices, to act on them, takes it first. */
export const lockTable = (tx: Transaction, gameId: string) =>
  tx.$executeRaw`SELECT pg_advisory_xact_lock(hashtextextended(${`slow table ${gameId}`}, 0))`;

export type SlowTurns = ReturnType<typeof createSlowTurns>;

/**
 * Follows each slow game behind its moves: it calls whoever is awaited, or plays the card that they left. `slow_tables`
 * says how far that has got, so nothing is lost with a server.
 */
export function createSlowTurns({ database: { prisma, wakeups }, games, news, now }: SlowParts) {
  const changed = new Set<string>();
  let searchedAt = -Infinity;
  let nextDueAt = -Infinity;

  function notice(gameId: string): void {
    changed.add(gameId);
    wakeups.send(SLOW_TABLE_CHANGED, '');
  }

  /** False if the awaited player has left no card that can be played. */
  async function playLeftCard(log: GameLog): Promise<boolean> {
    const { id: gameId, state: before } = log;
    const [seat] = waitingFor(before);
    if (seat === undefined || before.phase !== 'PLAYING') return false;
    try {
      await games.unfiltered.execute(gameId, retryKeyOf(log, before, seat), async ({ state }) => {
        const where = { gameId, playerId: seatAt(state, seat).playerId ?? '' };
        const card = cardToPlay(state, seat, (await prisma.slowSeat.findFirst({ where })) ?? undefined);
        if (!card || turnOf(state, seat) !== turnOf(before, seat)) throw new Refused('STALE', 'No card is left.');
        return { type: 'PlayCard', seat, card, by: 'PLAYER' };
      });
      return true;
    } catch (error) {
      if (error instanceof Refused && error.code === 'STALE') return false;
      throw error;
    }
  }

  async function forget(tx: Transaction, gameId: string, state: GameState | undefined): Promise<null> {
    await tx.slowSeat.deleteMany({ where: { gameId } });
    // A game that was stored whole, as an imported one is, was never followed.
    const wasFollowed = (await tx.slowTable.deleteMany({ where: { gameId } })).count > 0;
    await replaceCalls(tx, news, gameId, wasFollowed && state ? lastCalls(gameId, state) : []);
    return null;
  }

  async function update(tx: Transaction, log: GameLog, state: GameState): Promise<Plan | null> {
    const { id: gameId, secret, events } = log;
    const { seq } = state;
    const stored = await tx.slowTable.findUnique({ where: { gameId } });
    // Another server has read further.
    if (stored && stored.seq > seq) return null;
    const rows = await tx.slowSeat.findMany({ where: { gameId } });
    await replaceCalls(tx, news, gameId, callsAt({ id: gameId, state, events }, rows));
    const plan = planFor({ secret, state, events }, rows);
    const progress = { seq, dueAt: plan && new Date(plan.at) };
    await tx.slowTable.upsert({ where: { gameId }, create: { gameId, ...progress }, update: progress });
    return plan;
  }

  async function attend(gameId: string): Promise<void> {
    const log = await unlessDamaged(games.logOf(gameId));
    const state = log?.state;
    const plan = await prisma.$transaction(async (tx) => {
      await lockTable(tx, gameId);
      return log && state && isRunning(state) ? update(tx, log, state) : forget(tx, gameId, state);
    });
    news.wake();
    if (!log || !plan) return;
    if (plan.at <= now()) await playLeftCard(log);
    else nextDueAt = Math.min(nextDueAt, plan.at);
  }

  async function findBehind(): Promise<void> {
    const rows = await prisma.$queryRaw<{ id: string }[]>`
      SELECT id FROM games g LEFT JOIN slow_tables ON game_id = id
      WHERE status = 'RUNNING' AND turn_seconds > ${TURN_SECONDS.max}
        AND coalesce(seq, 0) < (SELECT max(seq) FROM game_events WHERE game_id = g.id)
      UNION SELECT game_id FROM slow_tables WHERE NOT EXISTS (SELECT FROM games WHERE id = game_id AND status = 'RUNNING')
      ORDER BY 1`;
    for (const { id } of rows) changed.add(id);
  }

  async function findDue(): Promise<void> {
    const at = new Date(now());
    const due = await prisma.slowTable.findMany({ where: { dueAt: { lte: at } }, orderBy: { gameId: 'asc' } });
    const next = await prisma.slowTable.findFirst({ where: { dueAt: { gt: at } }, orderBy: { dueAt: 'asc' } });
    for (const { gameId } of due) changed.add(gameId);
    nextDueAt = next?.dueAt?.getTime() ?? Infinity;
  }

  async function run(): Promise<boolean> {
    const searches = Math.abs(now() - searchedAt) >= SEARCH_MS;
    if (searches) await findBehind();
    if (searches || now() >= nextDueAt) await findDue();
    if (searches) searchedAt = now();
    const [gameId] = changed;
    if (gameId === undefined) return false;
    // If this fails, the next search finds the game again.
    changed.delete(gameId);
    await attend(gameId);
    return changed.size > 0;
  }

  return {
    notice,
    playLeftCard,
    job: { name: 'slow-turns', everyMs: 500, wakeOn: [SLOW_TABLE_CHANGED], run } satisfies Job,
  };
}
