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

  const { prisma } = server.services.database;
  await prisma.countedSeat.updateMany({ where: { playerId: ada.id, heading: 'PEOPLE' }, data: { month: '2020-01' } });
  const monthsOf = async (args) => {
    const page = `months(${args}) { nodes { month statistics { games points } } pageInfo { endCursor } }`;
    return (await ask(server.anonymous, `{ profile(playerId: "${ada.id}") { ${page} } }`)).months;
  };
  const latest = await monthsOf('first: 1');
  const earlier = await monthsOf(`after: "${latest.pageInfo.endCursor}"`);
  expect(earlier).toMatchObject({
    nodes: [{ month: '2020-01', statistics: { games: 1 } }],
    pageInfo: { endCursor: null },
  });
  expect(latest.nodes[0].statistics.points + earlier.nodes[0].statistics.points).toBe(profile.statistics.points);
  expect((await monthsOf('opponents: EASY_BOTS')).nodes).toMatchObject([{ statistics: { games: 2 } }]);

  const { statistics, database } = server.services;
  expect(await statistics.miscounted()).toEqual([]);
  await database.prisma.playerTotal.deleteMany({ where: { playerId: ada.id, heading: 'PEOPLE' } });
  expect(await statistics.miscounted()).toEqual([ada.id]);
  await statistics.rebuild();
  expect(await profileOf(ada)).toEqual(profile);
});
