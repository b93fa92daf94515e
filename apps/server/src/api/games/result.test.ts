import { quickMove } from '@papayoo/bots';
import { seatView, waitingFor } from '@papayoo/engine';
import { beginDraft, moveCommand, seatBot, noteResultChange, storeRuling } from '@papayoo/games';
import { startTestServer } from '@papayoo/testing';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';

describe('a game with a latecomer, a stand-in and a ruling', () => {
  let server, ada, late, id, scores;
  const read = async (fields) => (await ada.query(`{ game(id: "${id}") { ${fields} } }`)).game;
  const dumped = async () => JSON.parse((await ada.query('{ dump { lines } }')).dump.lines);
  const statisticsOf = async (player) =>
    (await ada.query(`{ profile(playerId: "${player.id}") { statistics { games rounds tricks } } }`)).profile
      .statistics;

  /** Ada leaves round 1 to a stand-in. The latecomer takes seat 2 for round 3. */
  function draftOf(gameId) {
    const draft = beginDraft(gameId, { seatCount: 3, rounds: 3, creator: ada.id }, server.services);
    draft.run({ type: 'Join', playerId: ada.id, bot: null, entropy: null });
    while (draft.state.phase === 'LOBBY') draft.run(seatBot(draft.state, 'EASY'));
    draft.run({ type: 'Leave', seat: 1 });
    for (let [seat] = waitingFor(draft.state); seat; [seat] = waitingFor(draft.state)) {
      const { round, seats, seq } = draft.state;
      if (round === 2 && !seats[1].promisedTo) draft.run({ type: 'PromiseSeat', seat: 2, playerId: late.id });
      const move = quickMove('EASY', seatView(draft.state, seat), seat, seq);
      draft.run(moveCommand(move, seat, seat === 1 && round === 1 ? 'STAND_IN' : 'PLAYER'));
    }
    scores = draft.state.scores;
    return draft;
  }

  beforeAll(async () => {
    server = await startTestServer();
    [ada, late] = [await server.guest('Ada'), await server.guest('Bo')];
    const { accounts, games } = server.services;
    ({ id } = await games.store(await accounts.authenticate(ada.token), null, null, draftOf));
  });
  afterAll(() => server.close());

  it('says who played each round, in its facts, the dump and its record', async () => {
    const { roundFacts, record } = await read('record roundFacts { seats { player { id isBot } standInMoves } }');
    expect(roundFacts.map(({ seats }) => [seats[0].standInMoves, seats[1].player.isBot])).toEqual([
      [21, true],
      [0, true],
      [0, false],
    ]);
    const { players, replaced, rounds } = await dumped();
    expect(players.map(({ firstRound }) => firstRound)).toEqual([1, 3, 1]);
    expect(replaced).toMatchObject([{ kind: 'BOT', botLevel: 'EASY' }]);
    expect(rounds.map(({ seats }) => seats[1].playerId)).toEqual([replaced[0].id, replaced[0].id, late.id]);
    expect(record).toContain("for seat 1: round 1 (21).\n# Seat 2 was a bot's until round 3.");
  });

  it('counts in a latecomer’s statistics only the rounds that they sat in', async () => {
    const { roundFacts } = await read('roundFacts { seats { tricks } }');
    expect(await statisticsOf(late)).toEqual({ games: 1, rounds: 1, tricks: roundFacts[2].seats[1].tricks });
  });

  it('has the same result as ruled in the API, the dump, its record and statistics', async () => {
    const rule = (ruling) =>
      server.services.database.prisma.$transaction(async (tx) => {
        await storeRuling(tx, id, ruling);
        await noteResultChange(tx, id);
      });
    await rule({ voided: false, adjustments: [1, 3].map((seat) => ({ seat, points: 1000 })) });
    const totals = [1000, 0, 1000].map((added, seat) => scores.reduce((sum, round) => sum + round[seat], added));
    const standings = totals.map((total, index) => ({ total, won: index === 1 }));
    expect(await read('record ruled { standings { total won } }')).toEqual({
      record: expect.stringContaining('# A ruling adds 1000 points to the total of seat 3.'),
      ruled: { standings },
    });
    expect((await dumped()).players.map(({ ruled }) => ruled)).toEqual(standings);

    await rule({ voided: true, adjustments: [] });
    expect((await dumped()).players.map(({ ruled }) => ruled.won)).toEqual([false, false, false]);
    expect((await read('record')).record).toContain('# This game was voided');
    expect((await statisticsOf(late)).games).toBe(0);
  });
});
