import { startTestServer } from '@papayoo/testing';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { ask, outcomeOf } from '../testing/scene';

const password = 'correct horse';
const REGISTER = `mutation ($handle: String!) { register(handle: $handle, password: "${password}") { handle } }`;
const SIGN_IN = `mutation ($handle: String!) { signIn(handle: $handle, password: "${password}") { player { id } } }`;
const WITH_CODE = 'mutation ($code: String!) { signInWithCode(code: $code) { player { id } } }';

let server;
beforeAll(async () => void (server = await startTestServer()));
afterAll(() => server.close());

const register = async (handle) => outcomeOf((await server.guest()).query(REGISTER, { handle }));
const search = async (text) =>
  (await ask(server.anonymous, 'query ($text: String!) { players(search: $text) { id } }', { text })).map((p) => p.id);
const numberOf = async (player) => (await ask(player, '{ me { namesake } }')).namesake;

describe('a new handle', () => {
  it.each(['admin', 'Adm1n', 'аdmin', 'Modérateur_2', 'le.modo', 'PapayooStaff', 'papayoo'])(
    'may not pass for staff, as %s would',
    async (handle) => expect(await register(handle)).toBe('HANDLE_RESERVED'),
  );

  it.each(['badminton', 'supporter', 'papayoo_fan'])('may be %s', async (handle) => {
    expect(await register(handle)).toBe('OK');
  });

  it('may not look like one that is taken', async () => {
    expect(await register('Emile_10')).toBe('OK');
    for (const handle of ['EmiIe_10', 'Ernile_10', 'Émile.1O', 'Еmile_10']) {
      expect(await register(handle), handle).toBe('HANDLE_LOOKS_TAKEN');
    }
    expect(await register('@EMILE_10')).toBe('HANDLE_TAKEN');
  });

  it('goes to one of two who ask for look-alikes at once', async () => {
    expect((await Promise.all(['Paul', 'PauI'].map(register))).sort()).toEqual(['HANDLE_LOOKS_TAKEN', 'OK']);
  });
});

describe('namesakes', () => {
  it('are numbered from the second, however the name is disguised', async () => {
    const players = [];
    for (const name of ['Marie', 'marie', 'Мarie', 'Marie #2', 'Marion']) players.push(await server.guest(name));
    expect(await Promise.all(players.map(numberOf))).toEqual([null, 2, 3, 4, null]);
    expect(await search('Marie #3')).toEqual([players[2].id]);
    await players[1].query('mutation { rename(name: "MARIE") { id } }');
    await players[2].query('mutation { rename(name: "Maria") { id } }');
    expect(await Promise.all(players.slice(1, 3).map(numberOf))).toEqual([2, null]);
  });

  it('get different numbers when they arrive at once', async () => {
    const players = await Promise.all(Array.from({ length: 6 }, () => server.guest('Twin')));
    expect((await Promise.all(players.map(numberOf))).sort()).toEqual([2, 3, 4, 5, 6, null]);
  });
});

describe('a search', () => {
  it.each([
    ['Hélène', 'helene'],
    ['Jean-Luc', 'jean luc'],
    ['Jeanne d’Arc', "d'arc"],
    ['Lætitia Cœur', 'laetitia coeur'],
    ['Zoe', 'ZOÉ'],
    ['李小龍', '龍'],
  ])('finds %s from %s', async (name, typed) => {
    const { id } = await server.guest(name);
    expect(await search(typed)).toEqual([id]);
  });

  it('and a sign-in take a handle with its @, and without its accents', async () => {
    const player = await server.guest();
    await player.query(REGISTER, { handle: 'Noël-B' });
    for (const handle of ['@Noël-B', ' noel b ']) {
      expect(await search(handle)).toEqual([player.id]);
      expect((await ask(server.anonymous, SIGN_IN, { handle })).player.id).toBe(player.id);
    }
  });

  it('finds accounts of an earlier release, which keep a handle that would now be refused', async () => {
    const player = await server.guest('Ancêtre');
    await player.query(REGISTER, { handle: 'ancestor' });
    await server.services.database.prisma.$executeRaw`
      UPDATE players SET handle = 'root', handle_key = 'root', name_look = NULL, name_grams = NULL, handle_grams = NULL
      WHERE id = ${player.id}`;
    await server.restart();
    expect(await search('ancetre')).toEqual([player.id]);
    expect((await ask(server.anonymous, SIGN_IN, { handle: 'root' })).player.id).toBe(player.id);
  });
});

describe('a code', () => {
  const signIn = (code) => ask(server.anonymous, WITH_CODE, { code });

  it('of recovery signs a guest in however it is typed, until it is replaced', async () => {
    const guest = await server.guest();
    const code = await ask(guest, 'mutation { createRecoveryCode }');
    await guest.query('mutation { signOutEverywhere }');
    const misread = code.toLowerCase().replaceAll('-', ' ').replaceAll('0', 'O').replaceAll('1', 'l');
    for (const typed of [code, ` ${misread}\n`]) expect((await signIn(typed)).player.id).toBe(guest.id);
    expect(await server.as(code.toLowerCase().replaceAll('-', '')).codeOf('{ me { id } }')).toBe('UNAUTHENTICATED');

    const { token } = await ask(server.anonymous, `mutation { signInWithCode(code: "${code}") { token } }`);
    await server.as(token).query('mutation { createRecoveryCode }');
    expect(await outcomeOf(signIn(code))).toBe('WRONG_CODE');
  });

  it('of recovery ends when its guest takes a handle', async () => {
    const guest = await server.guest();
    const code = await ask(guest, 'mutation { createRecoveryCode }');
    await guest.query(REGISTER, { handle: 'mamie' });
    expect(await outcomeOf(signIn(code))).toBe('WRONG_CODE');
    expect(await ask(guest, '{ account { hasRecoveryCode } }')).toEqual({ hasRecoveryCode: false });
    expect(await outcomeOf(ask(guest, 'mutation { createRecoveryCode }'))).toBe('ALREADY_REGISTERED');
  });

  it('may be a whole personal link, once', async () => {
    const guest = await server.guest();
    const { url } = await ask(guest, 'mutation { createTransferLink { url } }');
    expect((await signIn(`Here: ${url}.`)).player.id).toBe(guest.id);
    expect(await outcomeOf(signIn(url))).toBe('WRONG_CODE');
  });
});
