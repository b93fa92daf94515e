import { openTable, playSeat, seatState, startTestServer } from '@papayoo/testing';
import { afterAll, beforeAll, expect, it } from 'vitest';

const DAY_MS = 86_400_000;
const PASSWORD = 'a long password';
let later = 0;

let server, admin;
beforeAll(async () => {
  server = await startTestServer({ now: () => Date.now() + later });
  admin = await server.guest('Ada');
  await admin.query(`mutation { redeemLink(code: "${/link\/#(\w+)/.exec(server.greeting.join())[1]}") { token } }`);
  await admin.query(`mutation { register(handle: "ada", password: "${PASSWORD}") { id } }`);
});
afterAll(() => server.close());

const refusal = async (who, operation) => {
  const { reason, code } = (await who.send(operation)).errors?.[0].extensions ?? { code: 'OK' };
  return reason ?? code;
};
const forPlayer = (mutation, { id }, password = PASSWORD) =>
  `mutation { done: ${mutation}(playerId: "${id}", password: "${password}") }`;
const subjectsOf = async (deed) =>
  (await admin.query(`{ siteLog(deeds: [${deed}]) { subject } }`)).siteLog.map(({ subject }) => subject);
const isErased = async ({ id }) => (await server.services.accounts.findPlayer(id)).isErased;

it('tells anyone what is stored, in both languages', async () => {
  const read = async (language) =>
    (await server.anonymous.query(`{ privacy(language: ${language}) { guestDays backupDays holdings { title } } }`))
      .privacy;
  expect(await read('EN')).toMatchObject({ guestDays: null, backupDays: 30 });
  expect((await read('EN')).holdings).toEqual(expect.arrayContaining([{ title: 'Chat' }, { title: 'Your rating' }]));
  expect((await read('FR')).holdings[0]).toEqual({ title: 'Votre compte' });
});

it('gives a person their own data, and an admin only what shows no card and no complaint', async () => {
  const [bo, cy] = [await server.guest('Bo'), await server.guest('Cy')];
  const gameId = await openTable(bo, { guests: [cy], visibility: 'UNLISTED' });
  const isPlaying = ({ phase }) => phase === 'PLAYING';
  playSeat(cy, gameId, isPlaying).catch(() => undefined);
  await playSeat(bo, gameId, isPlaying);
  await bo.query(`mutation { sendChat(gameId: "${gameId}", text: "Said by Bo") { number } }`);
  await cy.query(`mutation { sendChat(gameId: "${gameId}", text: "Said by Cy") { number } }`);
  await bo.query(`mutation { blockPlayer(playerId: "${admin.id}") }`);
  const dispute = (who, seat, text) =>
    who.query(
      `mutation { disputeGame(input: { gameId: "${gameId}", step: 5, reason: ABUSE, accusedSeats: [${seat}], text: "${text}" }) { id } }`,
    );
  await dispute(bo, 2, 'Complaint of Bo');
  await dispute(cy, 1, 'Complaint of Cy');
  const [card] = (await seatState(bo, gameId)).seats[0].hand;
  await bo.send(`mutation { passCards(input: { gameId: "${gameId}", cards: ["${card}"] }) { seq } }`);
  await server.services.games.flushActivity();

  const own = (await bo.query('{ myData }')).myData;
  expect(JSON.parse(own).data).toMatchObject({
    players: [{ id: bo.id, name: 'Bo' }],
    chat_messages: [{ text: 'Said by Bo', game_id: gameId }],
    blocks: [{ blocked_id: admin.id }],
    case_words: [{ text: 'Complaint of Bo' }],
    cases_as_a_party: [{ id: gameId, entries: [{ text: 'Complaint of Bo' }, { reason: 'ABUSE', text: null }] }],
  });
  expect(own).toContain(`"${card}"`);
  expect(own).not.toMatch(/Cy|digest|password|command_key/);

  const { done: forBo } = await admin.query(forPlayer('exportPlayerData', bo));
  expect(JSON.parse(forBo).data.chat_messages).toMatchObject([{ text: 'Said by Bo' }]);
  expect(JSON.parse(forBo).leftOut).toContain('blocks: blocked_id, at');
  for (const secret of [gameId, admin.id, 'Complaint', `"${card}"`]) expect(forBo).not.toContain(secret);
  expect(await subjectsOf('DATA_EXPORTED')).toEqual([bo.id]);
});

it('erases for a member only with the password of an admin, and never the staff', async () => {
  const dee = await server.guest('Dee');
  expect(await refusal(dee, forPlayer('exportPlayerData', admin))).toBe('ROLE_NEEDED');
  expect(await refusal(dee, forPlayer('erasePlayer', dee))).toBe('ROLE_NEEDED');
  expect(await refusal(admin, forPlayer('erasePlayer', dee, 'a guess'))).toBe('WRONG_PASSWORD');
  expect(await refusal(admin, forPlayer('erasePlayer', admin))).toBe('HAS_A_ROLE');
  expect(await refusal(admin, forPlayer('erasePlayer', { id: 'bot-easy-lynx' }))).toBe('NOT_A_TARGET');
  expect(await isErased(dee)).toBe(false);
  await admin.query(forPlayer('erasePlayer', dee));
  expect(await isErased(dee)).toBe(true);
  expect(await subjectsOf('ACCOUNT_ERASED')).toEqual([dee.id]);
});

it('erases only the guests whom it has seen stay away, and counts afresh after the server was off', async () => {
  const { capabilities, privacy } = server.services;
  for (const { name } of privacy.jobs) await capabilities.stopJob(name);
  const [absent, regular, member, owner] = await Promise.all(['A', 'R', 'M', 'O'].map((name) => server.guest(name)));
  await member.query(`mutation { register(handle: "member", password: "${PASSWORD}") { id } }`);
  await owner.query('mutation { createProgram(name: "P") { token } }');
  async function pass(days, stride = 5) {
    for (let passed = 0; passed < days; passed += stride) {
      later += stride * DAY_MS;
      await regular.query('{ me { id } }');
      for (const job of privacy.jobs) await job.run();
    }
    return Promise.all([absent, regular, member, owner].map(isErased));
  }
  const nobody = [false, false, false, false];

  expect(await pass(200, 200)).toEqual(nobody);
  expect(await refusal(admin, 'mutation { setGuestRetention(days: 89) }')).toBe('BAD_USER_INPUT');
  await admin.query('mutation { setGuestRetention(days: 90) }');
  expect(await pass(85)).toEqual(nobody);
  expect(await pass(30, 30)).toEqual(nobody);
  expect(await pass(85)).toEqual(nobody);
  expect(await pass(10)).toEqual([true, false, false, false]);
});
