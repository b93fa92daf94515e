import { framesOf } from '@papayoo/engine';
import { simulate } from '@papayoo/engine/testing';
import { describe, expect, it } from 'vitest';
import { recapOf } from './recap';

const whole = simulate({ seed: 1, setup: { rounds: 2 } }).events;
const cards = whole.filter(({ type }) => type === 'CardPlayed');

/** From after one card of the game, counted from 1, up to another. */
function between(from, to) {
  const events = whole.slice(0, cards[to - 1].seq);
  return recapOf(events, framesOf(events), cards[from - 1]?.seq ?? 0).map((line) =>
    line.plays ? `${line.plays.length} cards${line.won ? ', won' : ''}` : line.event.type,
  );
}

describe('what happened since my last move', () => {
  it('is nothing until somebody else has moved', () => {
    expect(between(2, 2)).toEqual([]);
  });

  it('gives whole the trick that I played in, and then the one on the table', () => {
    expect(between(2, 7)).toEqual(['4 cards, won', '3 cards']);
  });

  it('leaves out a trick that I saw to its end, and the lobby', () => {
    expect(between(4, 5)).toEqual(['1 cards']);
    expect(between(0, 1)).toEqual(['DieRolled', '1 cards']);
  });

  it('goes on across a round’s end', () => {
    expect(between(58, 61)).toEqual(['4 cards, won', 'RoundScored', 'DieRolled', '1 cards']);
  });
});
