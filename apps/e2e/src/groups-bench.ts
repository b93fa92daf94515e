// Measures what it costs to read a group's figures and a long season, on the embedded database. All times are the processor's.
import { setImmediate as nextTurn } from 'node:timers/promises';
import { addEntrants, createTournament, startTestServer, tell } from '@papayoo/testing';
/* eslint-disable @nx/enforce-module-boundaries -- Playing 10,000 games would take an hour, so made-up results are counted. */
import { groupStream } from '../../../libs/groups/src/group';
import { markStale } from '../../../libs/groups/src/stale';
import { recount } from '../../../libs/groups/src/tally/counting';
/* eslint-enable @nx/enforce-module-boundaries */

const FIVE_YEARS_MS = 5 * 365 * 86_400_000;

const server = await startTestServer({ database: 'embedded', rateLimit: false });
const { prisma } = server.services.database;
const olga = await server.guest('Olga');
const make = async (mutation: string) =>
  (await olga.query<{ made: { id: string } }>(`mutation { made: ${mutation} { id } }`)).made.id;

function usedMs(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

/** The time that a query takes, and the longest for which it keeps the event loop from turning. */
async function measure(query: string) {
  const asking = { isDone: false };
  const start = usedMs();
  const answer = olga.query(query).finally(() => (asking.isDone = true));
  let [heldMs, last] = [0, start];
  while (!asking.isDone) {
    await nextTurn();
    [heldMs, last] = [Math.max(heldMs, usedMs() - last), usedMs()];
  }
  await answer;
  return { ms: usedMs() - start, heldMs };
}

const median = (values: number[]) => (values.sort((a, b) => a - b)[values.length >> 1] ?? 0).toFixed(1);

/** Twelve people, at tables of four, evenly over five years. */
async function groupWith(games: number): Promise<string> {
  const groupId = await make('createGroup(name: "Club")');
  await make(`addRosterLines(groupId: "${groupId}", names: ${JSON.stringify('ABCDEFGHIJK'.split(''))})`);
  const group = await groupStream.read(prisma, groupId);
  for (let from = 0; from < games; from += 20) {
    const tables = Array.from({ length: 20 }, (_, index) => from + index).map((game) => ({
      tableId: `game-${game}`,
      source: 'ONLINE' as const,
      at: new Date(Date.now() - (FIVE_YEARS_MS * game) / games),
      seats: [1, 2, 3, 4].map((place) => {
        const line = 1 + ((game + place * (1 + (game % 3))) % 12);
        return { place, line, rounds: 1, parts: (place - 2.5) * (game % 97), won: place === 1, worstRound: game % 250 };
      }),
    }));
    await prisma.$transaction((tx) => recount({ tx, groupId, group }, { kind: 'GAME', id: `from-${from}` }, tables));
  }
  return groupId;
}

const since = (days: number) => `(from: "${new Date(Date.now() - days * 86_400_000).toISOString()}")`;
const tallies = ['', since(30), since(365)].map((args, index) => `t${index}: tally${args} { name games againstPar }`);
const FIGURES = `${tallies.join(' ')} records { value } headToHead(line: 1) { games }`;
const sizes = [];
for (const games of [100, 10_000]) sizes.push({ games, id: await groupWith(games), times: [] as number[] });
for (let run = 0; run < 41; run++) {
  for (const { id, times } of sizes) times.push((await measure(`{ group(id: "${id}") { ${FIGURES} } }`)).ms);
}
for (const { games, times } of sizes) console.log(`The figures of a group of ${games} games: ${median(times)} ms`);

// One evening of 200 is played, and its log is copied 59 times.
const seasonId = await make('createSeason(name: "Winter")');
const plan = { seasonId, inPerson: true, sittings: 1, tableSize: 8, seating: 'BY_STANDINGS' };
const played = await createTournament(olga, plan);
await addEntrants(
  olga,
  played,
  Array.from({ length: 200 }, (_, index) => `Player ${index}`),
);
const { sittings } = (await tell(olga, played, 'startSitting')) as { sittings: [{ tables: { sheetId: string }[] }] };
for (const { sheetId } of sittings[0].tables) {
  await make(`recordRound(sheetId: "${sheetId}", round: 1, points: [0, 5, 10, 20, 30, 40, 60, 85])`);
}
for (let copy = 1; copy < 60; copy++) {
  const id = `copy-${copy}`;
  await prisma.$transaction(async (tx) => {
    for (const [table, key] of [
      ['tournament_events', 'tournament_id'],
      ['tournament_texts', 'tournament_id'],
      ['tournaments', 'id'],
    ] as const) {
      const copied = `jsonb_populate_record(original, jsonb_build_object('${key}', $1::text))`;
      await tx.$executeRawUnsafe(
        `INSERT INTO ${table} SELECT made.* FROM ${table} original, ${copied} made WHERE original.${key} = $2`,
        id,
        played,
      );
    }
    await markStale(tx, seasonId, [{ kind: 'EVENING', id, at: new Date() }]);
  });
}
const SEASON = `{ season(id: "${seasonId}") { tournaments { name status } standings { name againstPar byEvening } } }`;
const first = await measure(SEASON);
console.log(
  `A season of 60 evenings of 200, as after an upgrade: ${first.ms.toFixed()} ms, ${first.heldMs.toFixed()} ms at a stretch`,
);
const reads = [];
for (let run = 0; run < 11; run++) reads.push(await measure(SEASON));
console.log(
  `Afterwards: ${median(reads.map(({ ms }) => ms))} ms, ${median(reads.map(({ heldMs }) => heldMs))} ms at a stretch`,
);
await server.close();
