import { verifyEvidence } from '@papayoo/proof';
import { parseRecord } from '@papayoo/record';
import { buildApiSchema } from '@papayoo/server';
import { DATABASE_KINDS, playSeat, startTestServer } from '@papayoo/testing';
import { buildSchema, findBreakingChanges, findDangerousChanges } from 'graphql';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { RELEASES } from './release';
import { SNAPSHOT, UNDER_WAY } from './snapshot';

const evidenceOf = async (player, id) =>
  (await player.query('query ($id: ID!) { game(id: $id) { evidence } }', { id })).game.evidence;

describe.each(RELEASES)('what release $version made', ({ facts, keys, read, restored }) => {
  const totals = facts.seen.games.nodes.find(({ id }) => id === facts.finished).standings.map(({ total }) => total);

  it('has a schema that this one does not break', () => {
    const released = buildSchema(read('schema.graphql'));
    expect(findBreakingChanges(released, buildApiSchema())).toEqual([]);
    const changes = findDangerousChanges(released, buildApiSchema());
    expect(changes.filter(({ type }) => type === 'ARG_DEFAULT_VALUE_CHANGE')).toEqual([]);
  });

  it('has evidence and a receipt that still verify', () => {
    const { report } = verifyEvidence(read('evidence.json'), { keys, receipts: [facts.receipt] });
    expect(report).toMatchObject({ verdict: 'PROVED', failures: [], checks: { KEPT: 'PASSED' } });
  });

  it('has a game record that still reads', () => {
    expect(parseRecord(read('record.txt')).state.seats.map((seat) => seat.totalPoints)).toEqual(totals);
  });

  describe.each(DATABASE_KINDS)('on the %s database', (database) => {
    let server;
    beforeAll(async () => {
      server = await startTestServer({ ...restored, database });
    });
    afterAll(() => server.close());

    it('has public games that are all in the feed', async () => {
      const PAGE = `query ($after: String) {
        allEvents(after: $after, first: 1000) { nodes { event { gameId seq } } pageInfo { endCursor hasNextPage } } }`;
      const seqs = {};
      for (let page = { hasNextPage: true }; page.hasNextPage;) {
        const { allEvents } = await server.anonymous.query(PAGE, { after: page.endCursor });
        for (const { event } of allEvents.nodes) (seqs[event.gameId] ??= []).push(event.seq);
        page = allEvents.pageInfo;
      }
      const { games } = await server.anonymous.query('{ games(first: 100, orderBy: ENDED) { nodes { id lastSeq } } }');
      expect(games.nodes.length).toBeGreaterThan(0);
      for (const { id, lastSeq } of games.nodes)
        expect(seqs[id]).toEqual(Array.from({ length: lastSeq }, (_, at) => at + 1));
    });

    it('has games that open whole, and play on', async () => {
      const member = server.as(facts.tokens.member);
      expect(await member.query(SNAPSHOT, facts)).toMatchObject(facts.seen);
      const signIn =
        'mutation ($handle: String!, $password: String!) { signIn(handle: $handle, password: $password) { player { id } } }';
      expect((await server.anonymous.query(signIn, facts.account)).signIn.player.id).toBe(facts.playerId);

      expect(JSON.parse(await evidenceOf(member, facts.finished)).events).toEqual(
        JSON.parse(read('evidence.json')).events,
      );
      expect((await playSeat(member, facts.running)).state).toMatchObject({ phase: 'FINISHED', round: 2 });
      expect(verifyEvidence(await evidenceOf(member, facts.running)).report.verdict).toBe('PROVED');

      const moderator = server.as(facts.tokens.moderator);
      await moderator.query(`mutation { claimCase(gameId: "${facts.finished}") { id } }`);
      expect(
        await moderator.query(
          `{ audit(gameId: "${facts.finished}") { report { verdict } readModelDifferences { field } } }`,
        ),
      ).toEqual({
        audit: { report: { verdict: 'PROVED' }, readModelDifferences: [] },
      });
    });

    it.each(facts.underWay ? [facts.underWay] : [])(
      'has games left half done that end well',
      async ({ games, receipts, seen }) => {
        const [member, guest, moderator] = ['member', 'guest', 'moderator'].map((name) =>
          server.as(facts.tokens[name]),
        );
        const verdictOf = async (id, kept = {}) => verifyEvidence(await evidenceOf(member, id), kept).report;
        expect(await member.query(UNDER_WAY, games)).toMatchObject(seen);
        expect(seen.midTrick.state.trick.length).toBeGreaterThan(0);

        for (let bot = 0; bot < 2; bot++) await member.query(`mutation { addBot(gameId: "${games.waiting}") { id } }`);
        for (const id of [games.midTrick, games.waiting])
          await Promise.all([playSeat(member, id), playSeat(guest, id)]);
        const { signingKeys } = await member.query('{ signingKeys { publicKey } }');
        const kept = { receipts, keys: signingKeys.map((key) => key.publicKey) };
        expect(await verdictOf(games.midTrick, kept)).toMatchObject({ verdict: 'PROVED', checks: { KEPT: 'PASSED' } });
        expect(await verdictOf(games.waiting)).toMatchObject({ verdict: 'PROVED' });
        expect(await verdictOf(games.imported)).toMatchObject({ verdict: 'UNPROVED', origin: 'IMPORTED' });
        expect(await verdictOf(games.practice)).toMatchObject({ verdict: 'UNPROVED', origin: 'PRACTICE' });

        const { entries } = (
          await moderator.query(`mutation { claimCase(gameId: "${games.appealed}") { entries { seq kind } } }`)
        ).claimCase;
        const { seq } = entries.find(({ kind }) => kind === 'RULING');
        await moderator.query(
          `mutation { decideAppeal(input: { gameId: "${games.appealed}", ruling: ${seq}, outcome: REVERSED, reason: "No" }) { id } }`,
        );
        expect((await member.query(UNDER_WAY, games)).appealed.ruled?.voided ?? false).toBe(false);
      },
    );
  });
});
