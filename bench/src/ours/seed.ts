import { beginDraft, playOut } from '@papayoo/games';
import { REAL_WORLD } from '@papayoo/guard';
import { readSettings, type Services, startServices } from '@papayoo/server';
import { openDatabase } from '@papayoo/store';
import { createTestPlace, runSql, silentLogger } from '@papayoo/testing';
import { inLanes } from '../workload';
import { SIGNING_KEY } from './server';

const GAMES_A_GROUP = 50;

/**
 * Stores finished games through the product's own services. Each group of four plays fifty, so a larger
 * archive has more players and not longer histories. Returns each group's host and games.
 */
export function storeGames({ accounts, games }: Services, count: number, rounds: number) {
  return inLanes(Math.ceil(count / GAMES_A_GROUP), 10, async () => {
    const sessions = await inLanes(4, 4, () => accounts.signInAsGuest('Bench', null, { address: '', device: '' }));
    const token = sessions[0]?.token ?? '';
    const host = await accounts.authenticate(token);
    const play = (gameId: string) => {
      const draft = beginDraft(gameId, { rounds, creator: host.id }, REAL_WORLD);
      for (const { player } of sessions) draft.run({ type: 'Join', playerId: player.id, bot: null, entropy: null });
      return playOut(draft, () => 'EASY', REAL_WORLD.random);
    };
    const gameIds = await inLanes(
      Math.min(count, GAMES_A_GROUP),
      2,
      async () => (await games.store(host, null, null, play)).id,
    );
    return { playerId: host.id, token, gameIds };
  });
}

/** The same, for a database that no server is using yet. It leaves no result to be counted while something else is timed. */
export async function seed(url: string, count: number, rounds = 1) {
  const folder = await createTestPlace('embedded');
  const settings = readSettings({
    PAPAYOO_RATE_LIMIT: 'off',
    PAPAYOO_BACKUPS: 'off',
    PAPAYOO_DATA: folder.dataDir,
    PAPAYOO_SIGNING_KEY: SIGNING_KEY,
  });
  const database = await openDatabase({ url, dataDir: folder.dataDir, logger: silentLogger, timeoutMs: 120_000 });
  const services = await startServices({ ...REAL_WORLD, database, settings, logger: silentLogger });
  const groups = await storeGames(services, count, rounds);
  for (const job of services.capabilities.jobs) while ((await job.run(new AbortController().signal)) === true);
  await services.close();
  await database.close();
  await folder.remove();
  await runSql(url, 'VACUUM ANALYZE');
  return groups;
}
