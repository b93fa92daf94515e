import { createReadStream, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { verifyEvidence } from '@papayoo/proof';
import { parseRecord } from '@papayoo/record';
import { buildApiSchema } from '@papayoo/server';
import { openDatabase, packageRoot, readBackup, restoreBackup } from '@papayoo/store';
import { createTestPlace, DATABASE_KINDS, playSeat, silentLog, startTestServer } from '@papayoo/testing';
import { buildSchema, findBreakingChanges, findDangerousChanges } from 'graphql';
import { describe, expect, it, onTestFinished } from 'vitest';
import { SNAPSHOT } from './snapshot';

const RELEASES = join(packageRoot(), 'releases');

describe.each(readdirSync(RELEASES))('what release %s made', (version) => {
  const read = (name) => readFileSync(join(RELEASES, version, name), 'utf8');
  const facts = JSON.parse(read('facts.json'));
  const keys = facts.signingKeys.map((key) => key.publicKey);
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

  it.each(DATABASE_KINDS)('has a database that opens whole, and plays on, as %s', async (kind) => {
    const place = await createTestPlace(kind);
    const database = await openDatabase({ ...place, log: silentLog, timeoutMs: 60_000 });
    await restoreBackup(database, await readBackup(createReadStream(join(RELEASES, version, 'database.jsonl.gz'))));
    await database.close();
    const server = await startTestServer({ place, retiredKeys: keys });
    onTestFinished(() => server.close().then(place.remove));

    const member = server.as(facts.tokens.member);
    expect(await member.query(SNAPSHOT, facts)).toMatchObject(facts.seen);
    const signIn =
      'mutation ($handle: String!, $password: String!) { signIn(handle: $handle, password: $password) { player { id } } }';
    expect((await server.anonymous.query(signIn, facts.account)).signIn.player.id).toBe(facts.playerId);

    const evidenceOf = async (id) =>
      (await member.query('query ($id: ID!) { game(id: $id) { evidence } }', { id })).game.evidence;
    expect(JSON.parse(await evidenceOf(facts.finished)).events).toEqual(JSON.parse(read('evidence.json')).events);
    expect((await playSeat(member, facts.running)).state).toMatchObject({ phase: 'FINISHED', round: 2 });
    expect(verifyEvidence(await evidenceOf(facts.running)).report.verdict).toBe('PROVED');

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
});
