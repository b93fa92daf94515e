import { startTestServer } from '@papayoo/testing';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import * as scene from './testing/scene';

const { ask, auditOf, claim, gameOf, midRound, outcomeOf, person, storeGame } = scene;

let server, eve;
beforeAll(async () => {
  server = await startTestServer({ database: 'embedded', demo: true });
  const [, code] = /link\/#(\w+)/.exec(server.greeting.join('\n'));
  const redeem = `mutation { redeemLink(code: "${code}", name: "Eve") { token player { id } } }`;
  const { token, player } = await ask(server.anonymous, redeem);
  eve = { ...server.as(token), ...player, token };
});
afterAll(() => server.close());

const change = (field, id, rest, fields, by = eve) =>
  ask(by, `mutation { ${field}(playerId: "${id}" ${rest}) { ${fields} } }`);
const logOf = async (filter, fields = 'action') =>
  (await ask(eve, `{ staffLog(filter: { ${filter} }) { nodes { ${fields} } } }`)).nodes.reverse();
const found = async (filter) =>
  (await ask(eve, `{ playerFiles(filter: { ${filter} }) { nodes { player { name } } } }`)).nodes.map(
    ({ player }) => player.name,
  );

describe('an admin', () => {
  it('comes in by the printed link, which is logged, and finds a demo dispute to try', async () => {
    expect(await logOf(`playerId: "${eve.id}"`)).toEqual([{ action: 'BECAME_ADMIN' }]);
    const { nodes } = await ask(eve, '{ cases { nodes { id status table { demo } entries { author { name } } } } }');
    expect(nodes).toMatchObject([
      { status: 'OPEN', table: { demo: true }, entries: [{ author: { name: 'Demo player' } }] },
    ]);
    await claim(eve, nodes[0].id);
    const audit = await auditOf(eve, nodes[0].id, 'report { verdict lastEntropyBy { name } } luck(seat: 1) { rounds }');
    expect(audit).toEqual({
      report: { verdict: 'PROVED', lastEntropyBy: { name: 'Demo player' } },
      luck: { rounds: 4 },
    });
  });

  it('finds, promotes, renames, suspends and frees a player, and each deed is logged without its words', async () => {
    const troll = await person(server, 'Rude 100%');
    const id = await storeGame(server, [troll, await person(server, 'Ada'), await person(server, 'Bob')], {
      stopAt: midRound,
    });
    expect([await found('search: "E 100%"'), await found('search: "_"')]).toEqual([['Rude 100%'], []]);
    await change('setRole', troll.id, 'role: MODERATOR', 'id');
    expect(await found('roles: [MODERATOR]')).toEqual(['Rude 100%']);
    await change('renamePlayer', troll.id, 'name: "Polite"', 'createdAt');
    const fields = 'suspensions { reason gameId } openTables { id }';
    expect(await change('suspendPlayer', troll.id, 'hours: 2, reason: "Rude again."', fields)).toEqual({
      suspensions: [{ reason: 'Rude again.', gameId: null }],
      openTables: [{ id }],
    });
    expect((await gameOf(eve, id, 'standings { away player { name } }')).standings[0]).toEqual({
      away: true,
      player: { name: 'Polite' },
    });
    expect(await found('suspended: true')).toEqual(['Polite']);
    expect(await change('liftSuspension', troll.id, '', 'suspendedUntil')).toEqual({ suspendedUntil: null });

    expect(await logOf(`playerId: "${troll.id}"`, 'action staff { name } role formerRole until')).toMatchObject([
      { action: 'ROLE_SET', staff: { name: 'Eve' }, role: 'MODERATOR', formerRole: 'PLAYER' },
      { action: 'RENAMED' },
      { action: 'SUSPENDED', until: expect.stringMatching(/Z$/) },
      { action: 'SUSPENSION_LIFTED' },
    ]);
    expect(JSON.stringify(await server.services.database.prisma.staffEntry.findMany())).not.toMatch(/Rude|Polite/);
  });

  it('is not shown a suspension that has been served', async () => {
    const { id } = await person(server, 'Served');
    await server.services.database.prisma.player.update({ where: { id }, data: { suspendedUntil: new Date(1000) } });
    const { nodes } = await ask(eve, '{ playerFiles(filter: { search: "Served" }) { nodes { suspendedUntil } } }');
    expect(nodes).toEqual([{ suspendedUntil: null }]);
  });

  it('pages through players and the log with no gap and no repeat', async () => {
    for (const [list, field] of [
      ['playerFiles', 'player { id }'],
      ['staffLog', 'id'],
    ]) {
      const page = (args) => ask(eve, `{ ${list}(${args}) { nodes { ${field} } pageInfo { endCursor } } }`);
      const head = await page('first: 2');
      const rest = await page(`first: 100, after: "${head.pageInfo.endCursor}"`);
      expect([...head.nodes, ...rest.nodes]).toEqual((await page('first: 100')).nodes);
    }
  });

  it('lists every unfinished table, private ones too', async () => {
    const people = await Promise.all(['Ada', 'Bob', 'Cy'].map((name) => person(server, name)));
    const store = (visibility) => storeGame(server, people, { stopAt: midRound, visibility });
    const [unfinished, finished] = [[await store('PRIVATE'), await store('PUBLIC')], await storeGame(server, people)];
    const listed = [];
    for (let after = null; listed.length === 0 || after !== null;) {
      const query = `{ page: unfinishedTables(first: 1, after: ${JSON.stringify(after)}) { nodes { id } pageInfo { endCursor } } }`;
      const { page } = await eve.query(query);
      listed.push(page.nodes[0].id);
      after = page.pageInfo.endCursor;
    }
    expect(listed).toEqual(expect.arrayContaining(unfinished));
    expect(listed).not.toContain(finished);
  });

  it('cancels a table once, however often asked', async () => {
    const people = await Promise.all(['Ada', 'Bob', 'Cy'].map((name) => person(server, name)));
    const id = await storeGame(server, people, { stopAt: midRound, visibility: 'PRIVATE' });
    const cancel = (gameId) => outcomeOf(ask(eve, `mutation { cancelTable(gameId: "${gameId}") }`));
    expect([await cancel(id), await cancel(id)]).toEqual(['OK', 'OK']);
    expect(await gameOf(people[0], id, 'state { abandonedFor }')).toEqual({ state: { abandonedFor: 'BY_ADMIN' } });
    expect([await logOf(`gameId: "${id}"`), await gameOf(eve, id, 'id')]).toEqual([
      [{ action: 'TABLE_CANCELLED' }],
      null,
    ]);
    expect([await cancel(await storeGame(server, people)), await cancel('absent')]).toEqual([
      'WRONG_PHASE',
      'NOT_FOUND',
    ]);
  });

  it("cannot act on a bot, an erased or imported name, or the settings' admin", async () => {
    const gone = await person(server, 'Gone');
    await ask(gone, 'mutation { eraseAccount }');
    const [imported] = await server.services.accounts.addImportedNames(eve, ['Zoé']);
    const deeds = [
      ['setRole', 'role: ADMIN', 'id'],
      ['renamePlayer', 'name: "X"', 'createdAt'],
      ['suspendPlayer', 'hours: 1, reason: "X"', 'createdAt'],
      ['liftSuspension', '', 'createdAt'],
      ['createResetLink', '', 'code'],
    ];
    for (const [field, rest, fields] of deeds) {
      const ids = ['bot-easy-renard', gone.id, imported, 'admin', 'absent'];
      const outcomes = await Promise.all(ids.map((id) => outcomeOf(change(field, id, rest, fields))));
      expect([field, outcomes]).toEqual([field, [...Array(4).fill('NOT_A_TARGET'), 'NOT_FOUND']]);
    }
  });

  it('hands out reset links and invitations, but lends neither roles nor resets to an API token', async () => {
    const bob = await person(server, 'Bob');
    await ask(bob, 'mutation { register(handle: "bob", password: "a forgotten one") { id } }');
    const program = server.as((await ask(eve, 'mutation { createApiToken(label: "Bot") { token } }')).token);
    expect(await outcomeOf(change('createResetLink', bob.id, '', 'code', program))).toBe('SESSION_NEEDED');
    expect(await outcomeOf(change('setRole', bob.id, 'role: ADMIN', 'id', program))).toBe('SESSION_NEEDED');

    const reset = await change('createResetLink', bob.id, '', 'code');
    await ask(server.anonymous, `mutation { redeemLink(code: "${reset.code}", password: "a new password") { token } }`);
    await ask(server.anonymous, 'mutation { signIn(handle: "bob", password: "a new password") { token } }');
    const { code } = await ask(eve, 'mutation { createInvitation { code } }');
    const join = () =>
      outcomeOf(ask(server.anonymous, `mutation { redeemLink(code: "${code}", name: "Cy") { token } }`));
    expect([await join(), await join()]).toEqual(['OK', 'LINK_SPENT']);
    expect(await logOf('actions: [RESET_LINK_MADE, INVITATION_MADE]')).toHaveLength(2);
  });
});
