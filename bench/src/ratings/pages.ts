// Whether packing each player's history into pages is faster than a row for each player of each game:
// npx tsx bench/src/ratings/pages.ts [embedded | postgres] [GAMES] [PLAYERS]
import { entriesOf } from '../../../libs/ratings/src/history';
import { replay } from '../../../libs/ratings/src/replay';
import { type Batch, batchesOf, saveHistories, saveRatings } from '../../../libs/ratings/src/save';
import { GAME_EVERY_MS, serverWithRatedGames } from './made-up-games';

const RUNS = 5;
const [kind = 'embedded', gameCount = '3000', playerCount = '60'] = process.argv.slice(2);
const { server, last, close } = await serverWithRatedGames(kind, Number(gameCount), Number(playerCount));
const { database } = server.services;
const { prisma } = database;
type Save = (tx: Parameters<typeof saveRatings>[0], batch: Batch, from: Date) => Promise<void>;

const saveRows: Save = async (tx, batch, from) => {
  const rows = batch.flatMap(([id, { history }]) =>
    history
      .pages()
      .flatMap((page) => entriesOf(page.entries))
      .flatMap((entry) => (entry.at < from.getTime() ? [] : { id, ...entry })),
  );
  await tx.$executeRaw`
    DELETE FROM rating_rows WHERE id = ANY(${batch.map(([id]) => id)}::text[]) AND at >= ${from.getTime()}::bigint`;
  await tx.$executeRaw`
    INSERT INTO rating_rows SELECT * FROM json_populate_recordset(NULL::rating_rows, ${JSON.stringify(rows)}::text::json)`;
};

/** All the work between a result and its ratings. Both ways share the replay, and differ in how they save histories. */
async function time(save: Save, from: Date): Promise<number> {
  const began = performance.now();
  for (const batch of batchesOf(await replay(database, { from, rulings: [], pause: () => Promise.resolve() }))) {
    await prisma.$transaction(async (tx) => {
      await save(tx, batch, from);
      await saveRatings(tx, batch);
    });
  }
  return performance.now() - began;
}

async function compare(gamesAgo: number) {
  const from = new Date(last.endedAt.getTime() - gamesAgo * GAME_EVERY_MS);
  const runs: [number, number][] = [];
  while (runs.length < RUNS) runs.push([await time(saveHistories, from), await time(saveRows, from)]);
  const [pages = 0, rows = 0] = [0, 1].map((way) => runs.map((run) => run[way] ?? 0).sort((a, b) => a - b)[RUNS >> 1]);
  return { 'pages, ms': Math.round(pages), 'rows, ms': Math.round(rows), 'rows / pages': (rows / pages).toFixed(2) };
}

try {
  await prisma.$executeRaw`
    CREATE TABLE rating_rows (id text, at bigint, "gameKey" bigint, value float8, variance float8, change real,
      rounds int, "withPeople" int, PRIMARY KEY (id, at, "gameKey"))`;
  for (const save of [saveHistories, saveRows]) await time(save, new Date(0));
  console.log(
    `${gameCount} rated games among ${playerCount} players, on the ${kind} database. Medians of ${RUNS} runs.`,
  );
  console.table({
    'a game ends': await compare(1),
    'a void 100 games back': await compare(100),
    'a void of the first game': await compare(Number(gameCount)),
  });
} finally {
  await close();
}
