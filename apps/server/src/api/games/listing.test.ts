import { openTable, playGame, startTestServer } from '@papayoo/testing';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';

const LIST = `query ($filter: GameFilter, $first: Int! = 20, $after: String) {
  games(filter: $filter, first: $first, after: $after) { nodes { id } pageInfo { hasNextPage endCursor } } }`;

describe('lists of games', () => {
  let server, ada, ben, games;
  beforeAll(async () => {
    server = await startTestServer();
    [ada, ben] = [await server.guest('Ada'), await server.guest('Ben')];
    games = {
      finished: await playGame(ada, { seatCount: 4 }),
      open: await openTable(ben, { seatCount: 5, bots: 0 }),
      running: await openTable(ada, { guests: [ben] }),
      unlisted: await openTable(ada, { guests: [ben], visibility: 'UNLISTED' }),
      secret: await openTable(ada, { visibility: 'PRIVATE' }),
    };
  });
  afterAll(() => server.close());

  async function listed(viewer, filter) {
    const { nodes } = (await viewer.query(LIST, { filter })).games;
    return nodes.map(({ id }) => Object.keys(games).find((name) => games[name] === id));
  }

  it('show public games, newest first, and the others only to those seated in them', async () => {
    expect(await listed(ada)).toEqual(['running', 'open', 'finished']);
    expect(await listed(server.admin, { playerId: ada.id })).toEqual(['running', 'finished']);
    expect(await listed(ben, { playerId: ada.id })).toEqual(['unlisted', 'running', 'finished']);
    expect(await listed(ada, { mine: true })).toEqual(['secret', 'unlisted', 'running', 'finished']);
    expect(await listed(ada, { mine: true, playerId: ben.id })).toEqual(['unlisted', 'running']);
  });

  it('filter by status, size, date and outcome', async () => {
    expect(await listed(ada, { status: ['OPEN', 'FINISHED'] })).toEqual(['open', 'finished']);
    expect(await listed(ada, { seatCount: 5 })).toEqual(['open']);
    const { game } = await ada.query(`{ game(id: "${games.open}") { createdAt } }`);
    expect(await listed(ada, { to: game.createdAt })).toEqual(['finished']);
    expect(await listed(ada, { from: game.createdAt, to: '9999-12-31T00:00:00Z' })).toEqual(['running', 'open']);
    const { state } = (await ada.query(`{ game(id: "${games.finished}") { state { winners } } }`)).game;
    const [hers, other] = state.winners.includes(1) ? ['WON', 'LOST'] : ['LOST', 'WON'];
    expect(await listed(ben, { playerId: ada.id, outcome: hers })).toEqual(['finished']);
    expect(await listed(ada, { mine: true, outcome: other })).toEqual([]);
  });

  it('order by the end, and leave out the games that have none', async () => {
    const cy = await server.guest('Cy');
    const open = () => openTable(cy, { visibility: 'UNLISTED' });
    const ids = [await open(), await open(), await open(), await open()];
    const ending = [ids[1], ids[2], ids[0]];
    for (const id of ending) {
      const before = Date.now();
      await expect.poll(() => Date.now()).toBeGreaterThan(before);
      await server.services.games.abandon(id, 'BY_ADMIN');
    }
    const BY_END = LIST.replace('games(', 'games(orderBy: ENDED, ');
    const { games: first } = await cy.query(BY_END, { filter: { mine: true }, first: 2 });
    const { games: rest } = await cy.query(BY_END, { filter: { mine: true }, after: first.pageInfo.endCursor });
    expect([...first.nodes, ...rest.nodes].map(({ id }) => id)).toEqual(ending.toReversed());
    expect((await cy.query(BY_END)).games.nodes).toEqual([{ id: games.finished }]);
  });

  it('page by cursor, whatever is created meanwhile', async () => {
    const first = (await ada.query(LIST, { first: 2 })).games;
    const lobby = server.anonymous.socket().subscribe('subscription { lobby { open { id } running { id } } }');
    await lobby.until(({ open }) => open.length === 1);
    const newest = await openTable(await server.guest(), { bots: 0 });
    const second = (await ada.query(LIST, { first: 2, after: first.pageInfo.endCursor })).games;
    expect(second).toEqual({ nodes: [{ id: games.finished }], pageInfo: { hasNextPage: false, endCursor: null } });
    expect(await lobby.until(({ open }) => open.length === 2)).toEqual({
      open: [{ id: newest }, { id: games.open }],
      running: [{ id: games.running }],
    });
  });

  it('refuse what cannot be listed', async () => {
    const code = (variables) => server.anonymous.codeOf(LIST, variables);
    expect(await code({ after: 'nonsense' })).toBe('BAD_USER_INPUT');
    expect(await code({ first: 0 })).toBe('BAD_USER_INPUT');
    expect(await code({ first: 101 })).toBe('LIMIT_EXCEEDED');
    expect(await code({ filter: { outcome: 'WON' } })).toBe('BAD_USER_INPUT');
    expect(await code({ filter: { mine: true } })).toBe('UNAUTHENTICATED');
  });

  it('give a profile whose figures are those of the events, with left games apart', async () => {
    const cleo = await server.guest('Cléo');
    const id = await playGame(cleo, { seatCount: 5, rounds: 2 });
    await playGame(cleo, { seatCount: 8, eightSeatDeck: 'WITHOUT_SEVENS' });
    const left = await openTable(cleo);
    await cleo.query(`mutation { leaveGame(gameId: "${left}") { seq } }`);
    await cleo.socket().subscribe(`subscription { gameEvents(gameId: "${left}") { seq } }`).all();

    const { events } = (
      await cleo.query(`{ game(id: "${id}") { events { ... on TrickWon { seat points state { papayoo lastTrick { plays { card } } } }
        ... on RoundScored { pointsBySeat } ... on GameFinished { totals winners } } } }`)
    ).game;
    const taken = events.filter((event) => event.seat === 1).map((event) => event.state);
    const cards = taken.flatMap(({ lastTrick, papayoo }) =>
      lastTrick.plays.map(({ card }) => (card === papayoo ? '!' : card[0])),
    );
    const { totals, winners } = events.at(-1);
    const { profile } = await server.anonymous.query(`{ profile(playerId: "${cleo.id}") { leftGames { games }
      statistics { games wins rounds pointsPerRound parPerRound tricks payoos papayoos cleanRounds } } }`);
    expect(profile).toEqual({
      leftGames: { games: 1 },
      statistics: {
        games: 1,
        wins: winners.includes(1) ? 1 : 0,
        rounds: 2,
        pointsPerRound: totals[0] / 2,
        parPerRound: 50,
        tricks: taken.length,
        payoos: cards.filter((mark) => mark === 'P').length,
        papayoos: cards.filter((mark) => mark === '!').length,
        cleanRounds: events.filter((event) => event.pointsBySeat?.[0] === 0).length,
      },
    });
  });
});
