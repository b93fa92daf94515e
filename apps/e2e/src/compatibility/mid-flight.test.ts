import { verifySet } from '@papayoo/deal-sets/verify';
import { verifyEvidence } from '@papayoo/proof';
import { DATABASE_KINDS, playSeat, readTournament, startTestServer } from '@papayoo/testing';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { ask, mutate } from './freeze/stage';
import { RELEASES } from './release';

const CASES = RELEASES.filter(({ has }) => has('answers.json')).flatMap((release) =>
  DATABASE_KINDS.map((database) => ({ ...release, database })),
);
const eventually = (read) => expect.poll(read, { timeout: 60_000, interval: 100 });

describe.each(CASES)('what was under way in release $version, on the $database database', (release) => {
  const { season, sitting, dealSets, ratings, accounts, reports, waiting, tokens } = release.facts;
  let server, moderator;
  let clock = release.frozenAt;
  beforeAll(async () => {
    server = await startTestServer({ ...release.restored, database: release.database, now: () => clock });
    moderator = server.as(tokens.moderator);
  });
  afterAll(() => server.close());

  const as = ({ token }) => server.as(token);
  const gameOf = (id, fields) => ask(server.anonymous, `{ game(id: "${id}") { ${fields} } }`);
  const verdictOf = async (id) => verifyEvidence((await gameOf(id, 'evidence')).evidence).report.verdict;
  const ratingOf = async ({ id }) =>
    (await ask(server.anonymous, `{ profile(playerId: "${id}") { rating { value games } } }`)).rating;
  const finish = (people, id) => Promise.all(people.map((person) => playSeat(as(person), id)));

  it('answers each query as that release did', async () => {
    for (const { token, query, answer } of JSON.parse(release.read('answers.json'))) {
      expect.soft(await server.as(token).query(query), query).toEqual(answer);
    }
  });

  it('seats the ticket in the queue, and the player who was invited', async () => {
    for (const name of ['Ann', 'Bob']) await mutate(await server.guest(name), 'joinQueue(seatCount: 3)');
    await eventually(() => ask(as(waiting.queuer), '{ myQueueTicket { status } }')).toEqual({ status: 'SEATED' });
    const { gameId, player } = waiting.invitation;
    await mutate(as(player), `acceptInvitation(gameId: "${gameId}", entropy: "later")`);
    expect(await gameOf(gameId, 'status')).toEqual({ status: 'RUNNING' });
  });

  it('lets the program play on, the reading token only read, and the recovery code in', async () => {
    await finish([accounts.program], accounts.program.gameId);
    expect(await verdictOf(accounts.program.gameId)).toBe('PROVED');
    expect(await server.as(accounts.readingToken).codeOf('{ me { id } }')).toBe('OK');
    expect(await server.as(accounts.readingToken).codeOf('mutation { rename(name: "X") { id } }')).toBe('FORBIDDEN');
    const { code, playerId } = accounts.recovery;
    const session = await ask(server.anonymous, `mutation { signInWithCode(code: "${code}") { player { id } } }`);
    expect(session.player.id).toBe(playerId);
  });

  it('has a report ruled on, and a name reset reversed', async () => {
    const claimed = await ask(
      moderator,
      `mutation { claimCase(gameId: "${reports.waiting.id}") { reportEvidence { names } } }`,
    );
    expect(claimed.reportEvidence.names).toEqual([reports.waiting.name]);
    const dismissal = `{ gameId: "${reports.waiting.id}", reason: "Harmless", measures: [{ kind: DISMISS }] }`;
    await mutate(moderator, `ruleOnCase(input: ${dismissal})`);

    const { id, ruling, player } = reports.reset;
    const rename = () => as(player).codeOf('mutation { rename(name: "Gentil nom") { id } }');
    expect(await rename()).toBe('FORBIDDEN');
    await mutate(moderator, `claimCase(gameId: "${id}")`);
    await mutate(
      moderator,
      `decideAppeal(input: { gameId: "${id}", ruling: ${ruling}, outcome: REVERSED, reason: "No" })`,
    );
    expect(await ask(as(player), '{ me { name } }')).toEqual({ name: reports.reset.name });
    expect(await rename()).toBe('OK');
  });

  it('settles the contested sheet, and counts its evening in the season', async () => {
    const organiser = as(season.organiser);
    const { id, key } = season.sheet;
    const { entries } = await ask(organiser, `{ scoreSheet(id: "${id}") { entries { id } } }`);
    const both = JSON.stringify(entries.map((entry) => entry.id));
    await mutate(organiser, `recordRound(sheetId: "${id}", round: 1, points: [70, 60, 80, 40], replaces: ${both})`);
    await mutate(server.anonymous, `recordRound(sheetId: "${id}", key: "${key}", round: 2, points: [0, 0, 0, 250])`);
    await eventually(() => readTournament(organiser, season.tournament, '{ status }')).toEqual({ status: 'FINISHED' });

    const { standings } = await ask(organiser, `{ season(id: "${season.id}") { standings { name evenings points } } }`);
    expect(standings.map(({ name, evenings }) => [name, evenings]).sort()).toEqual(
      season.names.map((name) => [name, 2]).sort(),
    );
    // Two evenings of two tables and two rounds.
    expect(standings.reduce((sum, { points }) => sum + points, 0)).toBe(8 * 250);
    const { roster, doubts } = await ask(
      organiser,
      `{ group(id: "${season.id}") { roster { name } doubts { line { name } } } }`,
    );
    expect([roster.map(({ name }) => name).sort(), doubts]).toEqual([season.names.toSorted(), []]);
    const helper = await server.guest('Hector');
    const joining = `mutation { becomeOrganiser(seasonId: "${season.id}", inviteCode: "${season.inviteCode}") { canOrganise } }`;
    expect(await ask(helper, joining)).toEqual({ canOrganise: true });
  });

  it('ends the online sitting, and only then opens its games', async () => {
    expect(await gameOf(sitting.finished, 'id')).toBeNull();
    await finish(sitting.players, sitting.running);
    const standings = () => readTournament(as(sitting.organiser), sitting.id, '{ status standings { roundsPlayed } }');
    await eventually(standings).toEqual({ status: 'FINISHED', standings: Array(6).fill({ roundsPlayed: 1 }) });
    await eventually(() => gameOf(sitting.finished, 'id')).not.toBeNull();
    expect([await verdictOf(sitting.finished), await verdictOf(sitting.running)]).toEqual(['PROVED', 'PROVED']);
  });

  it('rates the game that was running, and gives nothing to the player who left', async () => {
    const { id, people } = ratings.running;
    await finish(people, id);
    await eventually(() => Promise.all(people.map(ratingOf))).toMatchObject([{ games: 1 }, { games: 1 }]);
    expect((await ratingOf(ratings.left.people[1])).value).toBeLessThanOrEqual(1300);
  });

  it('has its ratings corrected by the upgrade alone', async () => {
    const statusOf = async ({ id }) => (await gameOf(id, 'ratings { status }')).ratings.status;
    await eventually(() => Promise.all([ratings.cancelled, ratings.left].map(statusOf))).toEqual(['VOIDED', 'COUNTED']);
    const leaver = `{ profile(playerId: "${ratings.left.people[1].id}") { rating { rounds deviation } } }`;
    await eventually(() => ask(server.anonymous, leaver)).toEqual({ rating: { rounds: 0, deviation: 350 } });
  });

  it('finishes the entries of its open sets, which close on time and are proved', async () => {
    const { finisher, dawdler, daily, challenge } = dealSets;
    const setOf = ({ id }, fields) => ask(as(finisher), `{ dealSet(id: "${id}") { ${fields} } }`);
    for (const set of [daily, challenge]) {
      await finish([dawdler], set.unfinished);
      await eventually(() => setOf(set, 'entrantCount')).toEqual({ entrantCount: 2 });
    }
    const closings = await Promise.all([daily, challenge].map((set) => setOf(set, 'closesAt')));
    clock = Math.max(...closings.map(({ closesAt }) => Date.parse(closesAt))) + 60_000;
    for (const set of [daily, challenge]) {
      await eventually(async () => (await setOf(set, 'proofParts')).proofParts).toBe(1);
      const { proof, commitment } = await setOf(set, 'commitment proof(part: 1)');
      const gameIds = [set.finished, set.unfinished];
      expect((await verifySet(proof.split('\n'), { gameIds, commitment })).faults).toEqual([]);
    }
  });

  it('passes the audit once all that is done', async () => {
    async function faults() {
      const found = [];
      const lines = [];
      for await (const line of server.services.audit({ fault: (id) => found.push(id), progress: String }))
        lines.push(line);
      expect(lines).not.toEqual([]);
      return found;
    }
    await eventually(faults).toEqual([]);
  });
});
