import { framesOf, seatView } from '@papayoo/engine';
import { simulate } from '@papayoo/engine/testing';
import { expect, it } from 'vitest';
import { tricksOfLine } from './line';
import { accountOf, outlooksOf, turningPointsOf } from './outlook';

const { events, state } = simulate({ seed: 2, setup: { seatCount: 4, rounds: 1, passing: 'NONE' } });
const frames = framesOf(events);
const game = { events, frames };
const plays = events.filter(({ type }) => type === 'CardPlayed');
const score = state.scores[0][0];

/** Seat 1 expects 30 in all for five tricks, loses 4 by a fault, and from trick 9 on knows its score. */
const moves = plays
  .filter(({ seat }) => seat === 1)
  .map(({ seq }, index) => {
    const total = index < 5 ? 30 : index < 8 ? 34 : score;
    const played = { expected: total - frames[seq - 1].seats[0].roundPoints, loss: index === 5 ? 4 : 0 };
    return { seq, seat: 1, round: 1, trick: index + 1, played, reason: index === 5 ? {} : null };
  });
const outlooks = outlooksOf(game, moves);

it.each([
  ['a fault in a round that went badly', { deal: 40, losses: [10], score: 150 }, { play: 10, luck: 100 }],
  ['faults that risk the same points', { deal: 156, losses: [200, 180, 162], score: 197 }, { play: 41, luck: 0 }],
  ['a fault that went unpunished', { deal: 40, losses: [25], score: 0 }, { play: 0, luck: -40 }],
])('splits the score after %s', (_, { deal, losses, score }, split) => {
  const prospects = losses.map((loss) => ({ best: deal, move: { reason: {}, played: { loss } } }));
  const risked = losses.reduce((sum, loss) => sum + loss);
  expect(accountOf([{ score, prospects }])).toEqual({ score, deal, risked, ...split });
});

it('finds the fault and the stroke of luck, and keeps the worst fault even when luck was larger', () => {
  expect(turningPointsOf(game, outlooks)).toMatchObject([
    { trick: 6, points: 4, fault: moves[5] },
    { points: score - 34, fault: null },
  ]);
  expect(turningPointsOf(game, outlooks, 1)).toMatchObject([{ fault: moves[5] }]);
});

it('plays a line as the engine would, showing no other hand', () => {
  const from = seatView(frames[plays[9].seq - 2], plays[9].seat);
  const views = tricksOfLine(
    from,
    plays[9].seat,
    plays.slice(9).map(({ card }) => card),
  );
  expect(views[0].tricks).toHaveLength(3);
  expect(views.at(-1).seats.map(({ roundPoints }) => roundPoints)).toEqual(state.scores[0]);
  expect(views[0].seats.filter(({ hand }) => hand)).toHaveLength(1);
});
