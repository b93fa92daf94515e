import { createTournament, startTestServer, tell } from '@papayoo/testing';
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { claim, dispute, note, person, storeGame } from '../moderation/testing/scene';

const FOLLOW = 'subscription ($query: String!, $variables: String) { answer(query: $query, variables: $variables) }';
const DAY_MS = 86_400_000;

let server, second;
let ahead = 0;
beforeAll(async () => {
  const now = () => Date.now() + ahead;
  server = await startTestServer({ now });
  second = server.place.url ? await startTestServer({ place: server.place, now }) : server;
});
afterAll(async () => {
  if (second !== server) await second.close();
  await server.close();
});

/** Through the other server, where there can be two. */
function follow({ token }, query, variables = '{}') {
  const socket = second.as(token).socket();
  onTestFinished(() => socket.drop());
  const feed = socket.subscribe(FOLLOW, { query, variables });
  return { ...feed, saying: (text) => feed.until((answer) => answer.includes(text)).then(JSON.parse) };
}

describe('a followed answer', () => {
  it('comes at once, and again when someone else changes what it depends on', async () => {
    const [ada, bo] = await Promise.all([server.guest('Ada'), server.guest('Bo')]);
    const id = await createTournament(ada);
    const query =
      'query ($id: ID!) { t: tournament(id: $id) { ...Names } } fragment Names on Tournament { entrants { name } }';
    const feed = follow(server.anonymous, query, JSON.stringify({ id }));
    expect(await feed.saying('entrants')).toEqual({ data: { t: { entrants: [] } } });
    await tell(bo, id, 'joinTournament');
    expect(await feed.saying('Bo')).toEqual({ data: { t: { entrants: [{ name: 'Bo' }] } } });
    expect(feed.results).toHaveLength(2);
  });

  it("follows the caller's own commands, though it declares nothing", async () => {
    const [ada, bo] = await Promise.all([server.guest('Ada'), server.guest('Bo')]);
    const feed = follow(ada, '{ blockedPlayers { name } }');
    await feed.saying('[]');
    await ada.query(`mutation { blockPlayer(playerId: "${bo.id}") }`);
    await feed.saying('Bo');
  });

  it('is read again when a time that it names has come', async () => {
    const { dailyDeals } = await server.anonymous.query('{ dailyDeals { id closesAt } }');
    ahead = Date.parse(dailyDeals.closesAt) - Date.now() - 1000;
    onTestFinished(() => void (ahead = 0));
    const feed = follow(server.anonymous, '{ dailyDeals { closesAt } }');
    await feed.saying(new Date(Date.parse(dailyDeals.closesAt) + DAY_MS).toISOString());
  });

  it('tells nobody when something that they may not see has changed, even beside the time', async () => {
    const [ada, bo, eve] = await Promise.all(['Ada', 'Bo', 'Eve'].map((name) => person(server, name)));
    const judge = await person(server, 'Judge', 'MODERATOR');
    const id = await storeGame(server, [ada, bo]);
    await dispute(ada, id);
    await claim(judge, id);
    const query = `{ case(gameId: "${id}") { entries { text } } service { now } }`;
    const [party, stranger, staff] = [ada, eve, judge].map((who) => follow(who, query));
    await Promise.all([party, stranger, staff].map((feed) => feed.saying('now')));
    // By the second note's answer, the others have long been read for the first.
    for (const text of ['A first note', 'A second note']) {
      await note(judge, id, text);
      await staff.saying(text);
    }
    expect([party.results.length, stranger.results.length]).toEqual([1, 1]);
  });

  it('becomes a refusal when the role that gave it is lost', async () => {
    const judge = await person(server, 'Judge', 'MODERATOR');
    const feed = follow(judge, '{ cases { nodes { id } } }');
    await feed.saying('nodes');
    await server.admin.query(`mutation { setRole(playerId: "${judge.id}", role: PLAYER) { id } }`);
    expect(await feed.saying('errors')).toMatchObject({ data: null, errors: [{ extensions: { code: 'FORBIDDEN' } }] });
  });

  it('is never read if it is too costly to repeat', async () => {
    const ada = await server.guest();
    expect(await follow(ada, '{ myRecords { nodes { text } } }').all()).toEqual([]);
  });

  it.each([
    ['mutation { signOut }', '{}', 'this is a mutation'],
    ['{ nothing }', '{}', 'Cannot query field "nothing"'],
    ['{ me { id } }', '[1', 'must be a JSON object'],
  ])('refuses %s with %s', async (query, variables, message) => {
    await expect(follow(await server.guest(), query, variables).all()).rejects.toThrow(message);
  });
});
