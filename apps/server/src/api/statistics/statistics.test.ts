import { openTable, playSeat, startTestServer } from '@papayoo/testing';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { ask, person, storeGame } from '../testing/scene';

let server;
beforeAll(async () => void (server = await startTestServer()));
afterAll(() => server.close());

const FIELDS = 'statistics { games points } leftGames { games } against { opponents statistics { games } }';
const profileOf = ({ id }) => ask(server.anonymous, `{ profile(playerId: "${id}") { ${FIELDS} } }`);

it.each([
  ['just before the last card', 1, 1],
  ['after a few cards', 15, 0],
])('a game left %s counts for whoever made half of the moves', async (_, cardsLeft, counted) => {
  const player = await server.guest();
  const id = await openTable(player);
  await playSeat(
    player,
    id,
    ({ phase, seats, mySeat }) => phase === 'PLAYING' && seats[mySeat - 1].hand.length <= cardsLeft,
  );
  await player.query(`mutation { leaveGame(gameId: "${id}") { seq } }`);
  await player.socket().subscribe(`subscription { gameEvents(gameId: "${id}") { seq } }`).all();
  expect(await profileOf(player)).toMatchObject({ statistics: { games: counted }, leftGames: { games: 1 - counted } });
});

it('keeps games against people apart from those against bots, and a rebuild mends the totals', async () => {
  const [ada, bob, cleo] = await Promise.all(['Ada', 'Bob', 'Cleo'].map((name) => person(server, name)));
  for (const people of [[ada], [ada], [ada, bob], [ada, bob, cleo]]) await storeGame(server, people);
  const profile = await profileOf(ada);
  expect(profile.against.map(({ opponents, statistics }) => [opponents, statistics.games])).toEqual([
    ['PEOPLE', 1],
    ['PEOPLE_AND_BOTS', 1],
    ['EASY_BOTS', 2],
  ]);

  const { statistics, database } = server.services;
  expect(await statistics.miscounted()).toEqual([]);
  await database.prisma.playerTotal.deleteMany({ where: { playerId: ada.id, heading: 'PEOPLE' } });
  expect(await statistics.miscounted()).toEqual([ada.id]);
  await statistics.rebuild();
  expect(await profileOf(ada)).toEqual(profile);
});
