import { setTimeout as sleep } from 'node:timers/promises';
import { createTestPlace, hasPostgres, makeMove, openTable, seatState, startTestServer } from '@papayoo/testing';
import { describe, it } from 'vitest';
import { startWire } from './wire';

const TIMEOUT_MS = 4000;
const FEED = 'subscription ($id: ID!) { gameEvents(gameId: $id) { type: __typename actor } }';

/** Three people who owe their écart in 2 s by the game's clock, and a way to pause their database. */
async function nearDeadline(onTestFinished, { beside = false } = {}) {
  const place = await createTestPlace('postgres');
  const wire = await startWire(place.url);
  const clock = { now: Date.now() };
  const options = { now: () => clock.now, databaseTimeoutMs: TIMEOUT_MS, logLevel: 'silent' };
  const server = await startTestServer({ place: { ...place, url: wire.url }, ...options });
  // This one's way to the database is never harmed.
  const neighbour = beside ? await startTestServer({ place, ...options }) : null;
  onTestFinished(async () => {
    await Promise.all([server.close(), neighbour?.close()]);
    wire.close();
    await place.remove();
  });
  const players = [await server.guest(), await server.guest(), await server.guest()];
  // The server that stores the last event keeps the clock.
  const [host, ...guests] = players.map(({ token }) => (neighbour ?? server).as(token));
  const id = await openTable(host, { guests, turnSeconds: 5 });
  const socket = players[0].socket();
  const feed = host.socket().subscribe(FEED, { id });
  const state = await seatState(socket, id);
  await feed.until(({ type }) => type === 'CardsDealt');
  clock.now += 3000;
  const outcome = () => feed.until(({ type, actor }) => type === 'ClockRestarted' || actor === 'CLOCK');
  const other = await seatState(players[1], id);
  const moveByHttp = () => makeMove(players[1], id, other);
  return { wire, clock, outcome, moveByHttp, move: () => makeMove(socket, id, state, 'mine') };
}

describe.skipIf(!hasPostgres).concurrent('a pause of PostgreSQL across a deadline costs nobody their turn', () => {
  it('when it outlasts the move that was sent in time', async ({ expect, onTestFinished }) => {
    const { wire, clock, outcome, move } = await nearDeadline(onTestFinished);
    const resume = wire.hold();
    const refused = expect(move()).rejects.toMatchObject({ code: 'UNAVAILABLE' });
    clock.now += 3000;
    await refused;
    resume();
    expect(await outcome()).toMatchObject({ type: 'ClockRestarted' });
    await expect.poll(move, { timeout: 60_000 }).toHaveProperty('hash');
  });

  it('when all that fails is reading the mover’s token', async ({ expect, onTestFinished }) => {
    const { wire, clock, outcome, moveByHttp } = await nearDeadline(onTestFinished);
    wire.cut('down');
    await expect(moveByHttp()).rejects.toMatchObject({ code: 'UNAVAILABLE' });
    wire.cut();
    clock.now += 3000;
    expect(await outcome()).toMatchObject({ type: 'ClockRestarted' });
  });

  it('when only the mover’s server is held up, and another keeps the clock', async ({ expect, onTestFinished }) => {
    const { wire, clock, outcome, move } = await nearDeadline(onTestFinished, { beside: true });
    const resume = wire.hold();
    const moved = move().catch(() => null);
    clock.now += 3000;
    expect(await outcome()).toMatchObject({ type: 'ClockRestarted' });
    resume();
    await moved;
  });

  it('when it is too short for anything to fail', async ({ expect, onTestFinished }) => {
    const { wire, clock, outcome, move } = await nearDeadline(onTestFinished);
    const resume = wire.hold();
    const moved = move().catch(() => null);
    await sleep(TIMEOUT_MS / 2);
    clock.now += 3000;
    resume();
    await moved;
    expect(await outcome()).toMatchObject({ type: 'ClockRestarted' });
  });
});
