import {
  addEntrants,
  createTestPlace,
  createTournament,
  hasPostgres,
  keptLog,
  makeMove,
  openTable,
  playSeat,
  readTournament,
  runSql,
  seatState,
  startCluster,
  startStandby,
  startTestServer,
} from '@papayoo/testing';
import { describe, expect, it, onTestFinished } from 'vitest';
import { inBrowser, OUTAGE } from '../browser';
import { handOf, nextTurn, playOn } from '../table-player';
import { startWire } from './wire';

const FEED = `subscription ($id: ID!, $after: Int! = 0) { gameEvents(gameId: $id, after: $after) { seq hash } }`;
const RESUME = `subscription ($id: ID!, $seq: Int!, $hash: String) { gameEvents(gameId: $id, after: $seq, afterHash: $hash) { seq } }`;
const SHARE = 'mutation ($input: ShareScoreSheetInput!) { sheet: shareScoreSheet(input: $input) { id } }';
const RECORD = `mutation ($id: ID!) { recordRound(sheetId: $id, round: 1, points: [250, 0, 0], commandId: "one") { totals } }`;
const SHEET = 'query ($id: ID!) { scoreSheet(id: $id) { totals } }';
const WAITING = "SELECT pid FROM pg_stat_activity WHERE wait_event = 'SyncRep'";
const eventually = { timeout: 60_000, interval: 50 };

/** Two servers, which reach a primary and later its standby at one address. */
async function replicated(synchronous) {
  const primary = await startCluster({ fsync: 'off' });
  const folder = await createTestPlace('embedded');
  const url = await primary.createDatabase();
  const wire = await startWire(url);
  const logger = keptLog();
  const start = () => startTestServer({ place: { ...folder, url: wire.url }, databaseTimeoutMs: 3000, logger });
  const servers = [await start(), await start()];
  const standby = await startStandby(primary);
  onTestFinished(async () => {
    await Promise.all(servers.map((server) => server.close()));
    wire.close();
    await Promise.all([primary.remove(), standby.remove(), folder.remove()]);
  });
  if (synchronous) {
    await runSql(url, "ALTER SYSTEM SET synchronous_standby_names = '*'");
    await runSql(url, 'SELECT pg_reload_conf()');
  }
  const health = async () =>
    Promise.all(servers.map(async (server) => (await (await fetch(`${server.url}/healthz`)).json()).status));
  return {
    primary,
    standby,
    servers,
    logger,
    health,
    async stopStandby() {
      const [{ lsn }] = await runSql(url, 'SELECT pg_current_wal_lsn() AS lsn');
      const hasAll = () => runSql(standby.url, `SELECT WHERE pg_last_wal_replay_lsn() >= '${lsn}'`);
      await expect.poll(hasAll, eventually).toHaveLength(1);
      await standby.stop();
    },
    async promote() {
      await primary.crash();
      await standby.start();
      await runSql(standby.url, 'SELECT pg_promote()');
      wire.leadTo(standby.port);
      await expect.poll(health, eventually).toEqual(['ok', 'ok']);
    },
  };
}

const outcomeOf = (asking) => asking.catch((error) => error.code);
const wentBackAt = async (server) => (await server.anonymous.query('{ service { wentBackAt } }')).service.wentBackAt;

describe.skipIf(!hasPostgres)('a primary and its standby', { timeout: 200_000 }, () => {
  it('nothing vouches for a row that the synchronous standby lacks', async () => {
    const { primary, servers, health, stopStandby, promote } = await replicated(true);
    const [one, other] = servers;
    const players = [await one.guest('Ana'), await one.guest(), await one.guest()];
    const id = await openTable(players[0], { guests: players.slice(1) });
    const state = await seatState(players[0], id);
    const { sheet } = await players[0].query(SHARE, { input: { names: ['A', 'B', 'C'], rounds: 3 } });
    const evening = await createTournament(players[0], { inPerson: true });
    const feeds = servers.map((server) => server.anonymous.socket().subscribe(FEED, { id }));
    for (const feed of feeds) await feed.until(({ seq }) => seq === state.seq);
    const writes = (ana) => [
      makeMove(ana, id, state, 'move'),
      ana.query(RECORD, sheet),
      ana.query(`mutation { addEntrants(tournamentId: "${evening}", names: ["Zoé"], commandId: "zoé") { name } }`),
      ana.query('mutation { rename(name: "Anna") { name } }'),
    ];
    const reads = (ana) => [
      seatState(ana, id).then(({ seq }) => seq),
      ana.query(SHEET, sheet).then(({ scoreSheet }) => scoreSheet.totals),
      readTournament(ana, evening).then(({ entrants }) => entrants.length),
      ana.query('{ me { name } }').then(({ me }) => me.name),
    ];
    const untouched = [state.seq, [0, 0, 0], 0, 'Ana'];
    const everywhere = (ask) =>
      Promise.all(servers.flatMap((server) => ask(server.as(players[0].token)).map(outcomeOf)));
    async function expectNothingVouched() {
      const [retried, read] = await Promise.all([everywhere(writes), everywhere(reads)]);
      expect.soft(retried).toEqual(Array(8).fill('UNAVAILABLE'));
      expect.soft(read).toEqual(read.map((each, index) => (each === 'UNAVAILABLE' ? each : untouched[index % 4])));
      expect.soft(feeds.map(({ results }) => results.length)).toEqual([state.seq, state.seq]);
    }

    // A socket's token is cached, so these writes reach the database at once. Ending their waits leaves them on the primary alone.
    const socket = players[0].socket();
    await socket.query('{ me { id } }');
    await stopStandby();
    expect.soft(await Promise.all(writes(socket).map(outcomeOf))).toEqual(Array(4).fill('UNAVAILABLE'));
    await runSql(primary.url, `SELECT pg_terminate_backend(pid) FROM (${WAITING}) AS waiting`);
    const stored = await runSql(one.place.url, `SELECT FROM game_events WHERE game_id = '${id}'`);
    expect(stored).toHaveLength(state.seq + 1);
    await expectNothingVouched();
    await primary.crash();
    await primary.start();
    await expectNothingVouched();
    await expect.poll(health, eventually).toEqual(['no standby', 'no standby']);

    await promote();
    expect(await everywhere(reads)).toEqual([...untouched, ...untouched]);
    const [receipt] = await Promise.all(writes(other.as(players[0].token)));
    for (const feed of feeds) expect((await feed.until(({ seq }) => seq > state.seq)).hash).toBe(receipt.hash);
    expect(await Promise.all(servers.map(wentBackAt))).toEqual([null, null]);
  });
});

inBrowser('a standby that lagged', (site) => {
  it.skipIf(!hasPostgres)(
    'takes servers, feeds and pages back with it when it is promoted, and they say so',
    { timeout: 200_000 },
    async () => {
      const { servers, logger, stopStandby, promote } = await replicated(false);
      const [one, other] = servers;
      const host = await one.guest('Ana');
      const [ended, running] = [await openTable(host), await openTable(host)];
      const evening = await createTournament(host, { inPerson: true });
      const playing = (state) => state.phase === 'PLAYING';
      await playSeat(host, running, playing);
      await playSeat(host, ended, playing);
      // A bot is owed a move when the standby stops, since this server takes no step for it.
      await Promise.all(servers.map((server) => server.services.capabilities.stopJob('waiting games')));
      one.services.games.startDuties({ alarm: () => () => undefined });
      let state;
      while ((state = await seatState(host, ended)).waitingFor.includes(1)) await makeMove(host, ended, state);
      await stopStandby();
      one.services.games.startDuties();
      for (const server of servers) server.services.capabilities.startJobs();

      await playSeat(host, ended);
      const feed = other.anonymous.socket().subscribe(FEED, { id: running });
      const lost = await makeMove(host, running, await seatState(host, running));
      await feed.until(({ seq }) => seq === lost.seq);
      await addEntrants(host, evening, ['Lost']);
      await host.query('mutation { rename(name: "Anna") { name } }');
      const signIn = (tab) =>
        tab.addInitScript((token) => localStorage.setItem('papayoo.token', token), JSON.stringify(host.token));
      const open = (id, visit) =>
        site.open(`${other.url}/games/${id}/`, { prepare: signIn, expectedErrors: OUTAGE, ...visit });
      const [desk, phone] = await Promise.all([open(running), open(ended, { screen: 'phone', language: 'fr' })]);
      expect(await Promise.all([nextTurn(desk), nextTurn(phone)])).toEqual(['PLAYING', 'FINISHED']);
      await expect.poll(() => handOf(desk).count(), eventually).toBe(19);
      const phases = () => Promise.all(servers.map(async ({ anonymous }) => (await seatState(anonymous, ended)).phase));
      const names = async () => (await readTournament(other.anonymous, evening)).entrants.map(({ name }) => name);
      const page = other.anonymous.socket().subscribe('subscription ($query: String!) { answer(query: $query) }', {
        query: `{ game(id: "${running}") { standings { player { name } } } }`,
      });
      await page.until((answer) => answer.includes('"Anna"'));
      expect([await phases(), await names()]).toEqual([['FINISHED', 'FINISHED'], ['Lost']]);

      await promote();
      expect(await phases()).toEqual(['PLAYING', 'PLAYING']);
      await expect.poll(async () => (await seatState(host, ended)).seq, eventually).toBeGreaterThan(state.seq);
      await expect(feed.all()).rejects.toMatchObject({ extensions: { reason: 'WENT_BACK' } });
      await page.until((answer) => answer.includes('"Ana"'));
      await desk.getByText('The server has had to go back').waitFor();
      await phone.getByText('le serveur a dû revenir').waitFor();
      await expect.poll(() => handOf(desk).count(), eventually).toBe(20);
      await expect.poll(() => nextTurn(phone), eventually).toBe('PLAYING');
      await playOn(desk, 'mouse', 19);
      await Promise.all([desk.close(), phone.close()]);
      // The same seq, with another event in it.
      await addEntrants(host, evening, ['Kept']);
      expect(await names()).toEqual(['Kept']);
      await playSeat(host, running);
      const resumed = other.anonymous.socket().subscribe(RESUME, { id: running, seq: lost.seq, hash: lost.hash });
      await expect(resumed.all()).rejects.toMatchObject({ extensions: { reason: 'WENT_BACK' } });
      expect((await playSeat(host, ended)).state.phase).toBe('FINISHED');
      expect(await Promise.all(servers.map(wentBackAt))).toEqual([expect.any(String), expect.any(String)]);
      expect(logger.lines).toContainEqual(expect.stringContaining('has gone back'));
    },
  );
});
