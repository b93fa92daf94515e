import { hasPostgres, makeMove, openTable, playSeat, seatState, startTestServer } from '@papayoo/testing';
import { describe, it } from 'vitest';

const MINUTE = 60_000;
const HOUR = 60 * MINUTE;
const FEED = `subscription ($id: ID!) { gameEvents(gameId: $id) { type: __typename seq actor
  state { deadline waitingFor paused } ... on CardsPassed { seat } ... on CardPlayed { seat }
  ... on StandInSeated { seat why: reason } ... on GameAbandoned { reason } } }`;

/** A server whose clock moves only when told to. */
async function frozen(onTestFinished, options = {}) {
  const clock = { now: Date.now() };
  const server = await startTestServer({ now: () => clock.now, ...options });
  onTestFinished(() => server.close());
  const watch = (id) => server.anonymous.socket().subscribe(FEED, { id });
  return { server, clock, watch };
}

const tell = (player, mutation, id, more = '') =>
  player.codeOf(`mutation { ${mutation}(gameId: "${id}"${more}) { seq } }`);
const awaiting = (feed, seat, after = 0) =>
  feed.until(({ seq, state }) => seq > after && state.waitingFor.join() === String(seat));

describe.concurrent('a game that could get stuck', () => {
  it('is moved on by the clock, then by a stand-in, until its player takes the seat back', async ({
    expect,
    onTestFinished,
  }) => {
    const { server, clock, watch } = await frozen(onTestFinished);
    const [absent, present] = [await server.guest(), await server.guest()];
    const id = await openTable(absent, { guests: [present], turnSeconds: 30, rounds: 2 });
    const feed = watch(id);
    const playing = playSeat(present, id, (state) => state.round === 2);

    const { state } = await awaiting(feed, 1);
    expect(Date.parse(state.deadline)).toBe(clock.now + 30_000);
    clock.now += 30_000;
    const passed = await feed.until((event) => event.type === 'CardsPassed' && event.seat === 1);
    await awaiting(feed, 1, passed.seq);
    clock.now += 30_000;
    expect(await feed.until((event) => event.type === 'StandInSeated')).toMatchObject({ seat: 1, why: 'MISSED_TURNS' });

    await playing;
    const actors = feed.results
      .filter((event) => event.seat === 1 && /^Card/.test(event.type))
      .map((event) => event.actor);
    expect(actors.slice(0, 4)).toEqual(['CLOCK', 'CLOCK', 'STAND_IN', 'STAND_IN']);
    expect(await tell(absent, 'reclaimSeat', id)).toBe('OK');
    const [{ receipts }] = await Promise.all([playSeat(absent, id), playSeat(present, id)]);
    expect(receipts.length).toBeGreaterThanOrEqual(20);
  });

  it('is not charged for the time that the server was down', async ({ expect, onTestFinished }) => {
    const { server, clock, watch } = await frozen(onTestFinished);
    const players = [await server.guest(), await server.guest(), await server.guest()];
    const id = await openTable(players[0], { guests: players.slice(1), turnSeconds: 10 });
    await server.stop();
    clock.now += HOUR;
    await server.restart();

    const feed = watch(id);
    const { state } = await feed.until((event) => event.type === 'ClockRestarted');
    expect(state).toMatchObject({ deadline: new Date(clock.now + 10_000).toISOString(), waitingFor: [1, 2, 3] });
    clock.now += 10_000;
    await feed.until((event) => event.type === 'DieRolled');
    expect(feed.results.filter((event) => event.actor === 'CLOCK')).toHaveLength(3);
  });

  it.skipIf(!hasPostgres)('keeps its clock running when a second server starts', async ({ expect, onTestFinished }) => {
    const { server, clock, watch } = await frozen(onTestFinished, { database: 'postgres' });
    const players = [await server.guest(), await server.guest(), await server.guest()];
    const feed = watch(await openTable(players[0], { guests: players.slice(1), turnSeconds: 10 }));
    clock.now += 4000;
    const second = await startTestServer({ now: () => clock.now, place: server.place });
    onTestFinished(() => second.close());
    // A game that is begun now gets its clock's move only after the new server has swept the older one.
    const later = watch(await openTable(await second.guest(), { turnSeconds: 5 }));
    await awaiting(later, 1);
    clock.now += 5000;
    await later.until((event) => event.actor === 'CLOCK');
    clock.now += 1000;
    const first = await feed.until((event) => event.actor === 'CLOCK' || event.type === 'ClockRestarted');
    expect(first).toMatchObject({ type: 'CardsPassed', actor: 'CLOCK' });
  });

  it('gets the bot moves that it was owed before a restart', async ({ expect, onTestFinished }) => {
    const { server, watch } = await frozen(onTestFinished, { botDelayMs: 60_000 });
    const host = await server.guest();
    const id = await openTable(host);
    await makeMove(host, id, await seatState(host, id));
    await server.restart({ botDelayMs: 0 });
    expect((await watch(id).until((event) => event.type === 'DieRolled')).actor).toBe('SERVER');
  });

  it("lets the others hand a long-absent player's seat to a bot, but not for the server's own absence", async ({
    expect,
    onTestFinished,
  }) => {
    const { server, clock } = await frozen(onTestFinished);
    const [host, absent] = [await server.guest(), await server.guest()];
    const id = await openTable(host, { guests: [absent] });
    expect(await tell(host, 'replaceAbsentPlayer', id, ', seat: 2')).toBe('WRONG_PHASE');
    clock.now += 2 * MINUTE;
    await server.restart();
    expect(await tell(host, 'replaceAbsentPlayer', id, ', seat: 2')).toBe('WRONG_PHASE');
    clock.now += 2 * MINUTE;
    expect(await tell(await server.guest(), 'replaceAbsentPlayer', id, ', seat: 2')).toBe('FORBIDDEN');
    expect(await tell(host, 'replaceAbsentPlayer', id, ', seat: 2')).toBe('OK');
    expect((await playSeat(host, id)).state.phase).toBe('FINISHED');
  });

  it('stops its clock while paused, and ends early when all agree', async ({ expect, onTestFinished }) => {
    const { server, clock, watch } = await frozen(onTestFinished);
    const players = [await server.guest(), await server.guest()];
    const id = await openTable(players[0], { guests: [players[1]], turnSeconds: 5, rounds: 9 });
    const feed = watch(id);
    for (const proposal of ['END_AFTER_ROUND', 'PAUSE']) {
      for (const player of players) expect(await tell(player, 'vote', id, `, proposal: ${proposal}`)).toBe('OK');
    }
    expect((await feed.until((event) => event.type === 'GamePaused')).state).toEqual({
      deadline: null,
      waitingFor: [],
      paused: true,
    });
    clock.now += HOUR;
    expect(await tell(players[1], 'resumeGame', id)).toBe('OK');
    const [{ state }] = await Promise.all(players.map((player) => playSeat(player, id)));
    expect(state).toMatchObject({ phase: 'FINISHED', round: 1 });
    expect((await feed.all()).filter((event) => event.actor === 'CLOCK')).toEqual([]);
    expect(
      (await players[0].query(`mutation { rematch(gameId: "${id}") { game { rounds } } }`)).rematch.game.rounds,
    ).toBe(9);
  });

  it('is abandoned, with the reason, when nobody comes', async ({ expect, onTestFinished }) => {
    const { server, clock, watch } = await frozen(onTestFinished);
    const host = await server.guest();
    const [listed, shared] = [
      await openTable(host, { bots: 0 }),
      await openTable(host, { bots: 0, visibility: 'UNLISTED' }),
    ];
    const [deserted, visited] = [await openTable(host), await openTable(host)];
    for (const id of [deserted, visited]) await awaiting(watch(id), 1);
    const endOf = async (id) => (await watch(id).all()).at(-1).reason;
    const phaseOf = async (id) => (await seatState(host, id)).phase;

    clock.now += 2 * HOUR;
    expect(await endOf(listed)).toBe('IDLE_LOBBY');
    expect(await phaseOf(shared)).toBe('LOBBY');
    const company = server.anonymous
      .socket()
      .subscribe(`subscription { companyChanged(gameId: "${visited}") { connectedSeats } }`);
    const visit = host.socket().subscribe(FEED, { id: visited });
    const arrived = await company.until(({ connectedSeats }) => connectedSeats.includes(1));
    visit.stop();
    await company.until((each) => company.results.indexOf(each) > company.results.indexOf(arrived));

    clock.now += 23 * HOUR;
    expect([await endOf(shared), await endOf(deserted)]).toEqual(['IDLE_LOBBY', 'DESERTED']);
    expect(await phaseOf(visited)).toBe('PASSING');
    clock.now += HOUR;
    expect(await endOf(visited)).toBe('DESERTED');
  });
});
