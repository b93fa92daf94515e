import { describe, expect, test } from 'vitest';
import { decide } from './decide';
import { fold } from './evolve';
import { ARRANGED, luckOf, luckyChance, simulate } from './testing';

const typesOf = (setup) => simulate({ seed: 3, setup }).events.map(({ type }) => type);

describe('a rated table', () => {
  test('is seated by chance just before its first deal, and its players keep what they brought', () => {
    const orders = new Set();
    for (let seed = 0; seed < 60; seed++) {
      const { events } = simulate({ seed, setup: { rated: true, seatCount: 3 }, eventful: true, abandonAfter: 30 });
      const drawn = events.find(({ type }) => type === 'SeatsDrawn');
      if (!drawn) continue;
      const [before, after] = [drawn.seq - 1, drawn.seq].map((seq) => fold(events.slice(0, seq)).seats);
      expect(after).toEqual(drawn.order.map((from, index) => ({ ...before[from - 1], number: index + 1 })));
      expect(events[drawn.seq].type).toBe('CardsDealt');
      orders.add(drawn.order.join());
    }
    expect(orders.size).toBe(6);
  });

  test.each([
    ['it was created under edition 2', { rated: true, rules: 2 }],
    ['it was arranged', { rated: true, ...ARRANGED }],
    ['it is casual after all', {}],
  ])('keeps its seats if %s', (_, setup) => expect(typesOf(setup)).not.toContain('SeatsDrawn'));

  test.each(['PAUSE', 'END_AFTER_ROUND'])('takes no vote on %s, as it did under edition 2', (proposal) => {
    const voted = (rules) => {
      const state = fold(simulate({ seed: 3, setup: { rated: true, rounds: 2, rules } }).events.slice(0, 8));
      return decide(state, { type: 'Vote', seat: 1, proposal, agree: true }, luckyChance(luckOf(1)), state.at);
    };
    expect([voted(3), voted(2)]).toMatchObject([{ code: 'FORBIDDEN' }, { ok: true }]);
  });
});
