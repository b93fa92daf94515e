import { type Caller, checkRank, findFiles, type PlayerFile, type PlayerFilter, readRank } from '@papayoo/accounts';
import type { Summary } from '@papayoo/games';
import { checkPageSize } from '@papayoo/guard';
import type { ModerationBase } from '../base';
import { isInvolved } from '../cases/involvement';
import { type Page, pageOf, type Paging, parseCursor } from '../page';
import { type Suspension, suspensionsOf } from './suspension';

export interface ExplainedSuspension extends Suspension {
  readonly reason: string | null;
}

const placeOf = ({ createdAt, id }: { createdAt: Date; id: string }) => ({ at: createdAt, id });

const spanOf = ({ first, after }: Paging) => ({
  take: checkPageSize(first) + 1,
  before: after === null ? null : parseCursor(after),
});

/** The accounts and their unfinished games, as an admin finds them. */
export function createPlayerFiles(base: ModerationBase) {
  const { database, games, now } = base;
  const { prisma } = database;

  async function reasonFor(suspension: Suspension, readerId: string): Promise<string | null> {
    const { id: entryId, playerId, gameId, ruling: seq } = suspension;
    // An admin who is involved in the case reads it only as a party.
    if (gameId && readerId !== playerId && (await isInvolved(base, readerId, gameId))) return null;
    const words =
      gameId && seq
        ? await prisma.caseWords.findUnique({ where: { gameId_seq: { gameId, seq } } })
        : await prisma.suspensionWords.findUnique({ where: { entryId } });
    return words?.text ?? null;
  }

  return {
    /** Newest first. */
    async find(admin: Caller, filter: PlayerFilter, paging: Paging): Promise<Page<PlayerFile>> {
      checkRank(await readRank(prisma, admin), 'ADMIN', now());
      return pageOf(await findFiles(prisma, filter, spanOf(paging), now()), paging.first, placeOf);
    },

    /** Those in force now. The caller has checked who is asking, here and below. */
    async suspensions(playerId: string, reader: Caller): Promise<ExplainedSuspension[]> {
      const running = (await suspensionsOf(prisma, playerId)).filter(({ until }) => until > now());
      return Promise.all(running.map(async (each) => ({ ...each, reason: await reasonFor(each, reader.id) })));
    },

    /** Newest first, whatever their visibility. */
    async unfinishedTables(admin: Caller, paging: Paging): Promise<Page<Summary>> {
      checkRank(await readRank(prisma, admin), 'ADMIN', now());
      const { take, before } = spanOf(paging);
      return pageOf(await games.inquiry.unfinished(take, before), paging.first, placeOf);
    },

    async openTables(playerId: string): Promise<Summary[]> {
      const tables = await games.summaries(await games.openGamesOf(playerId));
      return tables.sort((a, b) => b.createdAt.getTime() - a.createdAt.getTime() || (a.id < b.id ? 1 : -1));
    },
  };
}
