import type { Caller, Transaction } from '@papayoo/accounts';
import { checkLatecomer, seatsToGive } from '@papayoo/engine';
import { checkHost, type Games, type GameView } from '@papayoo/games';
import { limitExceeded, LIMITS, type Rates, Refused } from '@papayoo/guard';
import type { Database } from '@papayoo/store';
import { TABLE_CHANGED } from '../table-changed';

export interface SeatAsk {
  readonly playerId: string;
  readonly declined: boolean;
}

/** Those who came after the start and ask for a bot's seat. Nobody is seated without having asked. */
export function createLatecomers({ prisma, hints }: Database, games: Games, rates: Rates, now: () => number) {
  return {
    erase: (tx: Transaction, playerId: string) => tx.seatRequest.deleteMany({ where: { playerId } }),

    async ask(caller: Caller, { id: gameId, latest }: GameView): Promise<void> {
      await rates.take('commands', caller.id);
      const refusal = checkLatecomer(latest, caller.id);
      if (refusal) throw new Refused(refusal.code, refusal.message);
      await games.checkMaySit(caller, gameId, latest);
      const others = await prisma.seatRequest.count({ where: { gameId, playerId: { not: caller.id } } });
      if (others >= LIMITS.seatRequests) throw limitExceeded('seatRequests', 'requests a game', 'Watch this one.');
      const data = [{ gameId, playerId: caller.id, at: new Date(now()) }];
      await prisma.seatRequest.createMany({ data, skipDuplicates: true });
      hints.send(TABLE_CHANGED, gameId);
    },

    /** A request that was declined stays, so that the host is not asked again. */
    async withdraw(caller: Caller, gameId: string): Promise<void> {
      await rates.take('commands', caller.id);
      await prisma.seatRequest.deleteMany({ where: { gameId, playerId: caller.id, declined: false } });
      hints.send(TABLE_CHANGED, gameId);
    },

    async decline(caller: Caller, { id: gameId, latest }: GameView, playerId: string): Promise<void> {
      await rates.take('commands', caller.id);
      checkHost(latest, caller);
      await prisma.seatRequest.updateMany({ where: { gameId, playerId }, data: { declined: true } });
      hints.send(TABLE_CHANGED, gameId);
    },

    async requireAsked(caller: Caller, { id: gameId, latest }: GameView, playerId: string): Promise<void> {
      checkHost(latest, caller);
      if ((await prisma.seatRequest.count({ where: { gameId, playerId } })) > 0) return;
      throw new Refused('NOT_FOUND', 'That player is not asking for a seat at this table.', { reason: 'NOT_ASKING' });
    },

    /** Oldest first: all of them for the host, and for anyone else their own. */
    async requestsSeenIn({ id: gameId, latest, viewer: { caller } }: GameView): Promise<SeatAsk[]> {
      const mayBeSeated = (playerId: string) => checkLatecomer(latest, playerId) === null;
      if (!caller || seatsToGive(latest).length === 0) return [];
      const hosting = caller.id === latest.host;
      if (!hosting && !mayBeSeated(caller.id)) return [];
      const where = hosting ? { gameId } : { gameId, playerId: caller.id };
      const select = { playerId: true, declined: true };
      const asks = await prisma.seatRequest.findMany({ where, select, orderBy: { at: 'asc' } });
      return asks.filter(({ playerId }) => mayBeSeated(playerId));
    },
  };
}
