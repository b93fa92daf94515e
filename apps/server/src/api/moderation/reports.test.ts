import { openTable, playGame, startTestServer } from '@papayoo/testing';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { appeal, ask, claim, decideAppeal, gameOf, outcomeOf, person, rule, settle } from './testing/scene';

let server, mod;
beforeAll(async () => {
  server = await startTestServer();
  mod = await person(server, 'Mod', 'MODERATOR');
});
afterAll(() => server.close());

const people = (...names) => Promise.all(names.map((name) => server.guest(name)));
const report = async (client, input) =>
  (
    await ask(client, 'mutation ($input: ReportInput!) { report(input: $input) { id } }', {
      input: { text: 'Look.', ...input },
    })
  ).id;
const read = (client, id, fields) => ask(client, `{ case(gameId: "${id}") { ${fields} } }`);
const say = (client, gameId, text) =>
  ask(client, `mutation { sendChat(gameId: "${gameId}", text: "${text}") { number } }`);
const rename = (client, name) => outcomeOf(client.query(`mutation { rename(name: "${name}") { id } }`));
const join = (client, gameId) => outcomeOf(client.query(`mutation { joinGame(gameId: "${gameId}") { id } }`));

describe('a report', () => {
  it('on a name joins the queue, keeps the name, hides who made it, and can end in a reset', async () => {
    const [rude, ada, bob] = await people('Rude word', 'Ada', 'Bob');
    const id = await report(ada, { kind: 'NAME', playerId: rude.id });
    expect(await report(bob, { kind: 'NAME', playerId: rude.id })).toBe(id);
    expect(await outcomeOf(report(bob, { kind: 'NAME', playerId: rude.id }))).toBe('ALREADY_DISPUTED');
    await rename(rude, 'Angel');
    expect((await ask(mod, '{ cases(filter: { reason: OFFENSIVE_NAME }) { nodes { id } } }')).nodes).toEqual([{ id }]);

    const seen = 'seats { player { id } } entries { author { id } text } reportEvidence { names }';
    const told = JSON.stringify(await read(rude, id, seen));
    expect([ada.id, bob.id, 'Look.'].filter((secret) => told.includes(secret))).toEqual([]);
    expect(JSON.stringify(await read(ada, id, seen))).not.toContain(bob.id);
    expect((await read(mod, id, seen)).reportEvidence).toBeNull();
    await claim(mod, id);
    expect((await read(mod, id, seen)).reportEvidence).toEqual({ names: ['Rude word'] });
    expect(await outcomeOf(rule(mod, id, { measures: [{ kind: 'VOID' }] }))).toBe('BAD_USER_INPUT');

    const ruling = await settle(mod, id, { kind: 'RESET_NAME', seat: 1 });
    expect([(await ask(rude, '{ me { name } }')).name, await rename(rude, 'Rude word')]).toEqual([
      'Incognito',
      'NAME_LOCKED',
    ]);
    await appeal(rude, id, ruling);
    await claim(mod, id);
    await decideAppeal(mod, id, { ruling });
    expect(await rename(rude, 'Angel')).toBe('OK');
    await rude.query('mutation { eraseAccount }');
    expect(await server.services.database.prisma.reportedName.count()).toBe(0);
  });

  it('on waiting-room chat can be made by someone who has left, and by no stranger', async () => {
    const [host, guest, stranger] = await people('Host', 'Guest', 'Stranger');
    const gameId = await openTable(host, { guests: [guest], bots: 0 });
    const about = { kind: 'CHAT', gameId, playerId: host.id };
    expect(await outcomeOf(report(guest, about))).toBe('NOTHING_SAID');
    await say(host, gameId, 'Go away');
    await guest.query(`mutation { leaveGame(gameId: "${gameId}") { __typename } }`);
    expect(await outcomeOf(report(stranger, about))).toBe('NOT_FOUND');
    const id = await report(guest, about);

    const { prisma } = server.services.database;
    await host.query(`mutation { leaveGame(gameId: "${gameId}") { __typename } }`);
    const longAgo = new Date(0);
    await prisma.chatMessage.updateMany({ where: { gameId }, data: { at: longAgo } });
    await prisma.game.update({ where: { id: gameId }, data: { endedAt: longAgo } });
    await server.services.tableLife.pruning.job.run();
    await claim(mod, id);
    expect((await read(mod, id, 'reportEvidence { chat { text } }')).reportEvidence.chat).toEqual([
      { text: 'Go away' },
    ]);
    expect(await prisma.staffEntry.count({ where: { gameId: id, action: 'AUDITED' } })).toBe(1);
  });

  it('names nobody but another person', async () => {
    const [ada] = await people('Ada');
    for (const playerId of [ada.id, 'admin', 'nobody']) {
      expect(await outcomeOf(report(ada, { kind: 'NAME', playerId }))).toBe('NOT_A_TARGET');
    }
  });
});

describe('an import', () => {
  let importer, other, record;
  beforeAll(async () => {
    [importer, other] = await people('Importer', 'Insult');
    ({ record } = await gameOf(other, await playGame(other), 'record'));
  });
  const IMPORT = 'mutation ($record: String!) { importGame(input: { record: $record, visibility: PUBLIC }) { id } }';
  const takeDown = (client, id) => outcomeOf(client.query(`mutation { takeDownImport(gameId: "${id}") }`));

  it.each([
    ['its importer', (id) => takeDown(importer, id)],
    ['a moderator', (id) => takeDown(mod, id)],
    ['a ruling', async (gameId) => settle(mod, await report(other, { kind: 'IMPORT', gameId }), { kind: 'TAKE_DOWN' })],
  ])('is hidden, and its names erased, by %s', async (by, remove) => {
    const { id } = await ask(importer, IMPORT, { record });
    expect(await takeDown(other, id)).toBe('ROLE_NEEDED');
    expect(await gameOf(other, id, 'id')).toEqual({ id });
    const told = () => ask(importer, '{ myLastTakeDown }');
    const before = await told();
    await remove(id);
    expect((await told()) !== before).toBe(by !== 'its importer');
    for (const client of [importer, other, mod]) expect(await gameOf(client, id, 'id')).toBeNull();
    for (const filter of ['origin: IMPORTED', 'mine: true']) {
      expect((await ask(importer, `{ games(filter: { ${filter} }) { nodes { id } } }`)).nodes).toEqual([]);
    }
    expect(
      await server.services.database.prisma.player.count({ where: { importedBy: importer.id, erasedAt: null } }),
    ).toBe(0);
  });

  it('is the only kind of game that can be taken down', async () => {
    expect(await takeDown(mod, await openTable(other, { bots: 0 }))).toBe('NOT_AN_IMPORT');
  });
});

it('a block keeps someone from my table and their chat from me, until it ends', async () => {
  const [ada, pest, cleo] = await people('Ada', 'Pest', 'Cleo');
  const [mine, shared] = [await openTable(ada, { bots: 0 }), await openTable(cleo, { guests: [ada], bots: 0 })];
  await ada.query(`mutation { blockPlayer(playerId: "${pest.id}") }`);
  expect([await join(pest, mine), await join(pest, shared)]).toEqual(['BLOCKED', 'OK']);
  await say(pest, shared, 'Boo');
  await say(cleo, shared, 'Hello');
  const heard = async (client) => (await ask(client, `{ chat(gameId: "${shared}") { text } }`)).map(({ text }) => text);
  expect([await heard(ada), await heard(cleo)]).toEqual([['Hello'], ['Boo', 'Hello']]);
  await ada.query(`mutation { unblockPlayer(playerId: "${pest.id}") }`);
  expect(await join(pest, mine)).toBe('OK');
});
