import { execFileSync } from 'node:child_process';
import { appendFile, mkdtemp, readdir, readFile, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { beginDraft, playOut } from '@papayoo/games';
import { seededRandom } from '@papayoo/guard';
import { DATABASE_KINDS, findProgram, openTable, runPapayoo, startTestServer } from '@papayoo/testing';
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { fileOutput } from './output';

const NAMES = ['=1+1', '007', 'Zoé; "Z", fille'];
const python = findProgram('python3');
const gamesIn = (text) =>
  text
    .split('\n')
    .filter(Boolean)
    .map((line) => JSON.parse(line));

/** Stores finished games of the three NAMES, an hour apart from the start of 2026. */
async function seed(server, tables) {
  const people = await Promise.all(NAMES.map((name) => server.guest(name)));
  const host = await server.services.accounts.authenticate(people[0].token);
  const random = seededRandom(tables.length);
  const ids = [];
  for (const [hour, options] of tables.entries()) {
    const log = await server.services.games.store(host, null, null, (id) => {
      const draft = beginDraft(
        id,
        { seatCount: 3, rounds: 1, creator: host.id, ...options },
        { now: () => Date.UTC(2026, 0, 1, hour), random },
      );
      for (const { id: playerId } of people) draft.run({ type: 'Join', playerId, bot: null, entropy: null });
      return playOut(draft, () => 'EASY', random);
    });
    ids.push(log.id);
  }
  await openTable(people[0]);
  return ids;
}

describe.each(DATABASE_KINDS)('the dump of a server on %s', (database) => {
  it('holds the finished public games alone, with the facts that the API gives, until it is switched off', async () => {
    const server = await startTestServer({ database });
    onTestFinished(() => server.close());
    const [id] = await seed(server, [
      { rounds: 3, passing: 'ROTATING' },
      { visibility: 'UNLISTED' },
      { visibility: 'PRIVATE' },
    ]);
    const [game, ...others] = gamesIn((await server.anonymous.query('{ dump { lines } }')).dump.lines);
    expect([game.id, game.players.map(({ name }) => name), others]).toEqual([id, NAMES, []]);

    const { roundFacts, state, events } = (
      await server.anonymous.query(`{ game(id: "${id}") { state { scores }
        events { ... on CardsExchanged { state { seats { hand received } } } }
        roundFacts { round dealer passOffset papayoo seats { seat dealt passed received heldPapayoo tookPapayoo tricks points } } } }`)
    ).game;
    expect(game.rounds).toMatchObject(roundFacts);
    expect(roundFacts.map(({ seats }) => seats.map(({ points }) => points))).toEqual(state.scores);
    for (const [index, exchanged] of events.filter((event) => event.state).entries()) {
      const { papayoo, seats } = roundFacts[index];
      expect(seats).toMatchObject(
        exchanged.state.seats.map(({ hand, received }) => ({ received, heldPapayoo: hand.includes(papayoo) })),
      );
      expect(seats.filter(({ tookPapayoo }) => tookPapayoo).map(({ points }) => points >= 40)).toEqual([true]);
    }

    await server.restart({ dump: false });
    expect(await server.anonymous.codeOf('{ dump { lines } }')).toBe('FORBIDDEN');
  });
});

describe('papayoo dump', () => {
  let server, folder, ids;
  const dump = (...args) => runPapayoo(['dump', '--url', server.url, ...args]);
  beforeAll(async () => {
    [server, folder] = await Promise.all([startTestServer(), mkdtemp(join(tmpdir(), 'papayoo-dump-'))]);
    ids = await seed(server, [...Array(7).fill({ rounds: 32 }), {}, {}]);
  });
  afterAll(() => Promise.all([server.close(), rm(folder, { recursive: true })]));

  it('writes every game once, over several pages, and carries on from where a crash left its file', async () => {
    const whole = await dump();
    expect([gamesIn(whole.out).map(({ id }) => id), whole.err]).toEqual([ids, 'Dumped 9 games.\n']);

    const path = join(folder, 'games.jsonl');
    const request = `${server.url}/ as jsonl, from the start to the end`;
    const { lines, endCursor } = (await server.anonymous.query('{ dump { lines endCursor } }')).dump;
    const progress = { request, to: new Date().toISOString(), after: endCursor, games: 7, damaged: [] };
    await (await fileOutput(path, request)).write(lines, progress);
    await appendFile(path, '{"id":"half a li');
    expect((await dump('--out', path, '--format', 'csv')).err).toContain('is an unfinished dump of');
    expect((await dump('--out', path)).err).toBe('Resuming after 7 games.\nDumped 9 games.\n');
    expect([await readFile(path, 'utf8'), await readdir(folder)]).toEqual([whole.out, ['games.jsonl']]);
    expect(await dump('--out', path)).toMatchObject({ code: 1, err: expect.stringContaining('exists already') });
  });

  it('writes a row for each seat of each round in a range, with names that stay text', async () => {
    const { out } = await dump(
      '--format',
      'csv',
      '--from',
      '2026-01-01T07:00:00Z',
      '--to',
      '2026-01-01T09:00:00+01:00',
    );
    expect(out.trimEnd().split('\n')).toEqual([
      expect.stringMatching(/^\uFEFFgame,ended_at,/),
      ...[",'=1+1,", ",'007,", ',"Zoé; ""Z"", fille",'].map((name) => expect.stringContaining(name)),
    ]);
    expect(out.match(/^\w{16}/gm)).toEqual(Array(3).fill(ids[7]));

    const french = await dump('--format', 'csv-semicolon', '--from', '2026-01-01T08:00:00Z');
    expect(french.out).toMatch(/^\uFEFFgame;ended_at;[^]*;'=1\+1;/);
  });

  it.skipIf(!python)('answers the guide’s question', async () => {
    const [csv, jsonl] = await Promise.all([dump('--format', 'csv'), dump()]);
    const seats = gamesIn(jsonl.out).flatMap(({ rounds }) => rounds.flatMap((round) => round.seats));
    const took = seats.filter((seat) => seat.heldPapayoo && seat.tookPapayoo).length;
    const answer = execFileSync(python, ['examples/papayoo-holder.py'], { input: csv.out, encoding: 'utf8' });
    expect(answer).toBe(`The holder took it in ${took} of 226 rounds.\n`);
  });

  it('adds to an archive a game that was stored after a later one', async () => {
    const path = join(folder, 'archive.jsonl');
    await dump('--out', path, '--update');
    const late = await seed(server, [{}]);
    expect((await dump('--out', path, '--update')).err).toBe('Resuming after 9 games.\nDumped 10 games.\n');
    expect(gamesIn(await readFile(path, 'utf8')).map(({ id }) => id)).toEqual([...ids, ...late]);
  });

  it('goes on from a place that release 0.2.0 noted', async () => {
    const { lines } = (await server.anonymous.query(`{ dump(after: "1767247200000.${ids[6]}") { lines } }`)).dump;
    expect(gamesIn(lines)[0].id).toBe(ids[7]);
  });

  it('says so when there is nothing, and refuses a date that could be read two ways', async () => {
    expect(await dump('--to', '2025-01-01')).toEqual({
      code: 0,
      out: '',
      err: 'No public game finished in that time.\n',
    });
    expect(await dump('--from', '01/02/2026')).toMatchObject({
      code: 2,
      err: expect.stringContaining('such as 2026-03-01'),
    });
  });
});
