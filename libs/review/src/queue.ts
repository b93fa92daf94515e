import { ANALYSER_VERSION as analyser, type ReviewedMove, type Summary } from '@papayoo/bots';
import type { Random } from '@papayoo/guard';
import type { Database } from '@papayoo/store';
import { keepMistakes } from './mistakes';
import type { RoundReview } from './review';

export interface Lease {
  readonly gameId: string;
  readonly round: number;
  readonly lease: string;
  /** With this one. */
  readonly attempts: number;
  readonly firstSeats: readonly number[];
  /** Of the seats that are done. */
  readonly summaries: readonly Summary[] | null;
}

export interface JudgedSeat {
  readonly moves: readonly ReviewedMove[];
  readonly summary: Summary;
  /** The share of the round's seats that are done, with this one. */
  readonly progress: number;
}

/** How long a server that has died keeps a round from the others. */
const LEASE_SECONDS = 15;
/** A game's later rounds queue further back, so that a long game does not hold up a short one asked for after it. */
const SPACING_SECONDS = 2;
const PRUNED_AT_ONCE = 200;

export type Queue = ReturnType<typeof openQueue>;

/** The `reviews` table, for this version of the analyser. Times are the database's, on which all servers agree. */
export function openQueue({ prisma }: Database, random: Random) {
  const heldBy = ({ gameId, round, lease }: Lease) => ({ gameId, analyser, round, lease });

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

    /** Leaves a round as it is unless it is new or has failed. */
    async add(gameId: string, rounds: readonly number[]): Promise<void> {
      await prisma.$executeRaw`
        INSERT INTO reviews (game_id, analyser, round, status, due_at, attempts, progress)
        SELECT ${gameId}, ${analyser}, round, 'QUEUED', now() + (place - 1) * make_interval(secs => ${SPACING_SECONDS}), 0, 0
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

    /** The first round that someone waits for, or else the first in the queue, or one whose server has gone quiet. */
    async leaseNext(): Promise<Lease | null> {
      const [leased] = await prisma.$queryRaw<Lease[]>`
        UPDATE reviews
        SET status = 'RUNNING', lease = ${random.id()}, attempts = attempts + 1,
          due_at = now() + make_interval(secs => ${LEASE_SECONDS})
        WHERE (game_id, analyser, round) = (
          SELECT game_id, analyser, round FROM reviews
          WHERE analyser = ${analyser} AND (status = 'QUEUED' OR (status = 'RUNNING' AND due_at < now()))
          ORDER BY first_seats = '{}', due_at LIMIT 1 FOR UPDATE SKIP LOCKED)
        RETURNING game_id AS "gameId", round, lease, attempts, first_seats AS "firstSeats", summaries`;
      return leased ?? null;
    },

    async renew({ gameId, round, lease }: Lease): Promise<void> {
      await prisma.$executeRaw`
        UPDATE reviews SET due_at = now() + make_interval(secs => ${LEASE_SECONDS})
        WHERE game_id = ${gameId} AND analyser = ${analyser} AND round = ${round} AND lease = ${lease}`;
    },

    /** Stores one seat's moves. Unless it was the last seat, the round goes back to the queue. */
    async addSeat({ gameId, round, lease }: Lease, { moves, summary, progress }: JudgedSeat): Promise<void> {
      await prisma.$transaction(async (tx) => {
        const held = await tx.$executeRaw`
          UPDATE reviews SET status = ${progress === 1 ? 'DONE' : 'QUEUED'}, lease = NULL, attempts = 0, due_at = now(),
            progress = ${progress}, first_seats = array_remove(first_seats, ${summary.seat}::integer),
            moves = coalesce(moves, '[]') || ${JSON.stringify(moves)}::text::jsonb,
            summaries = coalesce(summaries, '[]') || ${JSON.stringify([summary])}::text::jsonb
          WHERE game_id = ${gameId} AND analyser = ${analyser} AND round = ${round} AND lease = ${lease}`;
        if (held > 0) await keepMistakes(tx, gameId, moves);
      });
    },

    /** Deletes some reviews of older analysers, which no server of this version shows. False if there were none. */
    async prune(): Promise<boolean> {
      const deleted = await prisma.$executeRaw`
        DELETE FROM reviews WHERE (game_id, analyser, round) IN (
          SELECT game_id, analyser, round FROM reviews WHERE analyser < ${analyser} LIMIT ${PRUNED_AT_ONCE})`;
      return deleted > 0;
    },

    async fail(lease: Lease): Promise<void> {
      await prisma.review.updateMany({ where: heldBy(lease), data: { status: 'FAILED', lease: null } });
    },

    /** Puts the round back at the head of the queue, as if it had never been leased. */
    async release(lease: Lease): Promise<void> {
      const data = { status: 'QUEUED', lease: null, attempts: lease.attempts - 1, dueAt: new Date(0) };
      await prisma.review.updateMany({ where: heldBy(lease), data });
    },
  };
}
