import { DATABASE_KINDS, startTestServer } from '@papayoo/testing';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import * as scene from './testing/scene';

const { appeal, ask, caseOf, claim, decideAppeal, dispute, gameOf, note, outcomeOf, person, reply } = scene;
const { rule, settle, storeGame, write } = scene;

const RESULT = 'standings { total won } ruled { voided standings { total adjustment won } }';
const statisticsOf = async (who) =>
  (await ask(who, `{ profile(playerId: "${who.id}") { statistics { games wins points } } }`)).statistics;
const suspendedUntil = async (who) => (await ask(who, '{ account { suspendedUntil } }')).suspendedUntil;
const createGame = (who) => outcomeOf(ask(who, 'mutation { createGame(input: { seatCount: 3 }) { id } }'));
const noticesOf = (who) => ask(who, '{ notices { seq kind text } }');
const kindsOf = (view) => view.entries.map(({ kind }) => kind);

describe.each(DATABASE_KINDS)('cases on the %s database', (database) => {
  let server, mia, max;
  beforeAll(async () => {
    server = await startTestServer({ database });
    [mia, max] = [await person(server, 'Mia', 'MODERATOR'), await person(server, 'Max', 'MODERATOR')];
  });
  afterAll(() => server.close());

  async function table(options) {
    const people = await Promise.all(['Ada', 'Bob', 'Cy'].map((name) => person(server, name)));
    return [await storeGame(server, people, options), ...people];
  }

  async function reverse(party, id, ruling, outcome = 'REVERSED') {
    await appeal(party, id, ruling);
    await claim(max, id);
    return decideAppeal(max, id, { ruling, outcome });
  }

  it('go from complaint to reversed appeal, with effects in results, statistics and sign-in', async () => {
    const [id, ada, bob, cy] = await table();
    await ask(bob, 'mutation { register(handle: "bob", password: "a long password") { id } }');
    const elsewhere = await storeGame(server, [bob, ada, cy], { stopAt: scene.midRound });
    const [played, counted] = [await gameOf(ada, id, RESULT), await statisticsOf(bob)];
    expect([played.ruled, counted.games]).toEqual([null, 1]);

    await dispute(ada, id, { step: 9, accusedSeats: [2], text: 'Bob insulted me.' });
    await claim(mia, id);
    await note(mia, id, 'Bob has form.');
    await write(mia, id, 'What happened?', 'toSeats: [2]');
    expect(await noticesOf(bob)).toEqual([{ seq: 4, kind: 'MESSAGE', text: 'What happened?' }]);
    await reply(bob, id, 'It was a joke.');
    const measures = [{ kind: 'VOID' }, { kind: 'SUSPEND', seat: 2, hours: 48 }];
    expect(await outcomeOf(rule(mia, id, { measures, expectedSeq: 4 }))).toBe('CASE_CHANGED');
    expect(await rule(mia, id, { measures, expectedSeq: 5, reason: 'Abuse.' })).toMatchObject({ status: 'CLOSED' });

    const standings = played.standings.map(({ total }) => ({ total, adjustment: 0, won: false }));
    expect(await gameOf(server.anonymous, id, RESULT)).toEqual({ ...played, ruled: { voided: true, standings } });
    expect(await statisticsOf(bob)).toEqual({ games: 0, wins: 0, points: 0 });
    expect((await gameOf(ada, elsewhere, 'standings { away }')).standings[0]).toEqual({ away: true });
    const signIn = 'mutation { signIn(handle: "bob", password: "a long password") { token } }';
    const back = server.as((await ask(server.anonymous, signIn)).token);
    expect(await createGame(back)).toBe('SUSPENDED');
    expect(await ask(back, '{ mySuspensions { gameId reason until } }')).toEqual([
      { gameId: id, reason: 'Abuse.', until: await suspendedUntil(back) },
    ]);
    expect((await noticesOf(back)).at(-1)).toEqual({ seq: 6, kind: 'RULING', text: 'Abuse.' });
    expect(await noticesOf(cy)).toEqual([{ seq: 6, kind: 'RULING', text: 'Abuse.' }]);
    expect(await ask(back, `mutation { acknowledgeNotices(gameId: "${id}", seq: 9999) { seq } }`)).toEqual([]);

    expect(await appeal(back, id, 6)).toMatchObject({ status: 'APPEALED' });
    expect(await outcomeOf(appeal(back, id, 6))).toBe('ALREADY_APPEALED');
    expect(await outcomeOf(claim(mia, id))).toBe('OWN_RULING');
    await claim(max, id);
    const decided = await decideAppeal(max, id, { ruling: 6, reason: 'Too harsh.' });
    expect(decided.entries.at(-1)).toMatchObject({ reconsidered: false, ruling: { status: 'REVERSED' } });

    expect(await noticesOf(back)).toEqual([{ seq: 9, kind: 'APPEAL_DECISION', text: 'Too harsh.' }]);
    expect([await gameOf(ada, id, RESULT), await statisticsOf(bob)]).toEqual([played, counted]);
    expect([await suspendedUntil(back), await createGame(back)]).toEqual([null, 'OK']);
    expect(kindsOf(await caseOf(ada, id))).toEqual(['COMPLAINT', 'RULING', 'APPEAL_DECISION']);
    const seenByBob = await caseOf(bob, id);
    expect(kindsOf(seenByBob)).toEqual(['COMPLAINT', 'MESSAGE', 'REPLY', 'RULING', 'APPEAL', 'APPEAL_DECISION']);
    expect(seenByBob.entries[0]).toMatchObject({ author: null, text: null, complaint: { reason: 'ABUSE', step: 9 } });
    const { nodes } = await ask(server.admin, `{ staffLog(filter: { gameId: "${id}" }) { nodes { action } } }`);
    expect(nodes.map(({ action }) => action).reverse()).toEqual(
      'CLAIMED RULED SUSPENDED CLAIMED REVERSED SUSPENSION_LIFTED'.split(' '),
    );
  });

  it('undo exactly one of several overlapping rulings and suspensions', async () => {
    const [id, ada, bob] = await table();
    const totals = (await gameOf(ada, id, RESULT)).standings.map(({ total }) => total);
    const ruled = async () => (await gameOf(ada, id, RESULT)).ruled?.standings;
    const suspend = `mutation { suspendPlayer(playerId: "${bob.id}", hours: 1, reason: "Spam.") { suspendedUntil } }`;
    const byAdmin = (await ask(server.admin, suspend)).suspendedUntil;
    const ruleOn = async (seats, points, hours) => {
      await dispute(ada, id);
      const adjustments = seats.map((seat) => ({ kind: 'ADJUST', seat, points }));
      return settle(mia, id, ...adjustments, { kind: 'SUSPEND', seat: 2, hours });
    };
    const first = await ruleOn([2, 3], 1000, 100);
    expect(await statisticsOf(ada)).toEqual({ games: 1, wins: 1, points: totals[0] });
    const second = await ruleOn([1, 2], 2000, 10);
    expect((await ruled()).map(({ adjustment }) => adjustment)).toEqual([2000, 3000, 1000]);

    const { entries } = await reverse(bob, id, first);
    expect(await ruled()).toEqual([
      { total: totals[0] + 2000, adjustment: 2000, won: false },
      { total: totals[1] + 2000, adjustment: 2000, won: false },
      { total: totals[2], adjustment: 0, won: true },
    ]);
    expect(await statisticsOf(ada)).toEqual({ games: 1, wins: 0, points: totals[0] + 2000 });
    expect(await suspendedUntil(bob)).toBe(entries[second - 1].ruling.measures.at(-1).until);
    await reverse(bob, id, second);
    expect([await ruled(), await suspendedUntil(bob)]).toEqual([undefined, byAdmin]);
  });

  it('let one of two racing moderators claim, and one of two racing rulings count', async () => {
    const [id, ada, bob, cy] = await table();
    await Promise.all([ada, bob, cy].map((who) => dispute(who, id)));
    expect(await caseOf(mia, id)).toMatchObject({ complaintCount: 3, lastSeq: 3 });
    const claims = await Promise.all([mia, max].map((who) => outcomeOf(claim(who, id))));
    expect(claims.toSorted()).toEqual(['CLAIMED_BY_ANOTHER', 'OK']);
    const measures = [{ kind: 'ADJUST', seat: 1, points: 5 }];
    const rulings = await Promise.all([mia, max, mia, max].map((who) => outcomeOf(rule(who, id, { measures }))));
    expect(rulings.toSorted()).toEqual(['CLAIM_NEEDED', 'CLAIM_NEEDED', 'CLAIM_NEEDED', 'OK']);
    expect((await gameOf(ada, id, RESULT)).ruled.standings[0].adjustment).toBe(5);
  });

  it('store a retried command once, and refuse its id for another', async () => {
    const [id, ada] = await table();
    const twice = await Promise.all([1, 2].map(() => dispute(ada, id, { commandId: 'one' })));
    expect(twice.map(({ lastSeq }) => lastSeq)).toEqual([1, 1]);
    expect(await outcomeOf(dispute(ada, id, { commandId: 'one', text: 'Other.' }))).toBe('COMMAND_ID_REUSED');
    await claim(mia, id);
    expect(await rule(mia, id, { commandId: 'one' })).toEqual(await rule(mia, id, { commandId: 'one' }));
  });

  it('erase the words of an erased account, and keep the record', async () => {
    const [id, ada, bob] = await table();
    await dispute(ada, id, { accusedSeats: [2], text: 'I am Ada of Lyon.' });
    await reply(bob, id, 'Not so.');
    await ask(ada, 'mutation { eraseAccount }');
    expect((await caseOf(mia, id)).entries).toMatchObject([
      { kind: 'COMPLAINT', author: { name: 'Erased player' }, text: null },
      { kind: 'REPLY', text: 'Not so.' },
    ]);
    const { prisma } = server.services.database;
    const tables = await Promise.all([prisma.caseEvent, prisma.caseWords, prisma.staffEntry].map((t) => t.findMany()));
    expect(JSON.stringify(tables)).not.toContain('Lyon');
  });

  it('rebuild their read models from the logs, which the database will not change', async () => {
    const [id, ada, bob] = await table();
    await dispute(ada, id);
    await appeal(ada, id, await settle(mia, id, { kind: 'VOID' }, { kind: 'SUSPEND', seat: 2, hours: 5 }));
    await claim(max, id);
    const { prisma } = server.services.database;
    const models = ['cases', 'case_players', 'ruled_seats', '(SELECT id, suspended_until FROM players)'];
    const read = () =>
      Promise.all(models.map((from) => prisma.$queryRawUnsafe(`SELECT t::text FROM ${from} t ORDER BY 1`)));
    const before = await read();
    await prisma.$executeRaw`TRUNCATE cases, case_players, ruled_seats`;
    await prisma.$executeRaw`INSERT INTO ruled_seats VALUES ('stray', 1, true, 0, false)`;
    await prisma.$executeRaw`UPDATE players SET suspended_until = CASE WHEN id <> ${bob.id} THEN now() END`;
    await server.services.moderation.rebuild();
    expect(await read()).toEqual(before);

    for (const log of ['case_events', 'staff_log']) {
      for (const sql of [`UPDATE ${log} SET game_id = 'x'`, `DELETE FROM ${log}`, `TRUNCATE ${log}`]) {
        await expect(prisma.$executeRawUnsafe(sql)).rejects.toThrow('append-only');
      }
    }
  });
});
