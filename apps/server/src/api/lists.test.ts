import { createTournament, startTestServer, tell } from '@papayoo/testing';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { ask, person } from './testing/scene';

let server;
beforeAll(async () => (server = await startTestServer()));
afterAll(() => server.close());

/** Reads a list two at a time, and requires what one long page gives. */
async function expectPaged(client, field, args, length) {
  const page = (first, after) =>
    ask(client, `query ($after: ID) { ${field}(${args} first: ${first}, after: $after) { id } }`, { after });
  const items = [];
  for (let last = await page(2); last.length > 0; last = await page(2, last.at(-1).id)) items.push(...last);
  expect([items.length, items]).toEqual([length, await page(100)]);
}

it('gives a search to its end, with the exact matches first', async () => {
  for (const [index, name] of ['Zoe', 'Zoe', 'Zoeline', 'Zoeline', 'Zoeline', 'Bob', 'Al'].entries()) {
    const handle = { 0: 'first', 3: 'third', 5: 'zoe', 6: 'zoetrope' }[index];
    const guest = await server.guest(name);
    if (handle)
      await guest.query(`mutation { register(handle: "${handle}", password: "a long password") { __typename } }`);
  }
  await expectPaged(server.anonymous, 'players', 'search: "zoe",', 7);
  const [best, ...others] = await ask(server.anonymous, '{ players(search: "zoe", first: 3) { name } }');
  expect([best, others]).toEqual([{ name: 'Bob' }, [{ name: 'Zoe' }, { name: 'Zoe' }]]);
});

it('gives the site’s log to its end', async () => {
  const admin = await person(server, 'Root', 'ADMIN');
  const { commit, record } = server.services.site.log;
  for (const subject of 'abcde') await commit((tx) => record(tx, admin.id, 'LINK_MADE', subject));
  await expectPaged(admin, 'siteLog', '', 5);
});

it('gives a person’s tournaments to their end', async () => {
  const ada = await server.guest();
  for (let count = 0; count < 3; count++) await createTournament(ada);
  await expectPaged(ada, 'myTournaments', '', 3);
});

it.each([false, true])('gives a tournament’s games, but not on deals that are still secret (%s)', async (sameDeals) => {
  const players = await Promise.all(['Ada', 'Bo', 'Cy', 'Di', 'Ed', 'Flo'].map((name) => server.guest(name)));
  const id = await createTournament(players[0], { tableSize: 6, sameDeals });
  for (const player of players) await tell(player, id, 'joinTournament');
  await tell(players[0], id, 'startSitting');
  const QUERY = `{ tournament(id: "${id}") { sittings { tables { gameId game { id belongsTo { kind } } } } }
    games(filter: { tournamentId: "${id}" }) { nodes { id belongsTo { kind } } } }`;
  async function seenBy(client) {
    const { tournament, games } = await client.query(QUERY);
    return { ...tournament.sittings[0].tables[0], listed: games.nodes };
  }
  await expect.poll(async () => (await seenBy(players[1])).gameId, { timeout: 30_000 }).not.toBeNull();

  const own = await seenBy(players[1]);
  const game = { id: own.gameId, belongsTo: { kind: 'tournament' } };
  expect(own).toEqual({ gameId: game.id, game, listed: [game] });
  expect(await seenBy(server.anonymous)).toEqual(sameDeals ? { ...own, game: null, listed: [] } : own);
});
