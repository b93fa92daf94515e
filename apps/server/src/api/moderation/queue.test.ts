import { LIMITS } from '@papayoo/guard';
import { startTestServer } from '@papayoo/testing';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import * as scene from './testing/scene';

const { appeal, ask, caseOf, claim, decideAppeal, dispute, note, outcomeOf, person, settle, storeGame, write } = scene;
const DAY = 86_400_000;

let server, mia, ada, bob;
let ahead = 0;
beforeAll(async () => {
  server = await startTestServer({ now: () => Date.now() + ahead });
  [mia, ada, bob] = [
    await person(server, 'Mia', 'MODERATOR'),
    await person(server, 'Ada'),
    await person(server, 'Bob'),
  ];
});
afterAll(() => server.close());

async function disputed(people, input) {
  const id = await storeGame(server, people);
  await dispute(people[0], id, input);
  return id;
}

const pageOf = (who, variables) =>
  ask(
    who,
    `query ($filter: CaseFilter, $first: Int! = 20, $after: String) {
      cases(filter: $filter, first: $first, after: $after) { nodes { id } pageInfo { endCursor } } }`,
    variables,
  );

describe('the queue', () => {
  let first, second, third, opened;
  beforeAll(async () => {
    first = await disputed([ada]);
    ahead += DAY;
    opened = new Date(Date.now() + ahead).toISOString();
    second = await disputed([bob, await person(server, 'Élo%ïse')], { reason: 'IN_LEAGUE' });
    ahead += 1000;
    third = await disputed([ada, bob]);
    await disputed([ada, mia]);
    await settle(mia, first, { kind: 'DISMISS' });
    await claim(mia, third);
  });

  it("filters and searches, and leaves out the reader's own games", async () => {
    const expectations = [
      [{}, [first, second, third]],
      [{ newestFirst: true }, [third, second, first]],
      [{ status: ['OPEN', 'APPEALED'] }, [second, third]],
      [{ status: ['CLOSED'] }, [first]],
      [{ status: [] }, []],
      [{ reason: 'IN_LEAGUE' }, [second]],
      [{ claim: 'MINE' }, [third]],
      [{ claim: 'OTHERS' }, []],
      [{ claim: 'UNCLAIMED', status: ['OPEN'] }, [second]],
      [{ playerId: ada.id }, [first, third]],
      [{ gameId: second }, [second]],
      [{ search: 'élo%Ï' }, [second]],
      [{ search: ` ${third} ` }, [third]],
      [{ search: "'; --" }, []],
      [{ from: opened }, [second, third]],
      [{ to: opened, from: '0000-01-01T00:00:00Z' }, [first]],
    ];
    for (const [filter, ids] of expectations) {
      expect([filter, (await pageOf(mia, { filter })).nodes.map(({ id }) => id)]).toEqual([filter, ids]);
    }
  });

  it('pages in both directions', async () => {
    for (const [newestFirst, last] of [
      [false, third],
      [true, first],
    ]) {
      const { pageInfo } = await pageOf(mia, { first: 2, filter: { newestFirst } });
      const rest = await pageOf(mia, { first: 2, after: pageInfo.endCursor, filter: { newestFirst } });
      expect(rest).toEqual({ nodes: [{ id: last }], pageInfo: { endCursor: null } });
    }
    expect(await outcomeOf(pageOf(mia, { after: 'nonsense' }))).toBe('BAD_USER_INPUT');
  });

  it("is a player's own list too, of only the cases that they are party to", async () => {
    const mine = (who, args) => ask(who, `{ myCases(${args}) { nodes { id } pageInfo { endCursor } } }`);
    const { pageInfo } = await mine(ada, 'first: 2');
    expect((await mine(ada, `after: "${pageInfo.endCursor}"`)).nodes).toEqual([{ id: first }]);
    expect((await mine(bob, 'first: 9')).nodes).toEqual([{ id: second }]);
  });

  it('lets a claim lapse after half an hour', async () => {
    ahead += 30 * 60_000;
    expect(await caseOf(mia, third)).toMatchObject({ claim: null, mayClaim: true, mayRule: false });
    expect(await outcomeOf(scene.rule(mia, third))).toBe('CLAIM_NEEDED');
    expect(await claim(server.admin, third)).toMatchObject({ holdsClaim: true });
  });

  it('is live, until its reader loses the role', async () => {
    const max = await person(server, 'Max', 'MODERATOR');
    const feed = max.socket().subscribe('subscription { caseQueue { nodes { id } } }');
    await feed.until(() => true);
    const id = await disputed([bob]);
    await feed.until(({ nodes }) => nodes.some((node) => node.id === id));
    await ask(server.admin, `mutation { setRole(playerId: "${max.id}", role: PLAYER) { id } }`);
    await disputed([bob]);
    expect(await outcomeOf(feed.all())).toBe('ROLE_NEEDED');
  });
});

describe('a party', () => {
  it('follows the case and their notices live, and hears nothing of claims and notes', async () => {
    const cy = await person(server, 'Cy');
    const id = await disputed([cy]);
    const socket = cy.socket();
    const feed = socket.subscribe(`subscription { caseChanged(gameId: "${id}") { entries { kind } } }`);
    const notices = socket.subscribe('subscription { noticesChanged { text } }');
    await Promise.all([feed.until(() => true), notices.until(() => true)]);
    await claim(mia, id);
    await note(mia, id, 'Doubtful.');
    await write(mia, id, 'Tell me more.');
    expect(await notices.until((unread) => unread.length > 0)).toEqual([{ text: 'Tell me more.' }]);
    await feed.until(({ entries }) => entries.length > 1);
    expect(feed.results.map(({ entries }) => entries.map(({ kind }) => kind))).toEqual([
      ['COMPLAINT'],
      ['COMPLAINT', 'MESSAGE'],
    ]);
  });

  it('is reconsidered by the same moderator, and told so, only where there is no other', async () => {
    const id = await disputed([bob]);
    const ruling = await settle(mia, id, { kind: 'DISMISS' });
    await appeal(bob, id, ruling);
    const max = await person(server, 'Max', 'MODERATOR');
    expect(await outcomeOf(claim(mia, id))).toBe('OWN_RULING');
    await ask(
      server.admin,
      `mutation { suspendPlayer(playerId: "${max.id}", hours: 1, reason: "Away.") { createdAt } }`,
    );
    expect((await claim(mia, id)).entries[ruling - 1].ruling).toMatchObject({ mayDecide: true, wouldReconsider: true });
    await decideAppeal(mia, id, { ruling });
    const { status, entries } = await caseOf(bob, id);
    expect([status, entries.at(-1)]).toMatchObject(['OPEN', { outcome: 'REHEARD', reconsidered: true }]);
  });

  it('may have ten disputes open, even when they race', async () => {
    const troll = await person(server, 'Troll');
    const ids = await Promise.all(Array.from({ length: LIMITS.openDisputes + 2 }, () => storeGame(server, [troll])));
    const outcomes = await Promise.all(ids.map((id) => outcomeOf(dispute(troll, id))));
    expect(outcomes.filter((outcome) => outcome !== 'OK')).toEqual(['openDisputes', 'openDisputes']);
    await settle(mia, ids[outcomes.indexOf('OK')], { kind: 'DISMISS' });
    expect(await outcomeOf(dispute(troll, ids[outcomes.indexOf('openDisputes')]))).toBe('OK');
  });

  it('is told what is wrong with their words, and learns nothing of a private game', async () => {
    const id = await storeGame(server, [bob], { visibility: 'PRIVATE' });
    expect(await outcomeOf(dispute(bob, id, { text: ' ' }))).toBe('NOTHING_VISIBLE');
    expect(await outcomeOf(dispute(bob, id, { text: 'x'.repeat(4001) }))).toBe('caseText');
    expect(await outcomeOf(dispute(bob, 'a\0b'))).toBe('BAD_USER_INPUT');
    const [hidden, absent] = await Promise.all([id, 'absent'].map((each) => dispute(ada, each).catch(String)));
    expect(hidden).toBe(absent);
  });
});

describe('chat and activity', () => {
  it('are kept for 30 days, and for as long as a case is open', async () => {
    const [quiet, open] = [await storeGame(server, [bob]), await disputed([bob])];
    const { prisma } = server.services.database;
    for (const gameId of [quiet, open]) {
      await ask(bob, `mutation { sendChat(gameId: "${gameId}", text: "Hello") { number } }`);
      const at = new Date(Date.now() + ahead);
      await prisma.gameActivity.create({ data: { gameId, id: 'a', at, kind: 'CONNECTED', playerId: bob.id, seq: 1 } });
    }
    const keptAfter = async (days) => {
      ahead += days * DAY;
      await server.services.tableLife.pruning.job.run();
      const rows = [...(await prisma.chatMessage.findMany()), ...(await prisma.gameActivity.findMany())];
      return [quiet, open].map((id) => rows.filter(({ gameId }) => gameId === id).length);
    };
    expect(await keptAfter(29)).toEqual([2, 2]);
    expect(await keptAfter(2)).toEqual([0, 2]);
    await settle(mia, open, { kind: 'DISMISS' });
    expect(await keptAfter(0)).toEqual([0, 0]);
  });
});
