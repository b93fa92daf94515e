import {
  createTestPlace,
  hasPgBouncer,
  hasPostgres,
  makeMove,
  openTable,
  playSeat,
  runSql,
  seatState,
  spawnServer,
  startPgBouncer,
} from '@papayoo/testing';
import { describe, expect, it, onTestFinished } from 'vitest';
import { startWire } from './wire';

const FEED = 'subscription ($id: ID!, $after: Int! = 0) { gameEvents(gameId: $id, after: $after) { seq hash } }';

/** Two server processes on one database. Their LISTEN connections go through a wire of their own. */
async function twoServers(pooled) {
  const place = await createTestPlace('postgres');
  const listening = await startWire(place.url);
  const bouncer = pooled ? await startPgBouncer(place.url) : null;
  const options = { place: { ...place, url: bouncer?.url ?? place.url }, env: { PAPAYOO_LISTEN_URL: listening.url } };
  const servers = await Promise.all([spawnServer(options), spawnServer(options)]);
  onTestFinished(async () => {
    await Promise.all(servers.map((server) => server.close()));
    listening.close();
    await bouncer?.remove();
    await place.remove();
  });
  return { servers, listening, place };
}

describe.skipIf(!hasPostgres)('two servers on one PostgreSQL', () => {
  for (const pooled of [false, true]) {
    const road = pooled ? 'through PgBouncer' : 'directly';
    it.skipIf(pooled && !hasPgBouncer)(
      `finish a game ${road}, with the wakeups cut and then one server killed in mid-trick`,
      async () => {
        const {
          servers: [first, second],
          listening,
          place,
        } = await twoServers(pooled);
        const [ana, bob] = [await first.guest(), await second.guest()];
        const id = await openTable(ana, { guests: [bob], seatCount: 4 });
        const [anaFeed, bobFeed] = [ana, bob].map((player) => player.socket().subscribe(FEED, { id }));
        const stored = () =>
          runSql(place.url, `SELECT seq, hash FROM game_events WHERE game_id = '${id}' ORDER BY seq`);

        const bobPlays = playSeat(bob, id).catch(() => 'cut off');
        const cardsLeft = (state) => state.seats[0].hand.length;
        await playSeat(ana, id, (state) => state.phase === 'PLAYING' && cardsLeft(state) <= 10);

        // With no wake-ups, the slow poll alone carries this trick between the servers.
        listening.cut('down');
        const { state } = await playSeat(ana, id, (each) => cardsLeft(each) <= 9);
        await bobFeed.until(({ seq }) => seq === state.seq);
        listening.cut();

        const { seq } = await makeMove(ana, id, state);
        await second.stop('SIGKILL');
        expect(await bobPlays).toBe('cut off');
        const bobMoved = first.as(bob.token);
        const resumed = bobMoved.socket().subscribe(FEED, { id, after: bobFeed.results.at(-1).seq });
        const [ended] = await Promise.all([playSeat(ana, id), playSeat(bobMoved, id)]);

        expect(ended.state.phase).toBe('FINISHED');
        expect(ended.state.seq).toBeGreaterThan(seq);
        expect(await anaFeed.all()).toEqual(await stored());
        expect([...bobFeed.results, ...(await resumed.all())]).toEqual(await stored());
      },
    );
  }

  it('never refuse or answer from a stale cache, and share revocations, chat and presence', async () => {
    const {
      servers: [first, second],
    } = await twoServers(false);
    const players = [await first.guest(), await first.guest(), await first.guest()];
    const id = await openTable(players[0], { guests: players.slice(1), passing: 'NONE' });

    // Nobody is subscribed, so each server learns of the other's moves only by reading the log.
    for (let play = 0; play < 6; play++) {
      const [here, there] = play % 2 === 0 ? [first, second] : [second, first];
      const [turn] = (await seatState(here.anonymous, id)).waitingFor;
      const { token } = players[turn - 1];
      const state = await seatState(here.as(token), id);
      const receipt = await makeMove(there.as(token), id, state, `play ${play}`);
      expect(await makeMove(here.as(token), id, state, `play ${play}`)).toEqual(receipt);
    }

    const socket = second.as(players[1].token).socket();
    const chat = socket.subscribe(`subscription { chatMessages(gameId: "${id}") { text } }`);
    const company = socket.subscribe(`subscription { companyChanged(gameId: "${id}") { connectedSeats } }`);
    players[0].socket().subscribe(FEED, { id });
    await players[0].query(`mutation { sendChat(gameId: "${id}", text: "hello") { number } }`);
    expect(await chat.until(() => true)).toEqual({ text: 'hello' });
    await company.until(({ connectedSeats }) => connectedSeats.join() === '1');
    await players[1].query('mutation { signOut }');
    expect((await socket.closed).code).toBe(4403);
  });
});
