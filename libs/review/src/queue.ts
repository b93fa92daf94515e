import type { Transaction } from '@papayoo/accounts';
import { ANALYSER_VERSION as analyser, type ReviewedMove, type Summary } from '@papayoo/bots';
import type { Database, Lease } from '@papayoo/store';
import type { SeatMoves } from './judge';
import { keepMistakes } from './mistakes';
import type { RoundReview } from './review';

export interface QueuedRound {
  readonly gameId: string;
  readonly round: number;
}

export interface BegunRound extends QueuedRound {
  /** With this one. */
  readonly attempts: number;
  readonly firstSeats: readonly number[];
  /** Of the seats that are done. */
  readonly summaries: readonly Summary[] | null;
}

export interface JudgedSeat extends SeatMoves {
  readonly summary: Summary;
  /** The share of the round's seats that are done, with this one. */
  readonly progress: number;
}

/** Each server holds one round at most, so among this many there is one for every server. */
const CANDIDATES = 64;
/** Each round that a person asks for queues further back, so that their many do not hold up another's few. */
export const SPACING_SECONDS = 2;
const PRUNED_AT_ONCE = 200;

export type Queue = ReturnType<typeof openQueue>;

/** The `reviews` table, for this version of the analyser. Times are the database's, on which all servers agree. */
export function openQueue({ prisma }: Database) {
  const rowOf = ({ gameId, round }: QueuedRound) => ({ gameId, analyser, round });
  const holding = <T>(lease: Lease, write: (tx: Transaction) => Promise<T>) =>
    prisma.$transaction(async (tx) => {
      await lease.confirm(tx);
      return write(tx);
    });

  return {
    async roundsOf(gameId: string): Promise<RoundReview[]> {
      const select = { round: true, status: true, progress: true, summaries: true };
      const rows = await prisma.review.findMany({ where: { gameId, analyser }, select });
      return rows.map(({ round, status, progress, summaries: stored }) => {
        // Written by this file, under this version.
        const summaries = ((stored ?? []) as unknown as Summary[]).toSorted((a, b) => a.seat - b.seat);
        const seatsDone = summaries.map(({ seat }) => seat);
        const shown = status === 'QUEUED' && seatsDone.length > 0 ? 'RUNNING' : (status as RoundReview['status']);
        return { round, status: shown, progress, seatsDone, summaries: status === 'DONE' ? summaries : [] };
      });
    },

    async movesOf(gameId: string, round: number): Promise<ReviewedMove[]> {
      const row = await prisma.review.findFirst({ where: { gameId, analyser, round }, select: { moves: true } });
      return ((row?.moves ?? []) as unknown as ReviewedMove[]).toSorted((a, b) => a.seq - b.seq);
    },

    waiting: () => prisma.review.count({ where: { status: 'QUEUED', analyser } }),

    /** Leaves a round as it is unless it is new or has failed. `behind` is how many of the asker's are still to come due. */
    async add(gameId: string, rounds: readonly number[], behind: number): Promise<void> {
      await prisma.$executeRaw`
        INSERT INTO reviews (game_id, analyser, round, status, due_at, attempts, progress)
        SELECT ${gameId}, ${analyser}, round, 'QUEUED',
          now() + (place - 1 + ${behind}::float8) * make_interval(secs => ${SPACING_SECONDS}), 0, 0
        FROM unnest(${rounds}::integer[]) WITH ORDINALITY AS asked (round, place)
        ON CONFLICT (game_id, analyser, round) DO UPDATE SET status = 'QUEUED', due_at = excluded.due_at, attempts = 0
        WHERE reviews.status = 'FAILED'`;
    },

    /** Has this seat judged before the others, in those of the rounds that still lack it. */
    async putFirst(gameId: string, rounds: readonly number[], seat: number): Promise<void> {
      await prisma.$executeRaw`
        UPDATE reviews SET first_seats = array_append(first_seats, ${seat}::integer)
        WHERE game_id = ${gameId} AND analyser = ${analyser} AND round = ANY(${rounds}::integer[])
          AND status IN ('QUEUED', 'RUNNING') AND NOT ${seat}::integer = ANY(first_seats)
          AND NOT coalesce(summaries, '[]') @> ${JSON.stringify([{ seat }])}::text::jsonb`;
    },

    /** The rounds that someone waits for, and then the rest in order. A server may be at work on any of them. */
    head: () => prisma.$queryRaw<QueuedRound[]>`
      SELECT game_id AS "gameId", round FROM reviews WHERE analyser = ${analyser} AND status IN ('QUEUED', 'RUNNING')
      ORDER BY first_seats = '{}', due_at LIMIT ${CANDIDATES}`,

    /** Null if another server has finished the round meanwhile. */
    async begin({ gameId, round }: QueuedRound): Promise<BegunRound | null> {
      const [begun] = await prisma.$queryRaw<BegunRound[]>`
        UPDATE reviews SET status = 'RUNNING', attempts = attempts + 1
        WHERE game_id = ${gameId} AND analyser = ${analyser} AND round = ${round} AND status IN ('QUEUED', 'RUNNING')
        RETURNING game_id AS "gameId", round, attempts, first_seats AS "firstSeats", summaries`;
      return begun ?? null;
    },

    /** Stores one seat's moves. Unless it was the last seat, the round goes back to the queue. */
    async addSeat(lease: Lease, judged: JudgedSeat): Promise<void> {
      const { gameId, round, moves, summary, progress } = judged;
      await holding(lease, async (tx) => {
        const found = await tx.$executeRaw`
          UPDATE reviews SET status = ${progress === 1 ? 'DONE' : 'QUEUED'}, attempts = 0, due_at = now(),
            progress = ${progress}, first_seats = array_remove(first_seats, ${summary.seat}::integer),
            moves = coalesce(moves, '[]') || ${JSON.stringify(moves)}::text::jsonb,
            summaries = coalesce(summaries, '[]') || ${JSON.stringify([summary])}::text::jsonb
          WHERE game_id = ${gameId} AND analyser = ${analyser} AND round = ${round}`;
        if (found > 0) await keepMistakes(tx, judged);
      });
    },

    /** Deletes some reviews of older analysers, which no server of this version shows. False if there were none. */
    async prune(): Promise<boolean> {
      const deleted = await prisma.$executeRaw`
        DELETE FROM reviews WHERE (game_id, analyser, round) IN (
          SELECT game_id, analyser, round FROM reviews WHERE analyser < ${analyser} LIMIT ${PRUNED_AT_ONCE})`;
      return deleted > 0;
    },

    fail: (lease: Lease, round: QueuedRound) =>
      holding(lease, (tx) => tx.review.updateMany({ where: rowOf(round), data: { status: 'FAILED' } })),

    /** Puts the round back at the head of the queue, as if it had never been begun. */
    putBack(lease: Lease, round: BegunRound) {
      const data = { status: 'QUEUED', attempts: round.attempts - 1, dueAt: new Date(0) };
      return holding(lease, (tx) => tx.review.updateMany({ where: rowOf(round), data }));
    },
  };
}
