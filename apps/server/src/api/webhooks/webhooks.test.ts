import { createHmac } from 'node:crypto';
import {
  addEntrants,
  createTournament,
  openTable,
  startTestServer,
  startWebhookReceiver,
  tell,
} from '@papayoo/testing';
import { Webhook } from 'standardwebhooks';
import { afterAll, afterEach, beforeAll, describe, expect, it } from 'vitest';
import {
  appeal,
  ask,
  claim,
  decideAppeal,
  dispute,
  outcomeOf,
  person,
  settle,
  storeGame,
} from '../moderation/testing/scene';

const [MINUTE, HOUR, DAY] = [60_000, 3_600_000, 86_400_000];
const CREATE = `mutation ($url: String!, $topics: [WebhookTopic!]!, $commandId: ID) {
  createWebhook(url: $url, topics: $topics, commandId: $commandId) { secret webhook { id } } }`;
let [server, receiver, at] = [null, null, Date.now()];

beforeAll(async () => {
  receiver = await startWebhookReceiver();
  server = await startTestServer({ ...receiver.settings, now: () => at });
});
afterEach(() => server.services.database.prisma.webhook.deleteMany());
afterAll(() => server.close().then(receiver.close));

async function register(topics = ['GAMES'], admin = server.admin) {
  const inbox = receiver.inbox();
  at += 1;
  const { secret, webhook } = await ask(admin, CREATE, { url: inbox.url, topics });
  return { ...inbox, ...webhook, secret };
}

/** The messages that this webhook is sent once this much time has passed. */
async function after(ms, { requests }) {
  const before = requests.told ?? 0;
  at += ms;
  await receiver.settle(server);
  requests.told = requests.length;
  return requests.slice(before).map(({ body }) => JSON.parse(body));
}

const run = (mutation, { id }, args = '', fields = '') =>
  ask(server.admin, `mutation { ${mutation}(id: "${id}" ${args}) ${fields} }`);
const ping = async (webhook) => (await run('testWebhook', webhook, '', '{ id }')).id;
const change = (webhook, input) => run('changeWebhook', webhook, `input: { ${input} }`, '{ paused }');
const read = ({ id }, fields) => ask(server.admin, `{ webhook(id: "${id}") { ${fields} } }`);
const listed = async (webhook) =>
  (await read(webhook, 'deliveries { nodes { status answers { status text failure } } }')).deliveries.nodes;

/** As the specification says it, with none of the code that signs. */
function signatureOf(secret, { headers, body }) {
  const hmac = createHmac('sha256', Buffer.from(secret.replace('whsec_', ''), 'base64'));
  return `v1,${hmac.update(`${headers['webhook-id']}.${headers['webhook-timestamp']}.${body}`).digest('base64')}`;
}

describe('a webhook is told', () => {
  it('of a game that ends, in a message that the standard library verifies', async () => {
    const ada = await person(server, 'Ada');
    await storeGame(server, [ada]);
    at = Date.now() + 1;
    const [games, others] = [await register(), await register(['RULINGS', 'EVENINGS'])];
    const gameId = await storeGame(server, [ada], { visibility: 'PRIVATE' });
    await ask(ada, `mutation { cancelGame(gameId: "${await openTable(ada, { bots: 0 })}") { __typename } }`);
    expect([(await after(0, games)).length, others.requests]).toEqual([1, []]);

    const { standings } = await ask(
      ada,
      `{ game(id: "${gameId}") { standings { seat total won player { id isBot } } } }`,
    );
    const seats = standings.map(({ player, ...rest }) => ({ ...rest, playerId: player.id, isBot: player.isBot }));
    const [{ body, headers }] = games.requests;
    expect(new Webhook(games.secret).verify(body, headers)).toEqual({
      type: 'game.ended',
      timestamp: new Date(at).toISOString(),
      data: {
        ...{ gameId, url: `${server.url}/games/${gameId}/`, status: 'FINISHED', voided: false, rounds: 1 },
        ...{ visibility: 'PRIVATE', belongsTo: null, seats: seats.sort((a, b) => a.seat - b.seat) },
      },
    });
    expect(await listed(games)).toEqual([
      { status: 'DELIVERED', answers: [{ status: 200, text: 'Thanks', failure: null }] },
    ]);
  });

  it('of a ruling and its reversal, and not of the game again', async () => {
    const [webhook, ada] = [await register(['GAMES', 'RULINGS']), await person(server, 'Ada')];
    const gameId = await storeGame(server, [ada]);
    await after(0, webhook);
    await dispute(ada, gameId);
    const ruling = await settle(server.admin, gameId, { kind: 'VOID' });
    const data = { caseId: gameId, gameId, ruling, changesResult: true };
    expect(await after(0, webhook)).toMatchObject([{ type: 'ruling.made', data }]);
    await appeal(ada, gameId, ruling);
    await claim(server.admin, gameId);
    await decideAppeal(server.admin, gameId, { ruling });
    expect(await after(0, webhook)).toMatchObject([{ type: 'ruling.reversed', data }]);
  });

  it('of an evening when its last sitting ends, and of no later change', async () => {
    const [webhook, ada] = [await register(['EVENINGS']), await person(server, 'Ada')];
    const id = await createTournament(ada, { sittings: 2, inPerson: true });
    await addEntrants(ada, id, ['Bo', 'Cy', 'Di', 'Ed', 'Flo', 'Gus']);
    for (const [number, told] of [
      [1, []],
      [2, [{ type: 'evening.ended', data: { tournamentId: id } }]],
    ]) {
      await tell(ada, id, 'startSitting');
      await tell(ada, id, 'endSitting', `number: ${number}`);
      expect(await after(0, webhook)).toMatchObject(told);
    }
    await tell(ada, id, 'renameEntrant', 'entrant: 1, name: "Bob"');
    await server.services.tournaments.rebuild();
    expect(await after(0, webhook)).toEqual([]);
  });

  it('of a game on shared deals only once they are released', async () => {
    const [webhook, ada] = [await register(), await person(server, 'Ada')];
    const { id } = await ask(ada, 'mutation { createChallenge(dealCount: 1, hours: 5) { id } }');
    const { id: gameId } = await ask(ada, `mutation { enterDealSet(id: "${id}") { id } }`);
    await server.services.games.abandon(gameId, 'SET_CLOSED');
    expect(await after(0, webhook)).toEqual([]);
    await ask(ada, `mutation { closeChallenge(id: "${id}") { id } }`);
    const told = () =>
      receiver.settle(server).then(() => webhook.requests.map(({ body }) => JSON.parse(body).data.gameId));
    await expect.poll(told, { timeout: 60_000 }).toEqual([gameId]);
  });
});

describe('a delivery', () => {
  it('is tried ten times under one id, further and further apart, and can then be sent again', async () => {
    const [webhook, elsewhere] = [await register(), receiver.inbox()];
    webhook.replies.push({ status: 307, headers: { location: elsewhere.url } }, ...Array(9).fill({ status: 500 }));
    const id = await ping(webhook);
    await after(0, webhook);
    for (const delay of [5000, ...[5, 30].map((n) => n * MINUTE), ...[2, 5, 10, 14, 20, 24].map((n) => n * HOUR)]) {
      expect([await after(delay - 1, webhook), (await after(delay / 10 + 1, webhook)).length]).toEqual([[], 1]);
    }
    expect(await read(webhook, 'paused failedCount')).toEqual({ paused: 'FAILING', failedCount: 1 });
    expect((await listed(webhook))[0].answers.map(({ status }) => status)).toEqual([...Array(9).fill(500), 307]);

    await change(webhook, 'paused: false');
    for (const count of [1, 0]) {
      await run('resendWebhookDeliveries', webhook, `deliveryId: "${id}", commandId: "again"`);
      expect(await after(0, webhook)).toHaveLength(count);
    }
    expect(await read(webhook, 'failingSince failedCount')).toEqual({ failingSince: null, failedCount: 0 });
    for (const request of webhook.requests) {
      expect(request.headers).toMatchObject({
        'webhook-id': id,
        'webhook-signature': signatureOf(webhook.secret, request),
      });
    }
    expect([webhook.requests.at(-1).headers['webhook-timestamp'], elsewhere.requests]).toEqual([
      String(Math.floor(at / 1000)),
      [],
    ]);
  });

  it('waits as long as a 429 asks, with all behind it, unless an admin asks for it now', async () => {
    const webhook = await register();
    webhook.replies.push({ status: 429, headers: { 'retry-after': '7200' } });
    await ping(webhook);
    await after(0, webhook);
    await storeGame(server, [await person(server, 'Ada')]);
    expect(await after(HOUR, webhook)).toEqual([]);
    await run('resendWebhookDeliveries', webhook);
    expect(await after(0, webhook)).toHaveLength(2);
  });

  it('to a receiver that says nothing holds up no game and no other webhook, and outlives a restart', async () => {
    const [silent, other] = [await register(), await register()];
    silent.replies.push(new Promise(() => undefined));
    await ping(silent);
    await expect.poll(() => silent.requests, { timeout: 20_000 }).toHaveLength(1);
    await storeGame(server, [await person(server, 'Ada')]);
    await expect.poll(() => other.requests, { timeout: 20_000 }).toHaveLength(1);
    expect((await listed(silent)).flatMap(({ answers }) => answers)).toEqual([]);
    await server.restart();
    await after(0, silent);
    expect(await listed(silent)).toMatchObject([{ status: 'DELIVERED' }, { status: 'DELIVERED' }]);
  });

  it('is listed to the end, newest first, for 30 days', async () => {
    const [webhook, ids] = [await register(), []];
    for (const ms of [1, 1, 0, 0, 1]) ids.unshift(await ping(webhook).finally(() => (at += ms)));
    const page = async (first, after = null) =>
      (
        await read(
          webhook,
          `deliveries(first: ${first}, after: ${JSON.stringify(after)}) { nodes { id } pageInfo { endCursor } }`,
        )
      ).deliveries;
    const pages = [await page(2)];
    while (pages.at(-1).pageInfo.endCursor) pages.push(await page(2, pages.at(-1).pageInfo.endCursor));
    const paged = pages.flatMap(({ nodes }) => nodes.map(({ id }) => id));
    expect(paged).toEqual([...ids.slice(0, 3).sort().reverse(), ...ids.slice(3)]);
    await expect(page(2, 'x')).rejects.toMatchObject({ extensions: { field: 'after' } });
    await after(30 * DAY - 2, webhook);
    await server.services.webhooks.forgetDeliveries();
    expect((await page(9)).nodes).toHaveLength(3);
  });
});

describe('a webhook', () => {
  it('that answers 410 is paused, and loses nothing meanwhile', async () => {
    const [webhook, moved] = [await register(), receiver.inbox()];
    webhook.replies.push({ status: 410 });
    await ping(webhook);
    await after(0, webhook);
    await storeGame(server, [await person(server, 'Ada')]);
    expect(await after(DAY, webhook)).toEqual([]);
    expect(await read(webhook, 'paused pendingCount')).toEqual({ paused: 'GONE', pendingCount: 2 });
    await change(webhook, `url: "${moved.url}", paused: false`);
    expect(await after(0, moved)).toHaveLength(2);
  });

  it('signs with its last secret too, for a day after it is renewed', async () => {
    const webhook = await register();
    const { secret } = await run('renewWebhookSecret', webhook, '', '{ secret }');
    for (const [ms, secrets] of [
      [0, [secret, webhook.secret]],
      [DAY, [secret]],
    ]) {
      await after(ms, webhook);
      await ping(webhook);
      await after(0, webhook);
      const request = webhook.requests.at(-1);
      expect(request.headers['webhook-signature']).toBe(secrets.map((each) => signatureOf(each, request)).join(' '));
    }
  });

  it('stops when its owner is no longer an admin, and is erased with them unless another has taken it over', async () => {
    const owner = await person(server, 'Owner', 'ADMIN');
    await person(server, 'Another', 'ADMIN');
    const [taken] = [await register(['GAMES'], owner), await register(['GAMES'], owner)];
    await ask(server.admin, `mutation { setRole(playerId: "${owner.id}", role: PLAYER) { __typename } }`);
    await ping(taken);
    expect([await after(0, taken), await read(taken, 'paused')]).toEqual([[], { paused: 'OWNER_NOT_ADMIN' }]);
    await change(taken, 'paused: false');
    expect(await after(0, taken)).toHaveLength(1);
    await ask(owner, 'mutation { eraseAccount }');
    expect(await ask(server.admin, '{ webhooks { id } }')).toEqual([{ id: taken.id }]);
  });

  it('is made once for a command id, and refused for a bad address, no topic or one too many', async () => {
    const { url } = receiver.inbox();
    const create = (more) => ask(server.admin, CREATE, { url, topics: ['GAMES'], ...more });
    expect(await create({ commandId: 'a' })).toEqual(await create({ commandId: 'a' }));
    expect(await outcomeOf(create({ commandId: 'a', topics: ['RULINGS'] }))).toBe('COMMAND_ID_REUSED');
    for (const [field, value] of Object.entries({ url: 'not an address', topics: [] })) {
      await expect(create({ [field]: value })).rejects.toMatchObject({ extensions: { field } });
    }
    for (let count = 1; count < 10; count++) await create();
    expect(await outcomeOf(create())).toBe('webhooks');
  });

  it('is sent nothing once its host has left the settings', async () => {
    const webhook = await register();
    await server.restart({ webhookHosts: [] });
    await ping(webhook);
    expect([await after(0, webhook), await outcomeOf(register())]).toEqual([[], 'WEBHOOK_ADDRESS']);
    expect(await listed(webhook)).toEqual([
      { status: 'PENDING', answers: [{ status: null, text: null, failure: 'NOT_ALLOWED' }] },
    ]);
  });
});
