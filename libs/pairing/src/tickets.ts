import type { Caller, Transaction } from '@papayoo/accounts';
import { SEAT_COUNT } from '@papayoo/engine';
import type { Games } from '@papayoo/games';
import { badInput, limitExceeded, LIMITS, Refused } from '@papayoo/guard';
import type { Ratings } from '@papayoo/ratings';
import type { Database, Row } from '@papayoo/store';
import { BOTS_AFTER_MS, wantTheSame } from './choose';

/** The wake-up that the queue has changed. */
export const QUEUE_CHANGED = 'pairing-queue';
/** The wake-up that a ticket has changed. Its key is the player's id. */
export const TICKET_CHANGED = 'pairing-ticket';

const RENEW_MS = 2000;
/** A ticket that nobody has read for this long is not seated. */
export const PRESENT_FOR_MS = 6000;
/** A ticket that nobody has read for this long is dropped. Until then, a reload keeps its place. */
export const GONE_AFTER_MS = 20_000;

export type TicketStatus = 'WAITING' | 'SEATED' | 'STARTED';

export interface Ticket {
  readonly status: TicketStatus;
  readonly seatCount: number | null;
  readonly rated: boolean;
  readonly joinedAt: Date;
  readonly botsOffered: boolean;
  readonly othersWaiting: number;
  readonly gameId: string | null;
}

export interface TicketOptions {
  readonly database: Database;
  readonly games: Games;
  readonly ratings: Pick<Ratings, 'valueOf' | 'checkPlayer'>;
  readonly now: () => number;
  readonly limitOpenGames: boolean;
}

/** Choosing tables, and changing what a ticket asks for, take turns across servers. */
export const lockQueue = (tx: Transaction) => tx.$executeRaw`SELECT pg_advisory_xact_lock(hashtext('pairing'), 0)`;

export function createTickets({ database: { prisma, wakeups }, games, ratings, now, limitOpenGames }: TicketOptions) {
  async function othersWaiting(own: Row.PairingTicket): Promise<number> {
    const groups = await prisma.pairingTicket.groupBy({
      by: ['seatCount', 'rated', 'program'],
      where: { gameId: null, playerId: { not: own.playerId }, seenAt: { gt: new Date(now() - PRESENT_FOR_MS) } },
      _count: true,
    });
    return groups.reduce((total, group) => total + (wantTheSame(group, own) ? group._count : 0), 0);
  }

  /** Reading a ticket is what shows that its player is still there. */
  async function read(playerId: string): Promise<Ticket | null> {
    const row = await prisma.pairingTicket.findUnique({ where: { playerId } });
    if (!row) return null;
    const { seatCount, rated, joinedAt, started } = row;
    if (!started && now() - row.seenAt.getTime() >= RENEW_MS / 2) {
      await prisma.pairingTicket.updateMany({ where: { playerId }, data: { seenAt: new Date(now()) } });
    }
    // A table is chosen a moment before its game exists.
    const [game] = row.gameId === null ? [] : await games.summaries([row.gameId]);
    const gameId = game && (started || game.status !== 'ABANDONED') ? game.id : null;
    const status = gameId === null ? 'WAITING' : started ? 'STARTED' : 'SEATED';
    const botsOffered = status === 'WAITING' && now() - joinedAt.getTime() >= BOTS_AFTER_MS;
    const others = status === 'WAITING' ? await othersWaiting(row) : 0;
    return { status, seatCount, rated, joinedAt, gameId, botsOffered, othersWaiting: others };
  }

  async function change(playerId: string, write: (tx: Transaction) => Promise<unknown>): Promise<Ticket | null> {
    await prisma.$transaction(async (tx) => {
      await lockQueue(tx);
      await write(tx);
    });
    wakeups.send(QUEUE_CHANGED, '');
    wakeups.send(TICKET_CHANGED, playerId);
    return read(playerId);
  }

  async function checkJoining(caller: Caller, seatCount: number | null, rated: boolean): Promise<void> {
    const { min, max } = SEAT_COUNT;
    if (seatCount !== null && (seatCount < min || seatCount > max)) {
      throw badInput('seatCount', `seatCount must be from ${min} to ${max}, or null for any, not ${seatCount}.`);
    }
    const held = await prisma.pairingTicket.findUnique({ where: { playerId: caller.id } });
    if (rated) await ratings.checkPlayer(caller, held?.started === false ? held.gameId : null);
    if (limitOpenGames && (await games.openGamesOf(caller.id)).length >= LIMITS.openGames) {
      throw limitExceeded('openGames', 'unfinished games a player', 'Finish or cancel one first.');
    }
  }

  return {
    read,

    /** The people, other than this one, who are there and have no table yet. */
    countWaiting: (except: string | null): Promise<number> =>
      prisma.pairingTicket.count({
        where: {
          gameId: null,
          program: false,
          playerId: { not: except ?? '' },
          seenAt: { gt: new Date(now() - PRESENT_FOR_MS) },
        },
      }),

    follow: ({ id }: Caller) =>
      games.live.changes({
        topic: TICKET_CHANGED,
        key: id,
        pollMs: RENEW_MS,
        read: async () => ({ ticket: await read(id) }),
      }),

    /** Asking for the same again keeps the place. So does asking for anything once a table has been found. */
    async join(caller: Caller, seatCount: number | null, rated: boolean): Promise<Ticket | null> {
      await checkJoining(caller, seatCount, rated);
      const { id: playerId, isProgram: program } = caller;
      const rating = await ratings.valueOf(playerId);
      return change(playerId, async (tx) => {
        const held = await tx.pairingTicket.findUnique({ where: { playerId } });
        if (held && !held.started && (held.gameId !== null || (held.seatCount === seatCount && held.rated === rated)))
          return;
        if (!held && (await tx.pairingTicket.count()) >= LIMITS.queuedPlayers) {
          throw limitExceeded('queuedPlayers', 'players in the queue', 'Try again in a moment.');
        }
        const [joinedAt, seenAt] = [new Date(now()), new Date(now())];
        const row = {
          seatCount,
          rated,
          program,
          rating,
          joinedAt,
          seenAt,
          takesBots: false,
          gameId: null,
          started: false,
        };
        await tx.pairingTicket.upsert({ where: { playerId }, create: { playerId, ...row }, update: row });
      });
    },

    takeBots: ({ id: playerId }: Caller): Promise<Ticket | null> =>
      change(playerId, async (tx) => {
        const held = await tx.pairingTicket.findUnique({ where: { playerId } });
        if (!held)
          throw new Refused('NOT_FOUND', 'You are not in the queue. Call joinQueue.', { reason: 'NOT_QUEUED' });
        if (held.gameId !== null) return;
        const retryAfterMs = held.joinedAt.getTime() + BOTS_AFTER_MS - now();
        if (retryAfterMs > 0) {
          const message = `Bots are offered after ${BOTS_AFTER_MS / 1000} s. Wait for botsOffered.`;
          throw new Refused('WRONG_PHASE', message, { reason: 'BOTS_NOT_OFFERED', retryAfterMs });
        }
        await tx.pairingTicket.update({ where: { playerId }, data: { takesBots: true, seenAt: new Date(now()) } });
      }),

    /** Once a table has been found, its player holds the ticket until that table starts or is given up. */
    leave: (playerId: string): Promise<Ticket | null> =>
      change(playerId, (tx) =>
        tx.pairingTicket.deleteMany({ where: { playerId, OR: [{ gameId: null }, { started: true }] } }),
      ),
  };
}
