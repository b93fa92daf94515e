import { createTournament, openTable, playSeat, seatState, startTestServer, tell } from '@papayoo/testing';
import { afterAll, beforeAll, expect, it } from 'vitest';
import * as scene from './testing/scene';

const { ask, auditOf, caseOf, claim, dispute, gameOf, note, outcomeOf, person, rule } = scene;

let server, max;
beforeAll(async () => {
  server = await startTestServer();
  max = await person(server, 'Max', 'MODERATOR');
});
afterAll(() => server.close());

const queueOf = async (staff) => (await ask(staff, '{ cases { nodes { id } } }')).nodes.map(({ id }) => id);

/** What a member of staff gets from every way into a case. */
const powersOf = async (staff, id) => ({
  listed: (await queueOf(staff)).includes(id),
  read: (await caseOf(staff, id))?.viewedAs === 'STAFF',
  note: await outcomeOf(note(staff, id, 'A note.')),
  claim: await outcomeOf(claim(staff, id)),
  audit: await outcomeOf(auditOf(staff, id, 'gameId')),
});
const NONE = { listed: false, read: false, note: 'SITS_IN_GAME', claim: 'SITS_IN_GAME', audit: 'SITS_IN_GAME' };
const ALL = { listed: true, read: true, note: 'OK', claim: 'OK', audit: 'OK' };

it('keeps a case from those who play the same deals at another table, and from the organiser', async () => {
  const olga = await person(server, 'Olga', 'MODERATOR');
  const people = await Promise.all([1, 2, 3, 4, 5, 6].map((number) => person(server, `Player ${number}`)));
  const settings = { sittings: 1, tableSize: 3, turnSeconds: 600, arrivalSeconds: 600, sameDeals: true };
  const evening = await createTournament(olga, settings);
  for (const each of people) await tell(each, evening, 'joinTournament');
  const { tables } = (await tell(olga, evening, 'startSitting')).sittings[0];
  const [[ada], [eve]] = tables.map(({ entrants }) =>
    entrants.map(({ player }) => people.find(({ id }) => id === player.id)),
  );
  const id = tables[0].gameId;
  for (const { player } of tables[0].entrants) {
    const seated = people.find((each) => each.id === player.id);
    await ask(seated, `mutation { addEntropy(gameId: "${id}", entropy: "${seated.id}") { seq } }`);
  }
  await ask(server.admin, `mutation { setRole(playerId: "${eve.id}", role: ADMIN) { id } }`);
  await dispute(ada, id);

  expect([await powersOf(eve, id), await powersOf(olga, id), await powersOf(max, id)]).toEqual([NONE, NONE, ALL]);
  expect(await Promise.all([eve, olga, max].map((staff) => ask(staff, '{ waitingCases }')))).toEqual([0, 0, 1]);
  expect(await gameOf(eve, id, 'id')).toBeNull();
  expect(await ask(eve, `{ staffLog(filter: { gameId: "${id}" }) { nodes { action } } }`)).toEqual({ nodes: [] });
  expect(await outcomeOf(ask(eve, `mutation { createResetLink(playerId: "${ada.id}") { code } }`))).toBe(
    'SITS_IN_GAME',
  );

  // The case that Eve may not see takes no place on her page.
  const other = await scene.storeGame(server, [ada]);
  await dispute(ada, other);
  expect(await ask(eve, '{ cases(first: 1) { nodes { id } pageInfo { endCursor } } }')).toEqual({
    nodes: [{ id: other }],
    pageInfo: { endCursor: null },
  });
  expect(await ask(server.admin, '{ unfinishedTables { nodes { belongsTo { kind } players { id } } } }')).toEqual({
    nodes: expect.arrayContaining(
      tables.map(({ entrants }) => ({
        belongsTo: { kind: 'tournament' },
        players: entrants.map(({ player: { id } }) => ({ id })),
      })),
    ),
  });
});

it("takes a case from a moderator who is given a bot's seat, and lets a ruling reach them there", async () => {
  const [ada, mia] = [await person(server, 'Ada'), await person(server, 'Mia', 'MODERATOR')];
  const id = await openTable(ada, { rounds: 2 });
  await dispute(ada, id, { accusedSeats: [2] });
  expect(await powersOf(mia, id)).toEqual(ALL);
  await ask(mia, `mutation { askForSeat(gameId: "${id}") }`);
  await ask(ada, `mutation { giveSeat(gameId: "${id}", seat: 2, playerId: "${mia.id}") { seq } }`);

  expect((await seatState(mia, id)).seats.filter(({ hand }) => hand !== null)).toEqual([]);
  expect(await caseOf(max, id)).toMatchObject({ claim: null, mayClaim: true });
  expect(await powersOf(mia, id)).toEqual(NONE);

  const playing = playSeat(ada, id);
  await expect.poll(async () => (await seatState(mia, id)).round, { timeout: 60_000 }).toBe(2);
  await Promise.all([playing, playSeat(mia, id)]);
  expect([await powersOf(mia, id), await powersOf(max, id)]).toEqual([NONE, ALL]);
  await rule(max, id, { measures: [{ kind: 'WARN', seat: 2 }] });
  expect(await caseOf(mia, id)).toMatchObject({ viewedAs: 'PARTY', entries: [{ kind: 'RULING' }] });
});

it('keeps a report on chat from a moderator who sits at that table', async () => {
  const [ada, bob] = [await person(server, 'Ada'), await person(server, 'Bob')];
  const mia = await person(server, 'Mia', 'MODERATOR');
  const gameId = await scene.storeGame(server, [ada, bob, mia]);
  await ask(bob, `mutation { sendChat(gameId: "${gameId}", text: "Fool") { number } }`);
  const input = `{ kind: CHAT, gameId: "${gameId}", playerId: "${bob.id}", text: "Rude." }`;
  const { id } = await ask(ada, `mutation { report(input: ${input}) { id } }`);
  expect([await powersOf(mia, id), await powersOf(max, id)]).toEqual([NONE, { ...ALL, audit: 'BAD_USER_INPUT' }]);
});
