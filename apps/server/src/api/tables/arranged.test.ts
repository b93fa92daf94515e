import { REAL_WORLD, Refused } from '@papayoo/guard';
import { commitmentOf, verifyEvidence } from '@papayoo/proof';
import { openTable, playGame, playSeat, seatState, startTestServer } from '@papayoo/testing';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';

const clock = { now: Date.now() };
let server;
beforeAll(async () => (server = await startTestServer({ now: () => clock.now })));
afterAll(() => server.close());

const gameOf = async (who, id, fields) => (await who.query(`{ game(id: "${id}") { ${fields} } }`)).game;
const reportOf = async (who, id) => verifyEvidence((await gameOf(who, id, 'evidence')).evidence).report;
const tell = (who, mutation, id, more = '') => who.codeOf(`mutation { ${mutation}(gameId: "${id}"${more}) { seq } }`);

async function arrange(people, terms = {}) {
  const id = REAL_WORLD.random.id();
  const seats = [...people.map((person) => ({ playerId: person.id })), { bot: 'EASY' }, { bot: 'EASY' }];
  const usual = { options: { rounds: 1 }, entropySeconds: 0, ifAbsent: 'PLAY', belongsTo: { kind: 'test', id: 'x' } };
  for (let asked = 0; asked < 2; asked++) await server.services.games.arrange({ id, seats, ...usual, ...terms });
  return id;
}

describe('an arranged table', () => {
  it('waits a while for entropy, starts without whoever added none, and its proof says who did', async () => {
    const [ana, absent] = [await server.guest(), await server.guest()];
    const id = await arrange([ana, absent], { entropySeconds: 5, ifAbsent: 'STAND_IN' });
    expect(await tell(ana, 'addEntropy', id, ', entropy: "mine"')).toBe('OK');
    expect(await gameOf(ana, id, 'belongsTo { kind } state { phase entropyDeadline }')).toEqual({
      belongsTo: { kind: 'test' },
      state: { phase: 'LOBBY', entropyDeadline: new Date(clock.now + 5000).toISOString() },
    });
    clock.now += 5000;
    await playSeat(ana, id);
    expect(await reportOf(ana, id)).toMatchObject({ verdict: 'PROVED', seatsWithoutEntropy: [2, 3, 4] });
  });

  it('is paused and cut short by whoever arranged it, and not by its players', async () => {
    const ana = await server.guest();
    const id = await arrange([ana], { options: { rounds: 3 } });
    const direct = (type) => server.services.games.direct(id, { type });
    expect(await tell(ana, 'vote', id, ', proposal: END_AFTER_ROUND')).toBe('FORBIDDEN');
    await direct('Pause');
    expect(await tell(ana, 'resumeGame', id)).toBe('FORBIDDEN');
    await direct('Unpause');
    await direct('EndAfterRound');
    expect((await playSeat(ana, id)).state).toMatchObject({ phase: 'FINISHED', round: 1 });
    expect((await reportOf(ana, id)).verdict).toBe('PROVED');
    await expect(server.services.games.direct(await openTable(ana), { type: 'Pause' })).rejects.toThrow('own players');
  });

  it('with shared deals gives each the same cards, and is closed to outsiders until they are released', async () => {
    const [ana, bo, outsider] = [await server.guest(), await server.guest(), await server.guest()];
    const [secret, access] = ['5e'.repeat(32), { now: 'CLOSED' }];
    server.services.games.addDealSource('test', { secretOf: async () => secret, accessFor: async () => access.now });
    const deals = { setId: 'set', commitment: commitmentOf(secret), first: 1 };
    const [first, second] = [await arrange([ana], { deals }), await arrange([bo], { deals })];
    expect((await seatState(ana, first)).seats[0].hand).toEqual((await seatState(bo, second)).seats[0].hand);

    await playSeat(ana, first);
    const practise = () =>
      ana.codeOf(`mutation { practiceGame(input: { gameId: "${first}", seq: 8, seat: 1 }) { id } }`);
    expect([await gameOf(outsider, first, 'id'), await gameOf(bo, first, 'id')]).toEqual([null, null]);
    expect([(await reportOf(ana, first)).verdict, await practise()]).toEqual(['UNPROVED', 'WRONG_PHASE']);
    access.now = 'RELEASED';
    expect([(await reportOf(outsider, first)).verdict, await practise()]).toEqual(['PROVED', 'OK']);
  });
});

it('ends a game with the round in which a total reaches its points, and proves it', async () => {
  const ana = await server.guest();
  const id = await playGame(ana, { rounds: 32, endAtPoints: 120 });
  const { endAtPoints, state } = await gameOf(ana, id, 'endAtPoints state { scores }');
  const highest = (rounds) => Math.max(...[0, 1, 2].map((seat) => rounds.reduce((sum, each) => sum + each[seat], 0)));
  expect(endAtPoints).toBe(120);
  expect([highest(state.scores.slice(0, -1)) < 120, highest(state.scores) >= 120]).toEqual([true, true]);
  expect((await reportOf(ana, id)).verdict).toBe('PROVED');
});

describe('a rematch', () => {
  const ask = (who, id) => who.query(`mutation { rematch(gameId: "${id}") { missingBots game { id } } }`);

  it('that is refused leaves no offer, and one that is interrupted says which bots it still lacks', async () => {
    const ana = await server.guest();
    const id = await playGame(ana);
    const limit = { applies: true };
    server.services.games.addSeatRule(({ caller }) => {
      if (limit.applies && caller.id === ana.id) throw new Refused('LIMIT_EXCEEDED', 'Not now.');
    });
    await expect(ask(ana, id)).rejects.toMatchObject({ code: 'LIMIT_EXCEEDED' });
    expect(await gameOf(ana, id, 'company { rematchOffered }')).toEqual({ company: { rematchOffered: false } });

    limit.applies = false;
    const [{ rematch }, again] = await Promise.all([ask(ana, id), ask(ana, id)]);
    expect([rematch.missingBots, again.rematch.game]).toEqual([['EASY', 'EASY'], rematch.game]);
    await ana.query(`mutation { addBot(gameId: "${rematch.game.id}", level: EASY) { id } }`);
    expect((await ask(ana, id)).rematch).toEqual({ missingBots: ['EASY'], game: rematch.game });
  });
});
