import { randomUUID } from 'node:crypto';
import { DATABASE_KINDS, startTestServer } from '@papayoo/testing';
import { afterAll, afterEach, beforeAll, describe, expect, it } from 'vitest';
import { ask, gameOf, outcomeOf } from '../testing/scene';

const TICKET = '{ status gameId joinedAt botsOffered othersWaiting }';
const join = (who, wish = 'seatCount: 3') => ask(who, `mutation { joinQueue(${wish}) ${TICKET} }`);
const ticketOf = (who) => ask(who, `{ myQueueTicket ${TICKET} }`);
const withBots = (who) => ask(who, `mutation { startWithBots ${TICKET} }`);
const turnUp = (who, gameId) =>
  ask(who, `mutation { addEntropy(gameId: "${gameId}", entropy: "${randomUUID()}") { seq } }`);
const eventually = (read) => expect.poll(read, { timeout: 60_000, interval: 100 });

async function until(who, status) {
  await eventually(async () => (await ticketOf(who))?.status).toBe(status);
  return ticketOf(who);
}

describe.each(DATABASE_KINDS)('Play now on the %s database', (database) => {
  let servers;
  let clock = Date.now();
  beforeAll(async () => {
    const first = await startTestServer({ database, now: () => clock });
    const second = database === 'postgres' && (await startTestServer({ place: first.place, now: () => clock }));
    servers = second ? [first, second] : [first];
  });
  afterEach(() => servers[0].services.database.prisma.pairingTicket.deleteMany());
  afterAll(async () => {
    for (const server of servers.toReversed()) await server.close();
  });

  const guests = (count) =>
    Promise.all(Array.from({ length: count }, (_, index) => servers[index % servers.length].guest()));
  const seatAll = () => Promise.all(servers.map(({ services }) => services.pairing.job.run()));
  const seatedAt = async (id) =>
    (await gameOf(servers[0].anonymous, id, 'standings { player { id isBot } }')).standings.map(({ player }) => player);

  it('seats a crowd that taps twice, each once, and deals when all have added entropy', async () => {
    const people = await guests(9);
    const feed = people[0].socket().subscribe(`subscription { queueTicket ${TICKET} }`);
    await feed.until((ticket) => ticket === null);
    await Promise.all([...people, ...people].map((who) => join(who)));
    await seatAll();
    const tickets = await Promise.all(people.map((who) => until(who, 'SEATED')));
    const ids = [...new Set(tickets.map(({ gameId }) => gameId))];
    const seated = (await Promise.all(ids.map(seatedAt))).flat();
    expect(seated.map(({ id }) => id).sort()).toEqual(people.map(({ id }) => id).sort());
    expect(await servers[0].services.database.prisma.game.count()).toBe(3);

    await Promise.all(people.map((who, index) => turnUp(who, tickets[index].gameId)));
    const { gameId } = await feed.until((ticket) => ticket?.status === 'STARTED');
    expect(await gameOf(people[0], gameId, 'status rated state { seats { hasEntropy } }')).toEqual({
      status: 'RUNNING',
      rated: false,
      state: { seats: Array(3).fill({ hasEntropy: true }) },
    });
  });

  it('drops someone who does not turn up, and gives the others their places back', async () => {
    const [ada, bob, absent, late] = await guests(4);
    await Promise.all([ada, bob, absent].map((who) => join(who)));
    const { gameId, joinedAt } = await until(ada, 'SEATED');
    await Promise.all([ada, bob].map((who) => turnUp(who, gameId)));
    clock += 12_000;
    await eventually(() => ticketOf(absent)).toBeNull();
    expect(await gameOf(ada, gameId, 'status round')).toEqual({ status: 'ABANDONED', round: 0 });
    expect(await Promise.all([ada, bob].map(ticketOf))).toMatchObject(Array(2).fill({ status: 'WAITING', joinedAt }));
    await join(late);
    expect((await until(late, 'SEATED')).gameId).toBe((await until(ada, 'SEATED')).gameId);
  });

  it('passes over, and then drops, someone who has gone, and keeps blocks', async () => {
    const [gone, quitter, ada, bob, rude] = await guests(5);
    await ask(ada, `mutation { blockPlayer(playerId: "${rude.id}") }`);
    await Promise.all([gone, quitter].map((who) => join(who)));
    expect(await ask(quitter, `mutation { leaveQueue ${TICKET} }`)).toBeNull();
    clock += 7000;
    await Promise.all([ada, bob, rude].map((who) => join(who)));
    await seatAll();
    expect(await ticketOf(bob)).toMatchObject({ status: 'WAITING', othersWaiting: 2 });
    clock += 14_000;
    await seatAll();
    expect(await ticketOf(gone)).toBeNull();
  });

  it('offers bots after 20 s, with whoever is there', async () => {
    const [ada, bob] = await guests(2);
    expect(await outcomeOf(withBots(ada))).toBe('NOT_QUEUED');
    expect(await outcomeOf(join(ada, 'rated: true'))).toBe('RATED_NEEDS_HANDLE');
    expect(await outcomeOf(join(ada, 'seatCount: 9'))).toBe('BAD_USER_INPUT');
    await join(ada, 'seatCount: 5');
    clock += 19_000;
    expect((await ticketOf(ada)).botsOffered).toBe(false);
    expect(await outcomeOf(withBots(ada))).toBe('BOTS_NOT_OFFERED');
    clock += 1000;
    await join(bob, 'rated: false');
    expect((await ticketOf(ada)).botsOffered).toBe(true);
    const { status, gameId } = await withBots(ada);
    expect([status, (await ticketOf(bob)).gameId]).toEqual(['SEATED', gameId]);
    const seated = await seatedAt(gameId);
    expect([seated.length, seated.filter(({ isBot }) => isBot).length]).toEqual([5, 3]);
  });
});
