import { type Caller, matchingPlayers, type Role, SETTINGS_ADMIN_ID } from '@papayoo/accounts';
import type { Summary } from '@papayoo/games';
import { checkPageSize } from '@papayoo/guard';
import type { Row } from '@papayoo/store';
import type { ModerationBase } from '../base';
import { type Page, pageOf, type Paging, parseCursor } from '../page';
import { checkRank, readRank } from './rank';
import { type Suspension, suspensionsOf } from './suspension';

export interface RollFilter {
  readonly search?: string | null;
  readonly roles?: readonly Role[] | null;
  readonly suspended?: boolean | null;
}

export interface ExplainedSuspension extends Suspension {
  readonly reason: string | null;
}

function olderThan(after: string | null) {
  if (after === null) return {};
  const { at, id } = parseCursor(after);
  return { OR: [{ createdAt: { lt: at } }, { createdAt: at, id: { lt: id } }] };
}

/** The accounts, as an admin finds them. */
export function createRoll({ database: { prisma }, games, now }: ModerationBase) {
  async function reasonFor(suspension: Suspension, readerId: string): Promise<string | null> {
    const { id: entryId, playerId, gameId, ruling: seq } = suspension;
    // An admin who sits in the game reads its case only as a party.
    if (gameId && readerId !== playerId && (await prisma.casePlayer.count({ where: { gameId, playerId: readerId } }))) {
      return null;
    }
    const words =
      gameId && seq
        ? await prisma.caseWords.findUnique({ where: { gameId_seq: { gameId, seq } } })
        : await prisma.suspensionWords.findUnique({ where: { entryId } });
    return words?.text ?? null;
  }

  return {
    /** Newest first. */
    async find(admin: Caller, filter: RollFilter, { first, after }: Paging): Promise<Page<Row.Player>> {
      checkRank(await readRank(prisma, admin), 'ADMIN', now());
      const at = new Date(now());
      const free = { OR: [{ suspendedUntil: null }, { suspendedUntil: { lte: at } }] };
      const rows = await prisma.player.findMany({
        where: {
          erasedAt: null,
          importedBy: null,
          id: { not: SETTINGS_ADMIN_ID },
          role: filter.roles ? { in: [...new Set(filter.roles)] } : undefined,
          suspendedUntil: filter.suspended === true ? { gt: at } : undefined,
          AND: [
            filter.search?.trim() ? matchingPlayers(filter.search) : {},
            filter.suspended === false ? free : {},
            olderThan(after),
          ],
        },
        orderBy: [{ createdAt: 'desc' }, { id: 'desc' }],
        take: checkPageSize(first) + 1,
      });
      return pageOf(rows, first, ({ createdAt, id }) => ({ at: createdAt, id }));
    },

    /** Those in force now. The caller has checked who is asking, here and below. */
    async suspensions(playerId: string, reader: Caller): Promise<ExplainedSuspension[]> {
      const running = (await suspensionsOf(prisma, playerId)).filter(({ until }) => until > now());
      return Promise.all(running.map(async (each) => ({ ...each, reason: await reasonFor(each, reader.id) })));
    },

    /** Newest first, whatever their visibility. */
    async unfinishedTables(admin: Caller, { first, after }: Paging): Promise<Page<Summary>> {
      checkRank(await readRank(prisma, admin), 'ADMIN', now());
      const rows = await prisma.game.findMany({
        where: { status: { in: ['OPEN', 'RUNNING'] }, ...olderThan(after) },
        select: { id: true },
        orderBy: [{ createdAt: 'desc' }, { id: 'desc' }],
        take: checkPageSize(first) + 1,
      });
      const tables = await games.summaries(rows.map(({ id }) => id));
      return pageOf(tables, first, ({ createdAt, id }) => ({ at: createdAt, id }));
    },

    openTables: async (playerId: string): Promise<Summary[]> => games.summaries(await games.openGamesOf(playerId)),
  };
}
