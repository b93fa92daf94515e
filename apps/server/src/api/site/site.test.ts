import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { hasPostgres, keptLog, openTable, startTestServer } from '@papayoo/testing';
import { afterAll, beforeAll, describe, expect, it, onTestFinished, vi } from 'vitest';

const DAY_MS = 86_400_000;
const PASSWORD = 'a long password';
let later = 0;
const now = () => Date.now() + later;

let server, admin, bo, printed;
beforeAll(async () => {
  server = await startTestServer({ now, logger: keptLog() });
  [, printed] = /link\/#(\w+)/.exec(server.greeting.join());
  [admin, bo] = [await server.guest('Ada'), await server.guest('Bo')];
  await admin.query(`mutation { redeemLink(code: "${printed}") { token } }`);
});
afterAll(() => server.close());

const refusal = async (who, operation) => {
  const { reason, limit, code } = (await who.send(operation)).errors?.[0].extensions ?? { code: 'OK' };
  return reason ?? limit ?? code;
};
const status = async (fields) => (await admin.query(`{ siteStatus { ${fields} } }`)).siteStatus;
const logOf = async (deed) => (await admin.query(`{ siteLog(deeds: [${deed}]) { subject admin { name } } }`)).siteLog;
const ended = (task) =>
  vi.waitFor(async () => expect((await status(`${task} { asked }`))[task].asked).toBe(false), 60_000);

it('only an admin reads or does any of it', async () => {
  const tries = [
    ...['firstRun', 'signUp', 'siteStatus', 'backups', 'siteLog'].map((field) => `{ ${field} { __typename } }`),
    ...[
      ...['changeSite(input: {}) { name }', 'setAdmission(admission: ANYONE)', 'startAudit', 'startBackup'],
      ...['createSignUpLink(people: 1, days: 1) { code }', 'withdrawSignUpLink(id: "x")', 'noteSigningKeySaved'],
      ...['downloadBackup(name: "x", password: "x")', `downloadSigningKey(code: "${printed}", password: "x")`],
    ].map((field) => `mutation { ${field} }`),
  ];
  for (const each of tries) expect(await refusal(bo, each), each).toBe('ROLE_NEEDED');
});

it('texts change field by field, all or none, and visitors to a closed site get only the public ones', async () => {
  const change = (input) => refusal(admin, `mutation { changeSite(input: { ${input} }) { name } }`);
  const read = async (who) =>
    Object.values((await who.query('{ site { name contact houseRules announcement } }')).site);
  await change('name: " Le Club ", contact: "Ada", houseRules: "One\\nTwo", announcement: "Friday"');
  expect(await change('contact: "Bo", name: "a\\nb"')).toBe('BAD_CHARACTER');
  await change('announcement: " "');
  expect(await read(server.anonymous)).toEqual(['Le Club', 'Ada', 'One\nTwo', null]);
  await admin.query('mutation { setAdmission(admission: MEMBERS_ONLY) }');
  expect([await read(server.anonymous), (await read(bo))[2]]).toEqual([['Le Club', 'Ada', null, null], 'One\nTwo']);
});

describe('an invitation link', () => {
  const make = async (people, by = admin) =>
    (await by.query(`mutation { link: createSignUpLink(people: ${people}, days: 2) { code } }`)).link.code;
  const use = (code) => refusal(server.anonymous, `mutation { redeemLink(code: "${code}", name: "New") { token } }`);
  const links = async () => (await admin.query('{ signUp { links { id placesTaken } } }')).signUp.links;

  it('signs up as many as it has places, however many race for them', async () => {
    const code = await make(3);
    expect(
      await refusal(server.anonymous, `mutation { signInAsGuest(name: "New", invitation: "${code}") { token } }`),
    ).toBe('OK');
    expect(await links()).toMatchObject([{ placesTaken: 1 }]);
    expect((await Promise.all([1, 2, 3, 4].map(() => use(code)))).sort()).toEqual([
      'LINK_SPENT',
      'LINK_SPENT',
      'OK',
      'OK',
    ]);
    expect(await links()).toEqual([]);
    expect(await refusal(admin, 'mutation { createSignUpLink(people: 501, days: 1) { code } }')).toBe('peopleByLink');
  });

  it('stops when it is withdrawn, when it expires, and when its maker is no longer an admin', async () => {
    const withdrawn = await make(5);
    const withdraw = `mutation { withdrawSignUpLink(id: "${(await links())[0].id}") }`;
    for (let taps = 0; taps < 2; taps++) await admin.query(withdraw);
    expect([await use(withdrawn), (await logOf('LINK_WITHDRAWN')).length]).toEqual(['LINK_SPENT', 1]);

    const expiring = await make(5);
    later += 2 * DAY_MS;
    expect(await use(expiring)).toBe('LINK_SPENT');
    later = 0;

    const setRole = (role) => server.services.database.prisma.player.update({ where: { id: bo.id }, data: { role } });
    await setRole('ADMIN');
    const bos = await make(5, bo);
    await setRole('PLAYER');
    expect(await use(bos)).toBe('LINK_SPENT');
  });
});

it("the key needs the password and the printed link's code, and its step is then done", async () => {
  const ask = (code, password) => `mutation { key: downloadSigningKey(code: "${code}", password: "${password}") }`;
  expect(await refusal(admin, ask(printed, PASSWORD))).toBe('PASSWORD_NEEDED');
  await admin.query(`mutation { register(handle: "ada", password: "${PASSWORD}") { id } }`);
  expect(await refusal(admin, ask('0'.repeat(48), PASSWORD))).toBe('KEY_NOT_OFFERED');
  expect((await admin.query('{ firstRun { keySaved } }')).firstRun.keySaved).toBe(false);
  const { key } = await admin.query(ask(printed, PASSWORD));
  expect(key).toBe(readFileSync(join(server.place.dataDir, 'keys', 'signing.key'), 'utf8'));
  expect((await admin.query('{ firstRun { keySaved } }')).firstRun.keySaved).toBe(true);
});

it('a backup that fails is a trouble, until one works', async () => {
  const blocker = join(server.place.dataDir, 'backups');
  writeFileSync(blocker, '');
  await admin.query('mutation { startBackup }').then(() => ended('backup'));
  expect(await status('troubles recentErrors { message }')).toEqual({
    troubles: ['BACKUP_FAILED', 'RECENT_ERRORS'],
    recentErrors: [{ message: 'The backup failed' }],
  });
  rmSync(blocker);
  await admin.query('mutation { startBackup }').then(() => ended('backup'));
  expect((await status('troubles')).troubles).toEqual(['RECENT_ERRORS']);
});

it('a backup goes once to an admin who gives their password and sits in none of its games, and is logged', async () => {
  const [{ name }] = (await admin.query('{ backups { name } }')).backups;
  const ask = (file = name, password = PASSWORD) =>
    `mutation { path: downloadBackup(name: "${file}", password: "${password}") }`;
  expect(await refusal(admin, ask(name, 'another'))).toBe('WRONG_PASSWORD');
  expect(await refusal(admin, ask('../keys/signing.key'))).toBe('NO_BACKUP');
  expect(await refusal(server.admin, ask())).toBe('SESSION_NEEDED');
  expect(await logOf('BACKUP_DOWNLOADED')).toEqual([]);

  const url = server.url + (await admin.query(ask())).path;
  const file = Buffer.from(await (await fetch(url)).arrayBuffer());
  expect(file.equals(readFileSync(join(server.place.dataDir, 'backups', name)))).toBe(true);
  expect((await fetch(url)).status).toBe(404);
  expect(await logOf('BACKUP_DOWNLOADED')).toEqual([{ subject: name, admin: { name: 'Ada' } }]);

  later = -DAY_MS;
  await openTable(admin, { bots: 0 });
  later = 0;
  expect(await refusal(admin, ask())).toBe('GAME_IN_BACKUP');
});

it('an audit runs when asked, and what it found is a trouble', async () => {
  await admin.query('mutation { startAudit }').then(() => ended('audit'));
  expect((await status('audit { doneAt faults }')).audit).toEqual({ doneAt: expect.any(String), faults: 0 });
  await server.services.database.prisma.gameSeat.updateMany({ data: { total: 999 } });
  await admin.query('mutation { startAudit }').then(() => ended('audit'));
  expect((await status('troubles')).troubles).toContain('AUDIT_FAULTS');
});

it('a game that has lost an event is listed as damaged once someone opens it', async () => {
  const id = await openTable(bo, { bots: 1 });
  const { prisma } = server.services.database;
  await prisma.$transaction([
    prisma.$executeRaw`SET LOCAL session_replication_role = replica`,
    prisma.$executeRaw`DELETE FROM game_events WHERE game_id = ${id} AND seq = 2`,
  ]);
  await server.restart();
  expect(await bo.codeOf(`{ game(id: "${id}") { id } }`)).toBe('GAME_CORRUPT');
  expect(await status('troubles damaged { kind id }')).toEqual({
    troubles: expect.arrayContaining(['DAMAGE']),
    damaged: [{ kind: 'game', id }],
  });
});

it.skipIf(!hasPostgres)("two servers take one backup a day between them, from four o'clock", async () => {
  let at = Date.parse('2030-06-01T12:00:00+02:00');
  const options = { backups: true, now: () => at };
  const first = await startTestServer({ database: 'postgres', ...options });
  const second = await startTestServer({ place: first.place, ...options });
  onTestFinished(() => second.close().then(first.close));
  const { site } = first.services;
  await vi.waitFor(async () => expect((await site.backupTask.state()).doneAt).not.toBeNull(), 60_000);
  for (const { services } of [first, second]) await services.capabilities.stopJob('backup');

  async function countAt(time) {
    at = Date.parse(time);
    // Each reads a later time, so that two backups would have two names.
    const run = ({ services }) =>
      services.site.backupTask.job.run(new AbortController().signal).then(() => (at += 1000));
    await Promise.all([first, second].map(run));
    await run(second);
    return (await site.backups()).length;
  }
  expect(await countAt('2030-06-02T03:59:00+02:00')).toBe(1);
  expect(await countAt('2030-06-02T04:00:00+02:00')).toBe(2);
});
