import { addEntrants, createTournament, playSeat, readTournament, startTestServer, tell } from '@papayoo/testing';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { ask, claim, dispute, outcomeOf, person, storeGame } from './api/moderation/testing/scene';

const PATIENT = { timeout: 60_000 };
const ONLINE = { tableSize: 3, turnSeconds: 600, arrivalSeconds: 600 };
const TABLES = '{ status sittings { tables { damaged voided over progress { round } } } }';

let server, olga, people;
/** Every stream that a test has damaged, as `kind id`. */
const damaged = [];
beforeAll(async () => {
  // Its one connection is where a note written from inside a transaction could hang.
  server = await startTestServer({ database: 'embedded' });
  olga = await server.guest('Olga');
  people = await Promise.all(['Ada', 'Béa', 'Cy', 'Dan', 'Eve', 'Flo'].map((name) => server.guest(name)));
});
afterAll(() => server.close());

async function loseEvent(kind, id, seq) {
  const column = { case: 'game_id', 'deal set': 'set_id' }[kind] ?? `${kind}_id`;
  const { prisma } = server.services.database;
  const [, lost] = await prisma.$transaction([
    prisma.$executeRaw`SET LOCAL session_replication_role = replica`,
    prisma.$executeRawUnsafe(`DELETE FROM ${kind.replace(' ', '_')}_events WHERE ${column} = $1 AND seq = $2`, id, seq),
  ]);
  expect(lost).toBe(1);
  damaged.push(`${kind} ${id}`);
}

const playersAt = ({ entrants }) => entrants.map(({ player }) => people.find(({ id }) => id === player.id));
const play = (table) => Promise.all(playersAt(table).map((player) => playSeat(player, table.gameId)));
const statusOf = (id) => expect.poll(async () => (await readTournament(olga, id)).status, PATIENT);

async function started(input) {
  const id = await createTournament(olga, { ...ONLINE, ...input });
  for (const player of people) await tell(player, id, 'joinTournament');
  const { tables } = (await tell(olga, id, 'startSitting')).sittings[0];
  for (const table of tables) {
    for (const player of playersAt(table))
      await player.query(`mutation { addEntropy(gameId: "${table.gameId}", entropy: "${player.id}") { seq } }`);
  }
  return { id, tables };
}

it('lets the organiser or an admin go on without a damaged table, while a damaged tournament holds up no other', async () => {
  const [broken, { id, tables }] = [await started({ sameDeals: true }), await started()];
  expect(await outcomeOf(tell(olga, id, 'orderTable', 'table: 1, order: SET_ASIDE'))).toBe('BAD_USER_INPUT');
  await loseEvent('tournament', broken.id, 1);
  for (const { gameId } of tables) await loseEvent('game', gameId, 3);
  await server.restart();
  expect((await readTournament(olga, id, TABLES)).sittings[0].tables).toEqual(
    Array(2).fill({ damaged: true, voided: false, over: false, progress: null }),
  );
  expect(await outcomeOf(readTournament(olga, broken.id))).toBe('STREAM_DAMAGED');

  const isOpen = async ({ gameId }) => (await ask(olga, `{ game(id: "${gameId}") { id } }`)) !== null;
  await play(broken.tables[0]);
  expect(await isOpen(broken.tables[0])).toBe(false);
  await play(broken.tables[1]);
  expect(await isOpen(broken.tables[0])).toBe(true);

  expect(await outcomeOf(tell(people[0], id, 'orderTable', 'table: 1, order: SET_ASIDE'))).toBe('NOT_ORGANISER');
  const setAside = () =>
    tell(olga, id, 'orderTable', 'table: 1, order: SET_ASIDE, commandId: "set-aside-the-first-table"');
  await setAside();
  await server.admin.query(`mutation { cancelTable(gameId: "${tables[1].gameId}") }`);
  await statusOf(id).toBe('BETWEEN_SITTINGS');
  expect((await readTournament(olga, id, TABLES)).sittings[0].tables).toMatchObject(
    Array(2).fill({ damaged: true, voided: true, over: true }),
  );
  expect(await server.services.games.openGamesOf(people[0].id)).toEqual([]);
  expect((await setAside()).status).toBe('BETWEEN_SITTINGS');
  const { status, sittings } = await tell(olga, id, 'startSitting');
  expect(status).toBe('PLAYING');
  await setAside();
  const [next] = sittings[1].tables;
  expect(await ask(playersAt(next)[0], `{ game(id: "${next.gameId}") { status } }`)).toEqual({ status: 'OPEN' });
  expect(await ask(people[0], '{ myTournaments { id } }')).toEqual([{ id }]);
});

it('keeps lists, seasons, sheets and erasure going around damaged streams', async () => {
  const [ivy, mo] = [await server.guest('Ivy'), await person(server, 'Mo', 'MODERATOR')];
  const season = () => ask(ivy, 'mutation { createSeason(name: "Hiver") { id } }');
  const [sound, lost] = [await season(), await season()];
  const evening = async ({ id: seasonId }) => {
    const id = await createTournament(ivy, { inPerson: true, tableSize: 3, seasonId });
    await addEntrants(ivy, id, ['A', 'B', 'C', 'D', 'E', 'F']);
    await tell(ivy, id, 'joinTournament', 'entrant: 1');
    return { id, tables: (await tell(ivy, id, 'startSitting')).sittings[0].tables };
  };
  const [holed, orphan] = [await evening(sound), await evening(lost)];
  const [kept, gone] = [await storeGame(server, [ivy]), await storeGame(server, [ivy])];
  for (const gameId of [kept, gone]) await dispute(ivy, gameId).then(() => claim(mo, gameId));
  const challenge = await ask(ivy, 'mutation { createChallenge { id } }');

  await loseEvent('tournament', holed.id, 4);
  await loseEvent('group', lost.id, 1);
  await loseEvent('sheet', orphan.tables[0].sheetId, 1);
  await loseEvent('case', gone, 1);
  await loseEvent('deal set', challenge.id, 1);
  await server.restart();

  // A season reads no evening's log, so it learns of the damage from whoever meets it.
  expect(await ivy.codeOf(`{ tournament(id: "${holed.id}") { id } }`)).toBe('GAME_CORRUPT');
  const lists = `{ mySeasons { id } myTournaments { id } myChallenges { id } myCases { nodes { id } }
    season(id: "${sound.id}") { damagedTournamentIds tournaments { id } standings { name } }
    tournament(id: "${orphan.id}") { season { id } } scoreSheet(id: "${holed.tables[0].sheetId}") { role } }`;
  expect(await ivy.query(lists)).toEqual({
    mySeasons: [sound],
    myTournaments: [{ id: orphan.id }],
    myChallenges: [challenge],
    myCases: { nodes: [{ id: kept }] },
    season: { damagedTournamentIds: [holed.id], tournaments: [], standings: [] },
    tournament: { season: null },
    scoreSheet: { role: 'READER' },
  });
  expect((await tell(ivy, orphan.id, 'endSitting', 'number: 1')).status).toBe('BETWEEN_SITTINGS');

  for (const leaving of [ivy, mo]) await leaving.query('mutation { eraseAccount }');
  const { prisma } = server.services.database;
  expect(await prisma.tournamentText.count({ where: { tournamentId: holed.id } })).toBe(0);
  expect(await prisma.groupMember.count({ where: { playerId: ivy.id } })).toBe(0);
});

it('runs a rebuild and an audit to their end, and names every damaged stream and no other', async () => {
  const { services } = server;
  await services.database.prisma.damagedStream.deleteMany();
  await services.rebuild();
  expect((await services.damaged()).map(({ kind, id }) => `${kind} ${id}`).sort()).toEqual(damaged.toSorted());
  const faulty = new Set();
  for await (const line of services.audit({ fault: (id) => faulty.add(id), progress: () => undefined })) {
    expect(line).not.toBe('');
  }
  expect([...faulty].sort()).toEqual(damaged.map((name) => name.split(' ').at(-1)).sort());
});
