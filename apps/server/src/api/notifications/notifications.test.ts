import { openTable, startPushService, startTestServer } from '@papayoo/testing';
import { afterAll, beforeAll, beforeEach, describe, expect, it } from 'vitest';
import { ask, dispute, outcomeOf, person, settle, storeGame } from '../moderation/testing/scene';
import { choose, invite, look, subscribe } from './testing/calls';

const [MINUTE, HOUR, DAY] = [60_000, 3_600_000, 86_400_000];
let server, push, noon, at;
at = noon = Date.UTC(2027, 0, 4, 12);

beforeAll(async () => {
  push = await startPushService();
  server = await startTestServer({ ...push.settings, now: () => at });
});
beforeEach(() => void (at = noon += 7 * DAY));
afterAll(() => server.close().then(push.close));

async function withPhone(name, { role = 'PLAYER', language = 'EN' } = {}) {
  const [who, phone] = [await person(server, name, role), push.device()];
  await subscribe(who, { ...phone.input, language });
  return { ...who, phone };
}

const PATH = '/games/slow/';
function keep({ id: playerId }, kind, more = {}) {
  const item = { playerId, kind, path: PATH, occasion: '1', until: at + 2 * DAY, ...more };
  return server.services.tableLife.news.keep(server.services.database.prisma, [item]);
}

/** The kinds that this phone is sent once this much time has passed. */
async function after(ms, { phone }) {
  at += ms;
  await push.settle(server);
  return phone.received.splice(0).map(({ kind }) => kind);
}

const devicesOf = async (who) => (await ask(who, '{ myNotifications { devices { id current } } }')).devices;

describe('the news', () => {
  it('of an invitation comes in the device’s language and the reader’s time, and opens the table', async () => {
    const [host, zoe] = [await person(server, 'Léa <b>'), await withPhone('Zoé', { language: 'FR' })];
    await choose(zoe, { timeZone: 'America/Montreal' });
    const gameId = await openTable(host, { bots: 0 });
    await invite(host, gameId, zoe);
    await push.settle(server);
    const body = expect.stringMatching(/^Jouez avec Léa <b>\. Votre place est gardée jusqu’à mardi .*07:00\.$/);
    expect(zoe.phone.received).toEqual([
      {
        kind: 'INVITED',
        title: 'On vous invite à une table',
        body,
        lang: 'fr',
        path: `/games/${gameId}/`,
        quiet: null,
      },
    ]);
    const { publicKey } = await ask(zoe, '{ myNotifications { publicKey } }');
    expect(zoe.phone.requests).toMatchObject([
      { ttl: '86400', authorization: expect.stringContaining(`k=${publicKey}`) },
    ]);
  });

  it('of an invitation that was answered in the night is not sent in the morning', async () => {
    const [host, ada] = [await person(server, 'Host'), await withPhone('Ada')];
    await choose(ada, { timeZone: 'UTC', quietFrom: 11 * 60, quietUntil: 13 * 60 });
    const gameId = await openTable(host, { bots: 0 });
    await invite(host, gameId, ada);
    await ask(ada, `mutation { joinGame(gameId: "${gameId}") { id } }`);
    expect(await after(HOUR, ada)).toEqual([]);
  });

  it('of a case goes to the staff who may hear it, and that of its ruling to its parties', async () => {
    const ada = await withPhone('Ada');
    const staff = [];
    for (const name of ['Seated', 'Judge', 'Demoted', 'Late']) staff.push(await withPhone(name, { role: 'MODERATOR' }));
    const [seated, judge, demoted, late] = staff;
    await choose(demoted, { timeZone: 'UTC', quietFrom: 0, quietUntil: 13 * 60 });
    await choose(late, { timeZone: 'UTC', quietFrom: 0, quietUntil: 14 * 60 });
    const gameId = await storeGame(server, [ada, seated]);
    await dispute(ada, gameId);
    await ask(server.admin, `mutation { setRole(playerId: "${demoted.id}", role: PLAYER) { __typename } }`);
    expect([await after(0, judge), await after(0, seated), await after(HOUR, demoted)]).toEqual([
      ['CASE_OPENED'],
      [],
      [],
    ]);
    await settle(judge, gameId, { kind: 'DISMISS' });
    expect(await after(HOUR, late)).toEqual([]);
    expect(ada.phone.received).toMatchObject([{ kind: 'RULED', path: `/cases/${gameId}/` }]);
  });

  it('of a challenge comes when it closes, to its maker and those who played', async () => {
    const [maker, ada] = [await withPhone('Maker'), await withPhone('Ada')];
    const { id } = await ask(maker, 'mutation { createChallenge(dealCount: 1, hours: 5) { id } }');
    const gameId = await server.services.dealSets.enter(await server.services.accounts.authenticate(ada.token), id);
    await server.services.games.abandon(gameId, 'SET_CLOSED');
    await server.services.dealSets.follower.catchUp();
    expect(await after(HOUR, ada)).toEqual([]);
    await ask(maker, `mutation { closeChallenge(id: "${id}") { id } }`);
    expect([await after(0, ada), await after(0, maker)]).toEqual([['CHALLENGE_ENDED'], ['CHALLENGE_ENDED']]);
    await server.services.dealSets.rebuild();
    expect(await after(5 * HOUR, ada)).toEqual([]);
  });

  it('of a sitting names the table', async () => {
    const [organiser, ada] = [await person(server, 'Organiser'), await withPhone('Ada')];
    const { id } = await ask(
      organiser,
      'mutation { createTournament(input: { name: "Club", sittings: 1, inPerson: true }) { id } }',
    );
    await ask(ada, `mutation { joinTournament(tournamentId: "${id}") { id } }`);
    await ask(
      organiser,
      `mutation { addEntrants(tournamentId: "${id}", names: ["Bo", "Cy", "Di", "Ed", "Flo"]) { __typename } }`,
    );
    await ask(organiser, `mutation { startSitting(tournamentId: "${id}") { id } }`);
    await push.settle(server);
    expect(ada.phone.received).toMatchObject([
      { title: expect.stringMatching(/^You are at table [12]$/), path: `/tournaments/${id}/` },
    ]);
  });

  it('reaches an open feed when it is due', async () => {
    const ada = await withPhone('Ada');
    const socket = ada.socket();
    const feed = socket.subscribe('subscription { myNews { kind path } }');
    await feed.until(Boolean);
    await keep(ada, 'TIME_RUNNING_OUT', { from: at + HOUR });
    await keep(ada, 'YOUR_TURN');
    await after(0, ada);
    expect(await feed.until(({ path }) => path)).toEqual({ kind: 'YOUR_TURN', path: PATH });
    await after(HOUR, ada);
    await feed.until(({ kind }) => kind === 'TIME_RUNNING_OUT');
    socket.drop();
  });
});

describe('a turn', () => {
  it('is told once, and the next takes its place', async () => {
    const ada = await withPhone('Ada');
    for (const [occasion, told] of [
      ['1', 1],
      ['1', 0],
      ['2', 1],
    ]) {
      await keep(ada, 'YOUR_TURN', { occasion });
      expect(await after(MINUTE, ada)).toHaveLength(told);
    }
    await keep(ada, 'YOUR_TURN', { path: '/games/other/' });
    await after(0, ada);
    const [first, second, other] = ada.phone.requests.map(({ topic }) => topic);
    expect([second === first, other === first]).toEqual([true, false]);
  });

  it('waits out quiet hours and a restart, and comes as one with the nudge', async () => {
    const ada = await withPhone('Ada');
    await choose(ada, { timeZone: 'Asia/Tokyo', quietFrom: 21 * 60, quietUntil: 7 * 60 });
    await keep(ada, 'YOUR_TURN');
    await keep(ada, 'NUDGED');
    await server.restart();
    expect([await after(10 * HOUR - 1, ada), await after(1, ada)]).toEqual([[], ['NUDGED']]);
  });

  it('is sent at once when quiet hours are lifted, unless its kind is off or it was withdrawn', async () => {
    const ada = await withPhone('Ada');
    await choose(ada, { timeZone: 'UTC', quietFrom: 0, quietUntil: 20 * 60, muted: ['NUDGES'] });
    for (const kind of ['YOUR_TURN', 'NUDGED', 'TIME_RUNNING_OUT']) await keep(ada, kind);
    expect(await after(0, ada)).toEqual([]);
    await server.services.tableLife.news.withdraw(server.services.database.prisma, {
      path: PATH,
      kinds: ['TIME_RUNNING_OUT'],
    });
    await choose(ada, { quietFrom: null, quietUntil: null });
    expect(await after(0, ada)).toEqual(['YOUR_TURN']);
  });

  it('is not sent while its page is looked at, but is once a forgotten tab falls silent', async () => {
    const ada = await withPhone('Ada');
    await look(ada, PATH);
    for (const kind of ['YOUR_TURN', 'NUDGED']) await keep(ada, kind);
    await keep(ada, 'RULED', { path: '/cases/other/' });
    expect(await after(30_000, ada)).toEqual(['RULED']);
    await look(ada, PATH);
    expect([await after(30_000, ada), await after(15_000, ada)]).toEqual([[], ['YOUR_TURN']]);
    await look(ada, PATH);
    await look(ada, PATH, false);
    await keep(ada, 'NUDGED', { occasion: '2' });
    expect(await after(0, ada)).toEqual(['NUDGED']);
  });

  it('has its reminder sent to a device that was added meanwhile', async () => {
    const ada = { ...(await person(server, 'Ada')), phone: push.device() };
    await keep(ada, 'YOUR_TURN');
    await keep(ada, 'TIME_RUNNING_OUT', { from: at + DAY });
    await after(0, ada);
    await subscribe(ada, ada.phone.input);
    expect([await after(0, ada), await after(DAY, ada)]).toEqual([[], ['TIME_RUNNING_OUT']]);
  });
});

describe('a push service', () => {
  it.each([
    [404, 0],
    [410, 0],
    [413, 1],
    [307, 1],
  ])('that answers %i is not asked again, and leaves %i devices', async (status, left) => {
    const [ada, elsewhere] = [await withPhone('Ada'), push.device()];
    ada.phone.replies.push({ status, headers: { location: elsewhere.input.endpoint } });
    await keep(ada, 'YOUR_TURN');
    await after(0, ada);
    await after(DAY, ada);
    expect([ada.phone.requests, elsewhere.requests, await devicesOf(ada)].map(({ length }) => length)).toEqual([
      1,
      0,
      left,
    ]);
  });

  it('that answers 429 is left alone for as long as it asks, and then told the time that is left', async () => {
    const ada = await withPhone('Ada');
    ada.phone.replies.push({ status: 429, headers: { 'retry-after': '3600' } });
    await keep(ada, 'YOUR_TURN');
    await after(0, ada);
    await keep(ada, 'RULED', { path: '/cases/other/' });
    expect([await after(HOUR - 1, ada), await after(1, ada)]).toEqual([[], ['RULED', 'YOUR_TURN']]);
    expect(ada.phone.requests.at(-1).ttl).toBe(String(47 * 3600));
  });

  it('that is down is tried again, but not after the deadline', async () => {
    const ada = await withPhone('Ada');
    ada.phone.replies.push({ status: 503 }, { status: 503 });
    await keep(ada, 'YOUR_TURN', { until: at + HOUR });
    for (const ms of [0, MINUTE, HOUR]) expect(await after(ms, ada)).toEqual([]);
    expect(ada.phone.requests).toHaveLength(2);
  });

  it('that says nothing holds up no command, and is asked again after a restart', async () => {
    const ada = await withPhone('Ada');
    ada.phone.replies.push(new Promise(() => undefined));
    await keep(ada, 'YOUR_TURN');
    server.services.tableLife.news.wake();
    await expect.poll(() => ada.phone.requests, { timeout: 20_000 }).toHaveLength(1);
    await openTable(ada, { bots: 0 });
    await server.restart();
    expect(await after(0, ada)).toEqual(['YOUR_TURN']);
  });
});

describe('a subscription', () => {
  it.each(['signOut', 'signOutEverywhere', 'eraseAccount'])('ends with %s', async (mutation) => {
    const ada = await withPhone('Ada');
    await keep(ada, 'YOUR_TURN', { from: at + HOUR });
    await after(0, ada);
    await ask(ada, `mutation { ${mutation} }`);
    expect(await server.services.database.prisma.pushDevice.count({ where: { playerId: ada.id } })).toBe(0);
    expect(await after(HOUR, ada)).toEqual([]);
  });

  it('passes to whoever next adds it, and only they can remove it', async () => {
    const [ada, bo] = [await withPhone('Ada'), await person(server, 'Bo')];
    await keep(ada, 'YOUR_TURN', { from: at + HOUR });
    await after(0, ada);
    await subscribe(bo, ada.phone.input);
    expect([await after(HOUR, ada), await devicesOf(ada)]).toEqual([[], []]);
    const [{ id }] = await devicesOf(bo);
    for (const [who, left] of [
      [ada, [{ id, current: true }]],
      [bo, []],
    ]) {
      await ask(who, `mutation { removePushSubscription(id: "${id}") }`);
      expect(await devicesOf(bo)).toEqual(left);
    }
  });

  it('is refused for a bad address, bad keys or one too many, and so are bad hours', async () => {
    const [ada, { input }] = [await person(server, 'Ada'), push.device()];
    const fieldOf = (attempt) => attempt.catch(({ extensions }) => extensions.field);
    const wrong = { endpoint: input.endpoint.replace('https', 'http'), p256dh: `B${'A'.repeat(86)}`, auth: 'AAAA' };
    for (const [field, value] of Object.entries(wrong))
      expect(await fieldOf(subscribe(ada, { ...input, [field]: value }))).toBe(field);
    const zones = [{ timeZone: 'Mars/Olympus' }, { quietFrom: 1, quietUntil: 2 }];
    const hours = [...zones, { quietFrom: 1 }, { quietFrom: 1440 }];
    const fields = await Promise.all(hours.map((each) => fieldOf(choose(ada, each))));
    expect(fields).toEqual(['timeZone', 'timeZone', 'quietUntil', 'quietFrom']);
    for (let count = 0; count < 20; count++) await subscribe(ada, push.device().input);
    expect(await outcomeOf(subscribe(ada, input))).toBe('pushDevices');
  });

  it('is sent nothing once its host has left the settings', async () => {
    const ada = await withPhone('Ada');
    await server.restart({ pushHosts: [] });
    await keep(ada, 'YOUR_TURN');
    expect([await after(0, ada), await outcomeOf(subscribe(ada, ada.phone.input))]).toEqual([
      [],
      'UNKNOWN_PUSH_SERVICE',
    ]);
  });
});
