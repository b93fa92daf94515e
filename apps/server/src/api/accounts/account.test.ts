import { issueInvitation, issueLink } from '@papayoo/accounts';
import { verifyLog } from '@papayoo/proof';
import { openTable, playGame, startTestServer } from '@papayoo/testing';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';

const ME = '{ me { id name handle role } }';
const SIGN_IN =
  'mutation ($handle: String!, $password: String!) { signIn(handle: $handle, password: $password) { token } }';
const REGISTER =
  'mutation ($handle: String!, $password: String!) { register(handle: $handle, password: $password) { id } }';
const GUEST =
  'mutation ($name: String!, $invitation: String) { signInAsGuest(name: $name, invitation: $invitation) { token } }';
const REDEEM =
  'mutation ($code: String!, $password: String) { redeemLink(code: $code, password: $password) { token player { id role } } }';
const password = 'correct horse';

let server;
beforeAll(async () => void (server = await startTestServer()));
afterAll(() => server.close());

const prisma = () => server.services.database.prisma;
const signIn = async (handle, given = password) =>
  server.as((await server.anonymous.query(SIGN_IN, { handle, password: given })).signIn.token);

async function member(handle) {
  const guest = await server.guest();
  await guest.query(REGISTER, { handle, password });
  return guest;
}

async function openSocket(visitor) {
  const socket = visitor.socket();
  await socket.query(ME);
  return socket;
}

describe('an account', () => {
  it.each(['李小龍', 'مريم', '<script>"O\'Neil"', '👩‍👩‍👧 Zoé'])('may be named %s', async (name) => {
    expect((await (await server.guest(name)).query(ME)).me.name).toBe(name);
  });

  it.each(['', '  ', '\u200b', 'a\nb', 'a\u202eb', 'x'.repeat(41)])('may not be named %j', async (name) => {
    expect(await server.anonymous.codeOf(GUEST, { name })).toBe('BAD_USER_INPUT');
  });

  it('takes a unique handle, keeps its id, and stores neither password nor token', async () => {
    const elodie = await member('Élodie');
    const refusal = (handle, given) =>
      server.guest().then((other) => other.query(REGISTER, { handle, password: given }));
    await expect(refusal('E\u0301LODIE', password)).rejects.toMatchObject({ extensions: { reason: 'HANDLE_TAKEN' } });
    await expect(refusal('two words', password)).rejects.toMatchObject({ extensions: { reason: 'BAD_HANDLE' } });
    await expect(refusal('fine', 'short')).rejects.toMatchObject({ extensions: { reason: 'PASSWORD_TOO_SHORT' } });

    expect((await (await signIn('élodie')).query(ME)).me).toMatchObject({ id: elodie.id, handle: 'Élodie' });
    await expect(signIn('élodie', 'wrong horse')).rejects.toMatchObject({ code: 'UNAUTHENTICATED' });
    await expect(signIn('nobody')).rejects.toMatchObject({ code: 'UNAUTHENTICATED' });
    const stored = JSON.stringify(
      await prisma().player.findUnique({ where: { id: elodie.id }, include: { tokens: true } }),
    );
    expect(stored).toContain('scrypt$');
    for (const secret of [password, elodie.token]) expect(stored).not.toContain(secret);
    expect((await elodie.query('{ players(search: "ÉLO") { id } }')).players).toEqual([{ id: elodie.id }]);
    expect((await elodie.query('{ players(search: "%") { id } }')).players).toEqual([]);
  });

  it('ends its other sessions and their sockets with a new password, and all of them on request', async () => {
    const laptop = await member('changer');
    const phone = await signIn('changer');
    const socket = await openSocket(phone);
    const change = (from) =>
      laptop.codeOf(`mutation { changePassword(currentPassword: "${from}", newPassword: "battery staple") }`);
    expect([await change('wrong horse'), await change(password)]).toEqual(['FORBIDDEN', 'OK']);
    expect((await socket.closed).code).toBe(4403);
    expect([await phone.codeOf(ME), await laptop.codeOf(ME)]).toEqual(['UNAUTHENTICATED', 'OK']);

    await (await signIn('changer', 'battery staple')).query('mutation { signOutEverywhere }');
    expect(await laptop.codeOf(ME)).toBe('UNAUTHENTICATED');
  });

  it('lends a token that plays, cannot take the account over, and can be revoked', async () => {
    const [owner, other] = [await server.guest(), await server.guest()];
    const { made } = await owner.query('mutation { made: createApiToken(label: "my bot") { token apiToken { id } } }');
    const program = server.as(made.token);
    const socket = await openSocket(program);
    await playGame(program);
    expect(await program.codeOf(REGISTER, { handle: 'thief', password })).toBe('FORBIDDEN');
    for (const mutation of ['createTransferLink { code }', 'eraseAccount', 'createApiToken(label: "more") { token }']) {
      expect(await program.codeOf(`mutation { ${mutation} }`)).toBe('FORBIDDEN');
    }
    const REVOKE = `mutation { revokeApiToken(id: "${made.apiToken.id}") }`;
    expect([await other.codeOf(REVOKE), await owner.codeOf(REVOKE)]).toEqual(['NOT_FOUND', 'OK']);
    expect((await socket.closed).code).toBe(4403);
  });

  it('is erased with its words, leaves its seats to bots, and its games still verify', async () => {
    const leaver = await member('leaver');
    const friend = await server.guest();
    await leaver.query('mutation { rename(name: "Nomdeplume") { id } }');
    const finished = await playGame(leaver);
    const running = await openTable(friend, { guests: [leaver] });
    await leaver.query(`mutation { sendChat(gameId: "${running}", text: "adieu") { number } }`);
    expect(await leaver.codeOf('mutation { eraseAccount }')).toBe('FORBIDDEN');
    await leaver.query(`mutation { eraseAccount(password: "${password}") }`);

    expect(await leaver.codeOf(ME)).toBe('UNAUTHENTICATED');
    const seen = await friend.query(`{ chat(gameId: "${running}") { text }
      game(id: "${running}") { state { seats { standIn player { name isErased } } } } }`);
    expect(seen.chat).toEqual([{ text: null }]);
    expect(seen.game.state.seats[1]).toEqual({ standIn: 'LEFT', player: { name: 'Erased player', isErased: true } });
    expect(JSON.stringify(await prisma().player.findUnique({ where: { id: leaver.id } }))).not.toMatch(
      /leaver|plume|scrypt/i,
    );
    const stored = await server.services.games.readStored(finished);
    expect(verifyLog({ gameId: finished, ...stored }).report.verdict).toBe('PROVED');
  });
});

describe('a one-time link', () => {
  it('carries a guest to another browser, for only one of two who race for it', async () => {
    const guest = await server.guest();
    const { link } = await guest.query('mutation { link: createTransferLink { code url } }');
    expect(link.url).toBe(`${server.url}/link/#${link.code}`);
    expect(await server.as(link.code).codeOf(ME)).toBe('UNAUTHENTICATED');
    const answers = await Promise.all([1, 2].map(() => server.anonymous.send(REDEEM, link)));
    expect(answers.map(({ data, errors }) => data?.redeemLink.player.id ?? errors[0].extensions.code).sort()).toEqual(
      [guest.id, 'NOT_FOUND'].sort(),
    );
  });

  it('resets a password and ends the old sessions, unless it has expired', async () => {
    const forgetful = await member('forgetful');
    const expired = await issueLink(prisma(), server.services, 'RESET', forgetful.id);
    await prisma().token.updateMany({ where: { kind: 'RESET' }, data: { expiresAt: new Date(0) } });
    expect(await server.anonymous.codeOf(REDEEM, { code: expired.code, password })).toBe('NOT_FOUND');

    const { code } = await issueLink(prisma(), server.services, 'RESET', forgetful.id);
    expect(await server.anonymous.codeOf(REDEEM, { code })).toBe('BAD_USER_INPUT');
    await server.anonymous.query(REDEEM, { code, password: 'a new password' });
    expect(await forgetful.codeOf(ME)).toBe('UNAUTHENTICATED');
    expect((await (await signIn('forgetful', 'a new password')).query(ME)).me.id).toBe(forgetful.id);
  });

  it('makes the first admin, and is needed to sign up where that is by invitation', async () => {
    const founder = await server.guest();
    const code = /\/link\/#(\w+)/.exec(server.greeting.join('\n'))[1];
    expect((await founder.query(REDEEM, { code })).redeemLink.player).toEqual({ id: founder.id, role: 'ADMIN' });

    await server.restart({ invitationOnly: true });
    expect(server.greeting.join('\n')).not.toContain('/link/');
    const invitation = (await issueInvitation(prisma(), server.services, 'admin', { people: 1, days: 1 }, null)).code;
    const signUp = (variables) => server.anonymous.codeOf(GUEST, { name: 'Newcomer', ...variables });
    expect([await signUp({}), await signUp({ invitation }), await signUp({ invitation })]).toEqual([
      'FORBIDDEN',
      'OK',
      'NOT_FOUND',
    ]);
  });
});
