import type { Accounts, Caller } from '@papayoo/accounts';
import { checkLatecomer, hostOf, isAttending, seatsToGive } from '@papayoo/engine';
import { type Acted, checkHost, type Games, type GameView } from '@papayoo/games';
import { limitExceeded, LIMITS, type Rates, Refused, refusedByRule } from '@papayoo/guard';
import type { Database } from '@papayoo/store';
import { TABLE_CHANGED } from '../table-changed';

export interface SeatAsk {
  readonly playerId: string;
  readonly declined: boolean;
}

interface LatecomerParts {
  readonly database: Database;
  readonly accounts: Pick<Accounts, 'enforce' | 'player'>;
  readonly games: Games;
  readonly rates: Rates;
  readonly now: () => number;
}

const notAsking = () =>
  new Refused('NOT_FOUND', 'That player is not asking for a seat at this table.', { reason: 'NOT_ASKING' });

/**
 * Those who came after the start and ask for a bot's seat. A promise stands only while its request does, so nobody is
 * seated who has stopped asking.
 */
export function createLatecomers({ database: { prisma, wakeups }, accounts, games, rates, now }: LatecomerParts) {
  const isAsking = async (gameId: string, playerId: string) =>
    (await prisma.seatRequest.count({ where: { gameId, playerId } })) > 0;

  async function endPromise(gameId: string, playerId: string): Promise<void> {
    await games.withdrawPromise(gameId, playerId);
    wakeups.send(TABLE_CHANGED, gameId);
  }

  /** Much may have changed since they asked. The host is not told what, since it may be a block or their own affair. */
  async function checkStillMaySit({ id: gameId, latest }: GameView, playerId: string): Promise<void> {
    await games.checkMaySit(await accounts.player(playerId), gameId, latest).catch((error: unknown) => {
      if (!(error instanceof Refused) || error.code === 'UNAVAILABLE') throw error;
      throw new Refused('FORBIDDEN', 'That player can no longer sit here. Decline.', { reason: 'NOT_INVITABLE' });
    });
  }

  return {
    async ask(caller: Caller, { id: gameId, latest }: GameView): Promise<void> {
      await rates.take('commands', caller.id);
      const refusal = checkLatecomer(latest, caller.id);
      if (refusal) throw refusedByRule(refusal);
      if (!latest.seats.some(isAttending)) {
        throw new Refused('WRONG_PHASE', 'Everyone has left this table to bots, so nobody could answer.');
      }
      await games.checkMaySit(caller, gameId, latest);
      const others = await prisma.seatRequest.count({ where: { gameId, playerId: { not: caller.id } } });
      if (others >= LIMITS.seatRequests) throw limitExceeded('seatRequests', 'requests a game', 'Watch this one.');
      const data = [{ gameId, playerId: caller.id, at: new Date(now()) }];
      await prisma.seatRequest.createMany({ data, skipDuplicates: true });
      wakeups.send(TABLE_CHANGED, gameId);
    },

    /** A request that was declined stays, so that the host is not asked again. */
    async withdraw(caller: Caller, gameId: string): Promise<void> {
      await rates.take('commands', caller.id);
      await prisma.seatRequest.deleteMany({ where: { gameId, playerId: caller.id, declined: false } });
      await endPromise(gameId, caller.id);
    },

    async decline(host: Caller, { id: gameId, latest }: GameView, playerId: string): Promise<void> {
      await rates.take('commands', host.id);
      checkHost(latest, host);
      await prisma.seatRequest.updateMany({ where: { gameId, playerId }, data: { declined: true } });
      await endPromise(gameId, playerId);
    },

    async give(host: Caller, game: GameView, seat: number, playerId: string, commandId: string | null): Promise<Acted> {
      checkHost(game.latest, host);
      if (!(await isAsking(game.id, playerId))) throw notAsking();
      if (checkLatecomer(game.latest, playerId) === null) await checkStillMaySit(game, playerId);
      const acted = await games.act(host, game.id, { type: 'PromiseSeat', seat, playerId }, commandId);
      // Whoever goes marks that first and ends the promise second, so one of us sees what the other did.
      const stays = (await accounts.enforce(playerId)) === 'ACTIVE' && (await isAsking(game.id, playerId));
      if (!stays) await endPromise(game.id, playerId);
      wakeups.send(TABLE_CHANGED, game.id);
      return acted;
    },

    /** For an account that is erased or suspended. The requests go last, since they say where to look on a second run. */
    async withdrawEverywhere(playerId: string): Promise<void> {
      const requests = await prisma.seatRequest.findMany({ where: { playerId }, orderBy: { gameId: 'asc' } });
      for (const { gameId } of requests) await games.withdrawPromise(gameId, playerId);
      await prisma.seatRequest.deleteMany({ where: { playerId } });
      for (const { gameId } of requests) wakeups.send(TABLE_CHANGED, gameId);
    },

    /** For when the invite code changes. Those who asked through the old one can no longer watch for an answer. */
    async dropUnanswered({ id: gameId, latest }: GameView): Promise<void> {
      const promised = latest.seats.flatMap(({ promisedTo }) => promisedTo ?? []);
      const dropped = await prisma.$queryRaw<{ id: string }[]>`
        DELETE FROM seat_requests WHERE game_id = ${gameId} AND NOT declined AND player_id <> ALL(${promised}::text[])
        RETURNING player_id AS id`;
      // In case one was given a seat since the game was read.
      for (const { id } of dropped) await games.withdrawPromise(gameId, id);
    },

    /** Oldest first: all of them for the host, and for anyone else their own. */
    async requestsSeenIn({ id: gameId, latest, viewer: { caller } }: GameView): Promise<SeatAsk[]> {
      const mayBeSeated = (playerId: string) => checkLatecomer(latest, playerId) === null;
      if (!caller || seatsToGive(latest).length === 0) return [];
      const hosting = caller.id === hostOf(latest);
      if (!hosting && !mayBeSeated(caller.id)) return [];
      const where = hosting ? { gameId } : { gameId, playerId: caller.id };
      const select = { playerId: true, declined: true };
      const asks = await prisma.seatRequest.findMany({ where, select, orderBy: [{ at: 'asc' }, { playerId: 'asc' }] });
      return asks.filter(({ playerId }) => mayBeSeated(playerId));
    },
  };
}
