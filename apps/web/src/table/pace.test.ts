import { describe, expect, it } from 'vitest';
import { lagAllowed, waitBeforeNext } from './pace';

const card = { type: 'CardPlayed' };
const won = { type: 'TrickWon' };

/** How long each step stays, when all of them arrive at once. */
function stays(steps, budgetMs) {
  let spent = 0;
  return steps.slice(0, -1).map((_, index) => {
    const wait = waitBeforeNext(steps.slice(index), 0, budgetMs - spent);
    spent += wait;
    return wait;
  });
}

describe('the table’s pace', () => {
  it('leaves a won trick on the table for over a second', () => {
    expect(stays([card, won, card], lagAllowed(null))).toEqual([350, 1300]);
  });

  it('does not hold back an event when the last has been read already', () => {
    expect(waitBeforeNext([won, card], 2000, lagAllowed(null))).toBe(0);
  });

  it('takes under a third of the shortest clock, however much happened at once', () => {
    const steps = [...Array(7).fill(card), won, ...Array(7).fill(card)];
    const times = stays(steps, lagAllowed(5));
    expect(times.reduce((sum, time) => sum + time)).toBeLessThan(5000 / 3);
    expect(times.indexOf(Math.max(...times))).toBe(steps.indexOf(won));
  });
});
