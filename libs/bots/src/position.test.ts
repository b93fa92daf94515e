import { DECK, framesOf, knownVoids, legalCards, SUITS, unplayedCards, waitingFor } from '@papayoo/engine';
import { EVERY_TABLE, simulate } from '@papayoo/engine/testing';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { equivalentCards, topPasses } from './choices';
import { above, below, cardOf, codeOf, codesIn, handOf, highest, lowest, nth, size } from './masks';
import { emptyPosition, play, positionOf } from './position';

const cards = (text) => text.split(' ');

describe('compact cards', () => {
  it('give back every card of the deck, in its order', () => {
    expect(codesIn(handOf(DECK), 0).map(cardOf)).toEqual(DECK);
  });

  it('count and pick as a sorted list does', () => {
    const bit = fc.integer({ min: 0, max: 19 });
    fc.assert(
      fc.property(fc.uniqueArray(bit, { minLength: 1, maxLength: 20, size: 'max' }), bit, (bits, pivot) => {
        const sorted = bits.toSorted((a, b) => a - b);
        const mask = bits.reduce((all, each) => all | (1 << each), 0);
        expect([size(mask), lowest(mask), highest(mask)]).toEqual([sorted.length, sorted[0], sorted.at(-1)]);
        expect(sorted.map((_, index) => nth(mask, index))).toEqual(sorted);
        expect(size(below(mask, pivot))).toBe(sorted.filter((each) => each < pivot).length);
        expect(size(above(mask, pivot))).toBe(sorted.filter((each) => each > pivot).length);
      }),
      { seed: 1 },
    );
  });
});

describe('a position', () => {
  it.each(EVERY_TABLE)('agrees with the engine at every card of %j', (setup) => {
    fc.assert(
      fc.property(fc.nat(), (seed) => {
        const { events } = simulate({ seed, setup: { ...setup, rounds: 1 } });
        const frames = framesOf(events);
        let position;
        for (const [index, event] of events.entries()) {
          if (event.type !== 'CardPlayed') continue;
          const state = frames[index - 1];
          position ??= positionOf(state);
          expect({
            turn: [position.turn + 1],
            legal: equivalentCards(position).flat().map(cardOf),
            hands: state.seats.map((_, seat) => codesIn(position.hands, seat).map(cardOf)),
            unplayed: codesIn(position.unplayed, 0).map(cardOf),
            voids: state.seats.map((_, seat) => SUITS.filter((_, suit) => (position.voids[suit] >> seat) & 1).sort()),
            points: [...position.points],
          }).toEqual({
            turn: waitingFor(state),
            legal: legalCards(state, event.seat),
            hands: state.seats.map((seat) => seat.hand),
            unplayed: unplayedCards(state),
            voids: knownVoids(state).map((suits) => suits.sort()),
            points: state.seats.map((seat) => seat.roundPoints),
          });
          play(position, codeOf(event.card));
        }
        expect([[...position.points], position.tricksLeft]).toEqual([frames.at(-1).scores[0], 0]);
      }),
      { seed: 2, numRuns: 5 },
    );
  });
});

describe('equivalent cards', () => {
  const groupsOf = ({ hand, others, led, die = 3 }) => {
    const position = { ...emptyPosition(3), die, turn: led ? 2 : 0 };
    position.hands.set(handOf(cards(hand)));
    position.unplayed.set(handOf(cards(`${hand} ${others}`)));
    if (led) play(position, codeOf(led));
    return equivalentCards(position).map((group) => group.map(cardOf).join(' '));
  };

  it.each([
    ['join across cards that have gone', { hand: 'S2 S5 S6 H6', others: 'S1 S9' }, ['S2 S5 S6', 'H6']],
    ['part at a card in another hand', { hand: 'S2 S5 S6', others: 'S4' }, ['S2', 'S5 S6']],
    ['part at the card that is winning', { hand: 'S2 S3 S5 H1', others: 'S9', led: 'S4' }, ['S2 S3', 'S5']],
    ['never include the Papayoo', { hand: 'C6 C7 C8 C9', others: 'S1' }, ['C6', 'C7', 'C8 C9']],
    ['never include Payoos', { hand: 'P3 P4', others: 'S1' }, ['P3', 'P4']],
  ])('%s', (_, position, groups) => {
    expect(groupsOf(position)).toEqual(groups);
  });
});

it('tries every écart that comes off the top of the suits', () => {
  const passes = topPasses(handOf(cards('S1 S5 S9 H4 P2')), 0, 2).map((pass) => pass.map(cardOf).join(' '));
  expect(passes.sort()).toEqual(['H4 P2', 'S5 S9', 'S9 H4', 'S9 P2']);
});
