import { seatState, startTestServer } from '@papayoo/testing';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import * as scene from './testing/scene';

const { ask, auditOf, caseOf, claim, dispute, gameOf, midRound, note, outcomeOf, person, release, storeGame } = scene;

let server, mia, prisma;
let ahead = 0;
beforeAll(async () => {
  server = await startTestServer({ now: () => Date.now() + ahead });
  mia = await person(server, 'Mia', 'MODERATOR');
  ({ prisma } = server.services.database);
});
afterAll(() => server.close());

const trio = () => Promise.all(['Ada', 'Bob', 'Cy'].map((name) => person(server, name)));
const handsSeen = async (who, id) => (await seatState(who, id)).seats.map(({ hand }) => hand !== null);
const looksAt = async (id, action = 'LOOKED') =>
  (
    await ask(
      server.admin,
      `{ staffLog(filter: { gameId: "${id}", actions: [${action}] }) { nodes { staff { id } } } }`,
    )
  ).nodes;

async function claimed(people, options, by = mia) {
  const id = await storeGame(server, people, options);
  await dispute(people[0], id);
  await claim(by, id);
  return id;
}

async function playOneCard(people, id) {
  const [seat] = (await seatState(people[0], id)).waitingFor;
  const [card] = (await seatState(people[seat - 1], id)).legalCards;
  return ask(people[seat - 1], `mutation { playCard(input: { gameId: "${id}", card: "${card}" }) { seq } }`);
}

describe('live hands and private games', () => {
  it('open to a live claim only, and a minute of looks is one line of the log', async () => {
    const people = await trio();
    const id = await storeGame(server, people, { stopAt: midRound });
    await dispute(people[0], id);
    expect([await handsSeen(mia, id), await looksAt(id)]).toEqual([[false, false, false], []]);
    await claim(mia, id);
    const seen = await Promise.all([mia, mia, server.admin].map((who) => handsSeen(who, id)));
    expect(seen.map(String)).toEqual(['true,true,true', 'true,true,true', 'false,false,false']);
    expect(await looksAt(id)).toEqual([{ staff: { id: mia.id } }]);
    ahead += 60_000;
    await handsSeen(mia, id);
    expect(await looksAt(id)).toHaveLength(2);
    ahead += 29 * 60_000;
    expect(await handsSeen(mia, id)).toEqual([false, false, false]);
  });

  it('close again on an open feed when the claim is released, or the role is lost without a word', async () => {
    const lose = { release, demote: ({ id }) => prisma.player.update({ where: { id }, data: { role: 'PLAYER' } }) };
    for (const how of Object.values(lose)) {
      const [people, max] = [await trio(), await person(server, 'Max', 'MODERATOR')];
      const id = await claimed(people, { stopAt: midRound }, max);
      const after = (await seatState(max, id)).seq - 1;
      const feed = max
        .socket()
        .subscribe(`subscription { gameEvents(gameId: "${id}", after: ${after}) { seq state { seats { hand } } } }`);
      expect((await feed.until(() => true)).state.seats[0].hand).toHaveLength(18);
      await how(max, id);
      const { seq } = await playOneCard(people, id);
      expect((await feed.until((event) => event.seq === seq)).state.seats).toEqual(Array(3).fill({ hand: null }));
    }
  });

  it('stay shut when the look cannot be logged', async () => {
    const id = await claimed(await trio(), { visibility: 'PRIVATE' });
    await prisma.$executeRaw`ALTER TABLE staff_log ADD CONSTRAINT broken CHECK (false) NOT VALID`;
    const answers = [
      await mia.send(`{ game(id: "${id}") { id } }`),
      await mia.send(`{ audit(gameId: "${id}") { gameId } }`),
    ];
    await prisma.$executeRaw`ALTER TABLE staff_log DROP CONSTRAINT broken`;
    expect(answers.map(({ data }) => data)).toEqual([{ game: null }, null]);
    expect([await gameOf(mia, id, 'id'), await gameOf(server.admin, id, 'id')]).toEqual([{ id }, null]);
    expect(await looksAt(id)).toHaveLength(1);
    await scene.rule(mia, id);
    expect(await gameOf(mia, id, 'id')).toBeNull();
  });

  it('give nothing to an admin who sits in the game', async () => {
    const [ada, bob] = await trio();
    const eve = await person(server, 'Eve', 'ADMIN');
    await ask(bob, 'mutation { register(handle: "bob", password: "a long password") { id } }');
    const id = await claimed([ada, bob, eve], { stopAt: midRound });
    await note(mia, id, 'Eve holds the Papayoo.');
    expect([await handsSeen(eve, id), await caseOf(eve, id)]).toEqual([[false, false, true], null]);
    await dispute(bob, id, { accusedSeats: [3] });
    expect(await caseOf(eve, id)).toMatchObject({ viewedAs: 'PARTY', claim: null, entries: [{ text: null }] });
    expect(await outcomeOf(ask(eve, `mutation { createResetLink(playerId: "${bob.id}") { code } }`))).toBe(
      'SITS_IN_GAME',
    );
    const logged = async () => (await ask(eve, `{ staffLog(filter: { gameId: "${id}" }) { nodes { action } } }`)).nodes;
    expect(await logged()).toEqual([]);
    await scene.rule(mia, id, { measures: [{ kind: 'SUSPEND', seat: 2, hours: 1 }], reason: 'Rude.' });
    expect((await logged()).map(({ action }) => action)).toEqual(['SUSPENDED', 'RULED', 'CLAIMED']);
    const file = `{ playerFiles(filter: { search: "${bob.id}" }) { nodes { suspensions { reason } } } }`;
    const reasonFor = async (who) => (await ask(who, file)).nodes[0].suspensions[0].reason;
    expect([await reasonFor(eve), await reasonFor(server.admin)]).toEqual([null, 'Rude.']);
  });
});

describe('the audit', () => {
  it('shows the hand, the legal cards and the knowledge behind a play', async () => {
    const people = await trio();
    const id = await claimed(people, { stopAt: (state) => midRound(state) && state.trick.length === 1 });
    const [seat] = (await seatState(mia, id)).waitingFor;
    const { legalCards, seats } = await seatState(people[seat - 1], id);
    const { seq } = await playOneCard(people, id);
    const fields = 'seat actor trickNumber cards hand legalCards passed unseen trick { card }';
    const { move, deal } = await auditOf(mia, id, `move(seq: ${seq}) { ${fields} } deal: move(seq: 5) { seq }`);
    const { hand } = seats[seat - 1];
    expect(move).toMatchObject({ seat, actor: 'PLAYER', trickNumber: 3, cards: [legalCards[0]], hand, legalCards });
    const others = (await gameOf(mia, id, `state(at: ${seq - 1}) { seats { hand } }`)).state.seats.toSpliced(
      seat - 1,
      1,
    );
    const elsewhere = others.flatMap((other) => other.hand).filter((card) => !move.passed.includes(card));
    expect([move.unseen.toSorted(), deal]).toEqual([elsewhere.toSorted(), null]);
    expect(await looksAt(id, 'AUDITED')).toEqual([{ staff: { id: mia.id } }]);
  });

  it('puts connections, chat, refusals and moves on one timeline', async () => {
    const people = await trio();
    const id = await claimed(people, { stopAt: midRound });
    const { seq, waitingFor } = await seatState(mia, id);
    const idle = people[waitingFor[0] % 3];
    const [card] = (await seatState(idle, id)).seats[waitingFor[0] % 3].hand;
    await idle
      .socket()
      .subscribe(`subscription { gameEvents(gameId: "${id}") { seq } }`)
      .until(() => true);
    ahead += 1000;
    await ask(idle, `mutation { sendChat(gameId: "${id}", text: "Hurry <b>up</b>") { number } }`);
    ahead += 1000;
    await idle.send(`mutation { playCard(input: { gameId: "${id}", card: "${card}" }) { seq } }`);
    ahead += 1000;
    await playOneCard(people, id);

    const fields = '{ nodes { kind player { id } eventType actor thinkingMs cards text code } pageInfo { endCursor } }';
    const { timeline } = await auditOf(mia, id, `timeline(fromSeq: ${seq}, first: 3) ${fields}`);
    const next = await auditOf(mia, id, `timeline(after: "${timeline.pageInfo.endCursor}") ${fields}`);
    const moments = [...timeline.nodes, ...next.timeline.nodes];
    expect(moments).toMatchObject([
      { kind: 'EVENT', eventType: 'TrickWon', actor: 'SERVER', thinkingMs: null },
      { kind: 'CONNECTED', player: { id: idle.id } },
      { kind: 'CHAT', text: 'Hurry <b>up</b>' },
      { kind: 'REFUSED', code: 'NOT_YOUR_TURN', cards: [card] },
      { kind: 'EVENT', eventType: 'CardPlayed', actor: 'PLAYER' },
    ]);
    expect(moments[4].thinkingMs).toBeGreaterThanOrEqual(3000);
  });

  it("reads no other game that is private or running, the moderator's own least of all", async () => {
    const [ada, bob, cy] = await trio();
    const secondRound = { rounds: 2, stopAt: (state) => state.round === 2 && midRound(state) };
    const id = await claimed([ada, bob, cy], { ...secondRound, visibility: 'PRIVATE' });
    const open = await storeGame(server, [ada, bob], { rounds: 2 });
    await storeGame(server, [ada]);
    const read = () =>
      auditOf(
        mia,
        id,
        `luck(seat: 1) { games rounds counts { code rounds observed expected pValue } }
        league(seats: [1, 2]) { sharedGames otherGames togetherness { games together }
          signals { score toPartner { chances } toOthers { chances } plays { gameId round player { id } } } }`,
      );
    const before = await read();
    const togetherness = [
      { games: 3, together: 2 },
      { games: 2, together: 2 },
    ];
    expect(before).toMatchObject({
      luck: { games: 3, rounds: 4 },
      league: { sharedGames: 2, otherGames: 1, togetherness },
    });
    expect(before.league.signals[2]).toMatchObject({ toPartner: { chances: 3 }, toOthers: { chances: 4 } });
    for (const { gameId, round } of before.league.signals.flatMap(({ plays }) => plays)) {
      expect([`${id} 1`, `${open} 1`, `${open} 2`]).toContain(`${gameId} ${round}`);
    }

    await storeGame(server, [ada, bob], { visibility: 'PRIVATE' });
    await storeGame(server, [ada, bob, cy], secondRound);
    await storeGame(server, [ada, bob, mia], secondRound);
    await playOneCard([ada, bob, cy], id);
    expect(await read()).toEqual(before);
    expect(await outcomeOf(auditOf(mia, id, 'league(seats: [1, 1]) { score }'))).toBe('BAD_USER_INPUT');
    expect(await outcomeOf(auditOf(mia, id, 'luck(seat: 9) { games }'))).toBe('BAD_USER_INPUT');
  });

  it('compares the read models, and works on a log that the server refuses to load', async () => {
    const id = await claimed(await trio());
    const fields = `report { verdict firstBadSeq checks { check outcome } failures { code facts } }
      readModelDifferences { field stored } timeline { nodes { seq } }`;
    expect(await auditOf(mia, id, fields)).toMatchObject({ report: { verdict: 'PROVED' }, readModelDifferences: [] });
    await prisma.gameSeat.updateMany({ where: { gameId: id, seat: 2 }, data: { total: -1 } });
    expect((await auditOf(mia, id, fields)).readModelDifferences).toEqual([{ field: 'seats.2.total', stored: '-1' }]);

    await prisma.$transaction([
      prisma.$executeRaw`SET LOCAL session_replication_role = replica`,
      prisma.gameEvent.updateMany({ where: { gameId: id, seq: 20 }, data: { command: 'f'.repeat(32) } }),
    ]);
    await server.restart();
    ({ prisma } = server.services.database);
    expect(await outcomeOf(gameOf(mia, id, 'id'))).toBe('GAME_CORRUPT');
    const { report, readModelDifferences, timeline } = await auditOf(mia, id, fields);
    expect([report.verdict, report.firstBadSeq, readModelDifferences]).toEqual(['FAILED', 20, null]);
    expect(report.checks).toContainEqual({ check: 'CHAIN', outcome: 'FAILED' });
    expect(report.failures).toContainEqual({ code: 'WRONG_HASH', facts: '{}' });
    expect(timeline.nodes).toHaveLength(19);
    expect(await auditOf(mia, id, 'luck(seat: 1) { games }')).toEqual({ luck: { games: 0 } });
    expect(await outcomeOf(scene.rule(mia, id, { measures: [{ kind: 'VOID' }] }))).toBe('OK');
  });
});
