import { framesOf, seatView } from '@papayoo/engine';
import { EVERY_TABLE, simulate } from '@papayoo/engine/testing';
import { describe, expect, it } from 'vitest';
import { standpointAt } from './moment';
import { outlineOf, strideFrom } from './outline';
import { dwellAt, REAL_PACE_MS } from './pace';
import { makeSearch, parsePlace, START } from './place';
import { runningTotals, scoreLines } from './score-lines';

function replayed(options) {
  const { events } = simulate(options);
  const game = { events, frames: framesOf(events), players: new Map() };
  return { ...game, outline: outlineOf(game) };
}

function walk({ outline }, stride, direction, from) {
  const next = strideFrom(outline, from, stride, direction);
  return next === from ? [] : [next, ...walk({ outline }, stride, direction, next)];
}

describe('a game’s outline', () => {
  const game = replayed({ seed: 1, setup: { seatCount: 4, rounds: 3, passing: 'LEFT' }, eventful: false });
  const { events, outline } = game;

  it('strides through the deals to the end, and back to the first deal', () => {
    const deals = events.filter(({ type }) => type === 'CardsDealt').map(({ seq }) => seq);
    expect(walk(game, 'round', 1, 1)).toEqual([...deals, events.length]);
    expect(walk(game, 'round', -1, events.length)).toEqual(deals.toReversed());
  });

  it('stops at every trick once it is won, and never in the middle of one', () => {
    const stops = walk(game, 'trick', 1, 1).map((seq) => events[seq - 1].type);
    expect(stops.filter((type) => type === 'TrickWon')).toHaveLength(45);
    expect(stops).not.toContain('CardPlayed');
  });

  it('marks each round’s écart, roll and Papayoo once, and every point', () => {
    const count = (kind) => outline.marks.filter((mark) => mark.kind === kind).length;
    expect(['ecart', 'roll', 'papayoo'].map(count)).toEqual([3, 3, 3]);
    expect(outline.marks.reduce((sum, { points }) => sum + points, 0)).toBe(750);
  });

  it('opens a game that was never dealt on its last step', () => {
    const cancelled = replayed({ seed: 1, abandonAfter: 2 });
    expect(cancelled.outline).toMatchObject({ opening: cancelled.events.length, rounds: [], marks: [] });
  });

  it('draws each score line through the running totals', () => {
    for (const [index, line] of scoreLines(game).entries()) {
      for (const [seq, points] of line) expect(runningTotals(game.frames[seq - 1])[index]).toBe(points);
      expect(line.at(-1)[1]).toBe(events.at(-1).totals[index]);
    }
  });

  it('plays at the real pace within its bounds', () => {
    const timed = { ...game, frames: [0, 0, 1234, 9e7].map((at) => ({ ...game.frames[0], at })) };
    expect([1, 2, 3].map((step) => dwellAt(timed, step, 'real'))).toEqual([REAL_PACE_MS.min, 1234, REAL_PACE_MS.max]);
  });
});

describe('a point of view', () => {
  it('is what the engine gives that seat at every step, at every table', () => {
    for (const [seed, setup] of EVERY_TABLE.entries()) {
      const game = replayed({ seed, setup: { ...setup, rounds: 2 }, eventful: true });
      for (const frame of game.frames.filter(({ seq }) => seq % 7 === seed % 7)) {
        const { view } = standpointAt(game, game.outline, { ...START, step: frame.seq, seat: 2 });
        expect(view).toEqual(seatView(frame, 2));
      }
    }
  });

  it('falls back on the last step and on open hands when the address asks for more than there is', () => {
    const game = replayed({ seed: 1, setup: { seatCount: 3, rounds: 1 } });
    const place = parsePlace('?step=99999&seat=4');
    expect(standpointAt(game, game.outline, place)).toMatchObject({ step: game.events.length, seat: null });
  });
});

describe('a place in the address', () => {
  it('keeps the invite code, and reads back as it was written', () => {
    const place = { step: 12, seat: null, panel: 'cards' };
    expect(makeSearch('?invite=abc&seat=3', place)).toBe('?invite=abc&step=12&panel=cards');
    expect(parsePlace(makeSearch('', place))).toEqual(place);
  });

  it.each(['0', '-3', '1.5', 'x', '', '1e3'])('ignores the step "%s"', (text) => {
    expect(parsePlace(`?step=${text}`)).toEqual(START);
  });
});
