import { setTimeout as sleep } from 'node:timers/promises';
import type { Accounts } from '@papayoo/accounts';
import type { Games, Results } from '@papayoo/games';
import type { World } from '@papayoo/guard';
import type { Database, Job } from '@papayoo/store';
import type { TableLife } from '@papayoo/table-life';
import { audit } from './audit';
import { createEligibility } from './eligibility';
import { createPersonal } from './personal';
import { createQueries } from './queries';
import { ratedGameOf } from './rated-game';
import { doOwedWork, owe, readWork, storeGames, type Worker } from './work';

const WORK_OWED = 'ratings-owed';

export interface RatingsOptions extends World {
  readonly database: Database;
  readonly accounts: Pick<Accounts, 'player'>;
  readonly tableLife: Pick<TableLife, 'news'>;
  readonly games: Games;
  readonly results: Results;
}

export type Ratings = ReturnType<typeof createRatings>;

export function createRatings({ database, accounts, games, tableLife, results, now, random }: RatingsOptions) {
  const intake = results.follow({
    name: 'rated-games',
    wants: ({ rated }) => rated,
    apply: (tx, ended) => storeGames(tx, ended.map(ratedGameOf)),
    afterCommit: () => database.wakeups.send(WORK_OWED, ''),
  });

  const worker: Worker = {
    database,
    now,
    random,
    onNotices(playerIds) {
      for (const id of playerIds) tableLife.news.tell(id, { kind: 'CHANGED', topic: 'ratings' });
    },
  };
  const job: Job = {
    name: 'ratings',
    everyMs: 5000,
    idleMs: 15_000,
    wakeOn: [WORK_OWED],
    run: (stop) => doOwedWork(worker, stop),
  };

  /** Resolves once the ratings show every result that had committed, whichever server does the work. */
  async function catchUp(): Promise<void> {
    await intake.catchUp();
    // Later games may keep work owed for ever, and are not waited for.
    const newest = await database.prisma.ratedGame.findFirst({ orderBy: { endedAt: 'desc' } });
    while (((await readWork(database)).from ?? Infinity) <= (newest?.endedAt.getTime() ?? 0)) {
      if (!(await doOwedWork(worker))) await sleep(50);
    }
  }

  return {
    ...createQueries(database, now),
    ...createPersonal(database),
    ...createEligibility(games, accounts),
    follower: intake,
    job,
    catchUp,
    audit: (fault: (id: string, message: string) => void) =>
      audit({ database, results, isBehind: intake.isBehind }, fault),

    /** Returns how many players have a rating. The old figures stand until the new ones are written. */
    async rebuild(): Promise<number> {
      await intake.replay(
        (tx) => tx.$executeRaw`
          DELETE FROM rated_games r
          WHERE NOT EXISTS (SELECT FROM games WHERE id = r.game_id AND rated AND ended_at IS NOT NULL)`,
      );
      await owe(database.prisma, new Date(0));
      await catchUp();
      return database.prisma.rating.count();
    },
  };
}
