import type { Database, Job } from '@papayoo/store';
import { type Deals, DEALS_RELEASED } from '../access/deals';
import type { Summary } from '../log/summary';
import { RESULT_CHANGED } from '../log/result-changed';
import { noteResultChange } from './changes';

const BATCH = 50;

/** Notes again the results that consumers passed over while their deals were secret, once the deals are released. */
export function releasingJob(
  { prisma, wakeups }: Database,
  deals: Pick<Deals, 'isReleased'>,
  summaries: (ids: readonly string[]) => Promise<Summary[]>,
): Job {
  async function release(setId: string): Promise<void> {
    for (;;) {
      const rows = await prisma.withheldResult.findMany({ where: { setId }, orderBy: { gameId: 'asc' }, take: BATCH });
      if (rows.length === 0) return;
      await prisma.$transaction(async (tx) => {
        for (const where of rows) {
          if ((await tx.withheldResult.deleteMany({ where })).count > 0) await noteResultChange(tx, where.gameId);
        }
      });
      for (const { gameId } of rows) wakeups.send(RESULT_CHANGED, gameId);
    }
  }

  return {
    name: 'withheld-results',
    everyMs: 20_000,
    wakeOn: [DEALS_RELEASED],
    async run() {
      const sets = await prisma.$queryRaw<{ gameId: string }[]>`
        SELECT min(game_id) AS "gameId" FROM withheld_results JOIN games ON id = game_id GROUP BY withheld_results.set_id`;
      for (const game of await summaries(sets.map(({ gameId }) => gameId))) {
        if (game.setId !== null && (await deals.isReleased(game))) await release(game.setId);
      }
    },
  };
}
