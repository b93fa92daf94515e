import { REAL_WORLD } from '@papayoo/guard';
import { makeMove, openTable, playSeat, seatState, startTestServer } from '@papayoo/testing';
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from 'vitest';

const TURNS =
  'subscription { myTurns { gameId state { seq phase mySeat waitingFor passCount legalCards seats { hand } } } }';
const NEWS = 'subscription { myNews { kind gameId topic } }';

let server, second;
beforeAll(async () => {
  server = await startTestServer();
  second = server.place.url ? await startTestServer({ place: server.place }) : server;
});
afterAll(async () => {
  if (second !== server) await second.close();
  await server.close();
});

/** Through the other server, where there can be two. */
function follow({ token }, query) {
  const socket = second.as(token).socket();
  onTestFinished(() => socket.drop());
  return socket.subscribe(query);
}
const kind = (wanted) => (news) => news.kind === wanted;
const threePeople = () => Promise.all(['Ada', 'Bo', 'Cy'].map((name) => server.guest(name)));

describe('myTurns', () => {
  it('is all that is needed to play several games, and tells each turn once with only its own hand', async () => {
    const ada = await server.guest();
    const games = [await openTable(ada, { seatCount: 8 })];
    const turns = follow(ada, TURNS);
    games.push(await openTable(ada, { seatCount: 8, visibility: 'PRIVATE' }));
    let moves = 0;
    for await (const { gameId, state } of turns) {
      expect(state.seats.filter(({ hand }) => hand !== null)).toHaveLength(1);
      await makeMove(ada, gameId, state);
      if (++moves === 2 * 8) break;
    }
    for (const id of games) expect((await playSeat(ada, id)).receipts).toEqual([]);
  });

  it('tells again what is waiting to a new subscription, and after a pause, but not as others pass', async () => {
    const [ada, bo, cy] = await threePeople();
    const gameId = await openTable(ada, { guests: [bo, cy] });
    const dealt = await follow(ada, TURNS).until(() => true);
    const turns = follow(ada, TURNS);
    expect(await turns.until(() => true)).toEqual(dealt);

    await makeMove(bo, gameId, await seatState(bo, gameId));
    for (const player of [ada, bo, cy])
      await player.query(`mutation { vote(gameId: "${gameId}", proposal: PAUSE, agree: true) { seq } }`);
    const { resumeGame } = await bo.query(`mutation { resumeGame(gameId: "${gameId}") { seq } }`);
    await turns.until(({ state }) => state.seq === resumeGame.seq);
    expect(turns.results.map(({ state }) => state.seq)).toEqual([dealt.state.seq, resumeGame.seq]);
  });

  it.each([TURNS, NEWS])('is for someone signed in', async (query) => {
    await expect(follow(server.anonymous, query).all()).rejects.toMatchObject({ code: 'UNAUTHENTICATED' });
  });
});

describe('myNews', () => {
  it('tells of a start, an end, a rematch and a rename', async () => {
    const [ada, bo] = await threePeople();
    const news = follow(bo, NEWS);
    await news.until(kind('CONNECTED'));
    const gameId = await openTable(ada, { guests: [bo] });
    await news.until(kind('GAME_STARTED'));
    await server.services.games.abandon(gameId, 'BY_ADMIN');
    await news.until(kind('GAME_ENDED'));
    await ada.query(`mutation { rematch(gameId: "${gameId}") { game { id } } }`);
    await news.until(kind('REMATCH_OFFERED'));
    await bo.query('mutation { rename(name: "Bob") { id } }');
    await news.until(({ topic }) => topic === 'account');
    const told = news.results.filter(({ topic }) => topic !== 'seats');
    expect(told.map((each) => each.gameId ?? each.topic)).toEqual([null, gameId, gameId, gameId, 'account']);
  });

  it('tells of an arranged table, and again on reconnecting while it waits for entropy', async () => {
    const ada = await server.guest();
    const news = follow(ada, NEWS);
    await news.until(kind('CONNECTED'));
    const id = REAL_WORLD.random.id();
    const seats = [{ playerId: ada.id }, { bot: 'EASY' }, { bot: 'EASY' }];
    const belongsTo = { kind: 'test', id };
    await server.services.games.arrange({ id, options: {}, seats, entropySeconds: 600, ifAbsent: 'PLAY', belongsTo });
    for (const feed of [news, follow(ada, NEWS)]) expect((await feed.until(kind('TABLE_READY'))).gameId).toBe(id);
  });
});
