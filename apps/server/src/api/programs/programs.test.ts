import { openTable, startTestServer } from '@papayoo/testing';
import { afterAll, beforeAll, describe, expect, it, vi } from 'vitest';

const ME = '{ me { isBot isProgram owner { name } } }';
const DECLARE = 'mutation ($token: String!) { declareProgram(ownerToken: $token) { id } }';
const CREATE = 'mutation { createGame(input: { seatCount: 3 }) { id } }';
const eventually = (check) => vi.waitFor(check, { timeout: 60_000 });

let server;
beforeAll(async () => (server = await startTestServer()));
afterAll(() => server.close());

async function programOf(owner) {
  const { token, player } = (await owner.query('mutation { createProgram(name: "Tin") { token player { id } } }'))
    .createProgram;
  return { ...server.as(token), id: player.id };
}

describe('a program account', () => {
  it('is declared with its owner’s consent, for good', async () => {
    const [ada, bo, tin] = await Promise.all(['Ada', 'Bo', 'Tin'].map((name) => server.guest(name)));
    for (const token of [ada.id, tin.token]) expect(await tin.codeOf(DECLARE, { token })).toBe('BAD_USER_INPUT');
    await tin.query(DECLARE, { token: ada.token });
    expect((await tin.query(ME)).me).toEqual({ isBot: false, isProgram: true, owner: { name: 'Ada' } });
    expect(await tin.codeOf(DECLARE, { token: bo.token })).toBe('FORBIDDEN');
    expect(await ada.codeOf(DECLARE, { token: bo.token })).toBe('FORBIDDEN');
    expect(await bo.codeOf(DECLARE, { token: tin.token })).toBe('BAD_USER_INPUT');
  });

  it('plays rated once its owner has a handle', async () => {
    const ada = await server.guest();
    const tin = await programOf(ada);
    const RATED = 'mutation { createGame(input: { seatCount: 3, rated: true, turnSeconds: 30 }) { rated } }';
    await expect(tin.query(RATED)).rejects.toMatchObject({ extensions: { reason: 'RATED_NEEDS_HANDLE' } });
    await ada.query('mutation { register(handle: "tinsmith", password: "a long enough password") { __typename } }');
    expect((await tin.query(RATED)).createGame).toEqual({ rated: true });
  });

  it('shows as connected at a table that it joins, by its feed of turns alone', async () => {
    const ada = await server.guest();
    const tin = await programOf(ada);
    const socket = tin.socket();
    socket.subscribe('subscription { myTurns { gameId } }');
    await socket.query(ME);
    const id = await openTable(ada, { guests: [tin], bots: 0 });
    const connected = async () =>
      (await ada.query(`{ game(id: "${id}") { company { connectedSeats } } }`)).game.company.connectedSeats;
    await eventually(async () => expect(await connected()).toEqual([2]));
    socket.drop();
  });

  it('is kept from a table that takes no programs', async () => {
    const [ada, bo] = [await server.guest(), await server.guest()];
    const tin = await programOf(ada);
    const id = await openTable(ada, { seatCount: 4, guests: [bo], bots: 0, takesPrograms: false });
    const refused = { extensions: { reason: 'NO_PROGRAMS' } };
    await expect(tin.query(`mutation { joinGame(gameId: "${id}") { id } }`)).rejects.toMatchObject(refused);
    await expect(
      ada.query(`mutation { invitePlayer(gameId: "${id}", playerId: "${tin.id}") { status } }`),
    ).rejects.toMatchObject(refused);
    await expect(bo.query(DECLARE, { token: ada.token })).rejects.toMatchObject(refused);
  });

  it('is online while it listens, and only its owner renews its token or erases it', async () => {
    const [ada, bo] = [await server.guest(), await server.guest()];
    const tin = await programOf(ada);
    const online = async () => (await bo.query('{ programsOnline { id } }')).programsOnline;
    const socket = tin.socket();
    socket.subscribe('subscription { myNews { kind } }');
    await eventually(async () => expect(await online()).toEqual([{ id: tin.id }]));

    const RENEW = `mutation { renewProgramToken(id: "${tin.id}") { token } }`;
    const ERASE = `mutation { eraseProgram(id: "${tin.id}") }`;
    expect([await bo.codeOf(RENEW), await bo.codeOf(ERASE)]).toEqual(['NOT_FOUND', 'NOT_FOUND']);
    const renewed = server.as((await ada.query(RENEW)).renewProgramToken.token);
    expect([await tin.codeOf(ME), await renewed.codeOf(ME)]).toEqual(['UNAUTHENTICATED', 'OK']);
    await eventually(async () => expect(await online()).toEqual([]));
    await ada.query(ERASE);
    expect(await renewed.codeOf(ME)).toBe('UNAUTHENTICATED');
    socket.drop();
  });

  it('is erased with its owner', async () => {
    const ada = await server.guest();
    const tin = await programOf(ada);
    await ada.query('mutation { eraseAccount }');
    expect(await tin.codeOf(ME)).toBe('UNAUTHENTICATED');
    expect(await server.services.accounts.player(tin.id)).toMatchObject({ isErased: true });
  });
});

describe('an API token', () => {
  const MAKE =
    'mutation ($scopes: [TokenScope!], $expiresAt: DateTime) { createApiToken(label: "t", scopes: $scopes, expiresAt: $expiresAt) { token } }';
  const tokenOf = async (owner, terms) => server.as((await owner.query(MAKE, terms)).createApiToken.token);

  it.each([
    [undefined, 'OK', 'OK'],
    [['READ'], 'FORBIDDEN', 'FORBIDDEN'],
    [['PLAY'], 'OK', 'FORBIDDEN'],
    [['MODERATE'], 'FORBIDDEN', 'OK'],
  ])('of an admin, with the scopes %j, plays: %s, and moderates: %s', async (scopes, plays, moderates) => {
    const ada = await server.guest();
    await server.admin.query(`mutation { setRole(playerId: "${ada.id}", role: ADMIN) { __typename } }`);
    const token = await tokenOf(ada, { scopes });
    const tries = [ME, CREATE, 'mutation { createInvitation { code } }', '{ staffLog { __typename } }'];
    expect(await Promise.all(tries.map((query) => token.codeOf(query)))).toEqual(['OK', plays, moderates, moderates]);
  });

  it('stops working when it expires, on an open socket too', async () => {
    const ada = await server.guest();
    expect(await ada.codeOf(MAKE, { expiresAt: '2020-01-01T00:00:00Z' })).toBe('BAD_USER_INPUT');
    const expiresAt = new Date(Date.now() + 3_600_000);
    const token = await tokenOf(ada, { expiresAt });
    const news = token.socket().subscribe('subscription { myNews { kind } }');
    await news.until(() => true);
    const clock = vi.spyOn(Date, 'now').mockReturnValue(expiresAt.getTime());
    try {
      expect(await token.codeOf(ME)).toBe('UNAUTHENTICATED');
      await expect(news.all()).rejects.toMatchObject({ closing: { code: 4403 } });
    } finally {
      clock.mockRestore();
    }
  });
});
