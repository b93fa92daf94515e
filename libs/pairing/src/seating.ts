import type { Accounts } from '@papayoo/accounts';
import { BOT_LEVELS } from '@papayoo/engine';
import type { Games } from '@papayoo/games';
import type { Random, World } from '@papayoo/guard';
import { type Database, type Row, unlessDamaged } from '@papayoo/store';
import { chooseTables, type IsBlocked } from './choose';
import { GONE_AFTER_MS, lockQueue, PRESENT_FOR_MS, TICKET_CHANGED } from './tickets';

/** What someone who does not turn up costs the others. */
export const ENTROPY_SECONDS = 8;
export const TABLE_OPTIONS = { rounds: 4, turnSeconds: 30, visibility: 'PUBLIC' } as const;

export interface SeatingOptions extends World {
  readonly database: Database;
  readonly accounts: Pick<Accounts, 'blocks'>;
  readonly games: Games;
}

function inRandomOrder<T>(items: readonly T[], random: Random): T[] {
  const left = [...items];
  return items.flatMap(() => left.splice(random.below(left.length), 1));
}

/** Turns tickets into games. Every step follows from the stored rows, so any server may take it, and take it twice. */
export function createSeating({ database: { prisma, wakeups }, accounts, games, now, random }: SeatingOptions) {
  const tell = (playerIds: readonly string[]) => playerIds.forEach((id) => wakeups.send(TICKET_CHANGED, id));

  async function blocksAmong(ids: string[]): Promise<IsBlocked> {
    const pairs = new Set(
      (await accounts.blocks.among(ids)).map(({ blockerId, blockedId }) => `${blockerId} ${blockedId}`),
    );
    return (a, b) => pairs.has(`${a} ${b}`) || pairs.has(`${b} ${a}`);
  }

  async function choose(): Promise<void> {
    const where = { gameId: null, seenAt: { gt: new Date(now() - PRESENT_FOR_MS) } };
    const ids = (await prisma.pairingTicket.findMany({ where })).map(({ playerId }) => playerId);
    if (ids.length === 0) return;
    const isBlocked = await blocksAmong(ids);
    await prisma.$transaction(async (tx) => {
      await lockQueue(tx);
      const tickets = await tx.pairingTicket.findMany({ where: { ...where, playerId: { in: ids } } });
      const waiting = tickets.map((ticket) => ({ ...ticket, waitedMs: now() - ticket.joinedAt.getTime() }));
      for (const { players, bots } of chooseTables(waiting, isBlocked)) {
        const [gameId, playerIds] = [random.id(), players.map(({ playerId }) => playerId)];
        const [rated, programs] = [players.every((each) => each.rated), players.some((each) => each.program)];
        await tx.pairingTable.create({ data: { gameId, playerIds, bots: [...bots], rated, programs } });
        await tx.pairingTicket.updateMany({ where: { playerId: { in: playerIds } }, data: { gameId } });
      }
    });
  }

  async function arrange({ gameId: id, playerIds, bots, rated, programs }: Row.PairingTable): Promise<void> {
    const seats = [
      ...playerIds.map((playerId) => ({ playerId })),
      ...bots.map((level) => ({ bot: BOT_LEVELS.find((each) => each === level) ?? 'NORMAL' })),
    ];
    await games.arrange({
      id,
      options: { ...TABLE_OPTIONS, rated, takesPrograms: programs },
      seats: inRandomOrder(seats, random),
      entropySeconds: ENTROPY_SECONDS,
      ifAbsent: 'CANCEL',
      belongsTo: { kind: 'PLAY_NOW', id },
    });
    tell(playerIds);
  }

  /** If it was never dealt, those who turned up go back to their places in the queue, and the others are dropped. */
  async function close({ gameId, playerIds }: Row.PairingTable, dealt: boolean): Promise<void> {
    const seats = dealt ? [] : ((await unlessDamaged(games.logOf(gameId)))?.state.seats ?? []);
    const came = seats.flatMap(({ playerId, hasEntropy }) => (hasEntropy && playerId !== null ? [playerId] : []));
    await prisma.$transaction(async (tx) => {
      await lockQueue(tx);
      if (dealt)
        await tx.pairingTicket.updateMany({ where: { gameId }, data: { started: true, seenAt: new Date(now()) } });
      else {
        await tx.pairingTicket.deleteMany({ where: { gameId, playerId: { notIn: came } } });
        await tx.pairingTicket.updateMany({ where: { gameId }, data: { gameId: null } });
      }
      await tx.pairingTable.deleteMany({ where: { gameId } });
    });
    tell(playerIds);
  }

  /** True if a table was given up, so that its players wait again. Null if there is none. */
  async function advance(): Promise<boolean | null> {
    const tables = await prisma.pairingTable.findMany();
    if (tables.length === 0) return null;
    const summaries = await games.summaries(tables.map(({ gameId }) => gameId));
    for (const table of tables) {
      const game = summaries.find(({ id }) => id === table.gameId);
      if (!game) await arrange(table);
      else if (game.status !== 'OPEN') await close(table, game.round > 0);
    }
    return summaries.some(({ status, round }) => status === 'ABANDONED' && round === 0);
  }

  /** One round of the work. True if there is more to do at once, and null if there is no ticket and no table. */
  return async function seat(): Promise<boolean | null> {
    if (!(await prisma.pairingTicket.findFirst())) return advance();
    const lapsed = { seenAt: { lt: new Date(now() - GONE_AFTER_MS) }, OR: [{ gameId: null }, { started: true }] };
    await prisma.pairingTicket.deleteMany({ where: lapsed });
    await choose();
    return (await advance()) ?? false;
  };
}
