/** What a profile and a search cost as games and accounts pile up. Usage: people-bench.ts, on the embedded database. */
import { newPlayerRow } from '@papayoo/accounts';
import { beginDraft, playOut, seatBot } from '@papayoo/games';
import { REAL_WORLD } from '@papayoo/guard';
import { startTestServer } from '@papayoo/testing';

const READS = 200;

const server = await startTestServer({ database: 'embedded' });
const { accounts, database, games, statistics } = server.services;
const guest = await server.guest('Hélène');
const caller = await accounts.authenticate(guest.token);

/** The processor's time for one query, the client's and the database's included, since all run in this process. */
async function costOf(query: string): Promise<string> {
  for (let read = 0; read < READS; read++) await guest.query(query);
  const before = process.cpuUsage();
  for (let read = 0; read < READS; read++) await guest.query(query);
  const { user, system } = process.cpuUsage(before);
  return `${((user + system) / 1000 / READS).toFixed(1)} ms`;
}

let played = 0;
for (const size of [151, 1251]) {
  for (; played < size; played++) {
    await games.store(caller, null, null, (gameId) => {
      const draft = beginDraft(gameId, { seatCount: 3, rounds: 1, creator: caller.id }, REAL_WORLD);
      draft.run({ type: 'Join', playerId: caller.id, bot: null, entropy: null });
      while (draft.state.phase === 'LOBBY') draft.run(seatBot(draft.state, 'EASY'));
      playOut(draft, () => 'NORMAL', REAL_WORLD.random);
      return draft;
    });
  }
  while ((await statistics.of(caller.id)).played.games < size);
  console.log(
    `profile, ${size} games: ${await costOf(`{ profile(playerId: "${caller.id}") { statistics { games } } }`)}`,
  );
}

let made = 0;
for (const size of [1000, 20_000]) {
  for (; made < size; made += 500) {
    const data = Array.from({ length: 500 }, (_, index) => newPlayerRow(REAL_WORLD, `Joueur ${made + index}`));
    await database.prisma.player.createMany({ data });
  }
  await database.prisma.$executeRaw`VACUUM ANALYZE players`;
  console.log(`search, ${size} accounts: ${await costOf('{ players(search: "helene") { id } }')}`);
}
await server.close();
