import { openTable, startTestServer } from '@papayoo/testing';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { ask, outcomeOf, person } from '../testing/scene';

const SECRET = 'a1b2c3d4-e5f6-4a7b-8c9d-0e1f2a3b4c5d';

let server, ada;
beforeAll(async () => {
  server = await startTestServer();
  ada = await person(server, 'Ada', 'ADMIN');
});
afterAll(() => server.close());

const run = (client, field) => ask(client, `mutation { ${field} }`);
const count = (model) => server.services.database.prisma[model].count();
const thrice = async (client, field) => [
  ...(await Promise.all([run(client, field), run(client, field)])),
  await run(client, field),
];

it.each([
  'createApiToken(label: "Mine", commandId: "1") { token apiToken { id } }',
  'createProgram(name: "Tin", commandId: "1") { token player { id } }',
  `signInAsGuest(name: "Bo", commandId: "${SECRET}") { token player { id } }`,
])('makes one token for %s, sent twice at once and then again', async (field) => {
  const before = await count('token');
  const [first, ...others] = await thrice(ada, field);
  expect(others).toEqual([first, first]);
  expect(await count('token')).toBe(before + 1);
  expect(await server.as(first.token).codeOf('{ me { id } }')).toBe('OK');
});

it('refuses the same id for another token, and gives another session a token of its own', async () => {
  const make = (client, label) => run(client, `createApiToken(label: "${label}", commandId: "2") { token }`);
  const first = await make(ada, 'One');
  expect(await outcomeOf(make(ada, 'Another'))).toBe('COMMAND_ID_REUSED');
  const { code } = await run(ada, 'createTransferLink { code }');
  const elsewhere = server.as((await run(server.anonymous, `redeemLink(code: "${code}") { token }`)).token);
  expect(await make(elsewhere, 'One')).not.toEqual(first);
});

it('lets in whoever spent a link and lost the answer, and nobody else who holds that link', async () => {
  const { code } = await run(ada, 'createTransferLink { code }');
  const redeem = (commandId) => `redeemLink(code: "${code}", commandId: "${commandId}") { token player { id } }`;
  const answers = await thrice(server.anonymous, redeem(SECRET.toUpperCase()));
  expect(new Set(answers.map(({ token }) => token)).size).toBe(1);
  expect(answers[0].player.id).toBe(ada.id);
  expect(await outcomeOf(run(server.anonymous, redeem('f'.repeat(32))))).toBe('LINK_SPENT');
});

it('refuses to sign in with an id that someone else could guess', async () => {
  await expect(run(server.anonymous, 'signInAsGuest(name: "Bo", commandId: "1") { token }')).rejects.toMatchObject({
    extensions: { code: 'BAD_USER_INPUT', field: 'commandId' },
  });
});

it('says a line of chat once', async () => {
  const id = await openTable(ada, { bots: 0 });
  const say = (text) => `sendChat(gameId: "${id}", text: "${text}", commandId: "1") { number }`;
  expect(await thrice(ada, say('Hello'))).toEqual([{ number: 1 }, { number: 1 }, { number: 1 }]);
  expect(await outcomeOf(run(ada, say('Goodbye')))).toBe('COMMAND_ID_REUSED');
});
