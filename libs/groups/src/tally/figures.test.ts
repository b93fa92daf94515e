import { expect, it } from 'vitest';
import { holderOf, seatsAt } from './figures';

it('gives the best and the worst game to nobody who left it, but gives them the worst round', () => {
  const round = (...all) => all.map((points, index) => ({ place: index + 1, points, own: true }));
  const table = { rounds: [round(10, 20, 30, 190, 0), round(50, 80, 120)], adjustments: new Map(), winners: [1] };
  const seats = seatsAt(table, new Map([1, 2, 3, 4, 5].map((place) => [place, place])));
  expect(['BEST_GAME', 'WORST_GAME', 'WORST_ROUND'].map((kind) => holderOf(kind, seats).line)).toEqual([1, 3, 4]);
});
