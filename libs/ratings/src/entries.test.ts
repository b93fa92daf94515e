import { isProvisional, NEWCOMER } from '@papayoo/rating-model';
import { describe, expect, it } from 'vitest';
import { entriesAfter } from './entries';
import { gamesWithPeople, rankedUntil } from './history';
import { shownRating } from './testing/career';
import { CHEATS, HONEST } from './testing/cheats';

const four = (points) => Array(4).fill(points);
const entryAt = (value, at = 0) => ({ at, value, variance: 70 ** 2, change: 0, rounds: 50, withPeople: 0, gameKey: 0 });

describe('someone who leaves before their first move', () => {
  const stayers = [40, 90, 100].map((points, index) => ({ id: `stayer${index}`, points: four(points) }));
  const leaver = { id: 'leaver', points: four(20), byBot: four(1), noGain: true };

  it('is never settled or ranked, however often, and is company for nobody', () => {
    let lasts = [null, null, null];
    for (let at = 1; at <= 30; at++) lasts = entriesAfter({ id: 'a', at, seats: [leaver, ...stayers.slice(1)] }, lasts);
    expect(lasts[0].value).toBeLessThanOrEqual(NEWCOMER.value);
    expect([isProvisional(lasts[0]), lasts[0].rounds, rankedUntil(lasts[0])]).toEqual([true, 0, null]);
    expect(lasts.map(gamesWithPeople)).toEqual([0, 0, 0]);
  });

  it.each([600, 2200])('leaves the others rated as against the bot, though rated %i', (value) => {
    const others = (first, last) =>
      entriesAfter({ id: 'a', at: 1, seats: [first, ...stayers] }, [last, ...stayers.map(() => entryAt(1400))]).slice(
        1,
      );
    expect(others(leaver, entryAt(value))).toEqual(others({ id: 'bot', bot: 'NORMAL', points: four(20) }, null));
  });
});

it('gives nothing for a game that was dealt before the player’s last one ended', () => {
  const bots = [1, 2].map((id) => ({ id, bot: 'NORMAL', points: [125] }));
  const gain = (dealtAt) =>
    entriesAfter({ id: 'a', at: 20, seats: [{ id: 'me', points: [0], dealtAt }, ...bots] }, [entryAt(1500, 10)])[0]
      .change;
  expect(gain(9)).toBe(0);
  expect(gain(10)).toBeGreaterThan(0);
});

// A sample of bench/src/ratings/cheats.ts. Careers this short are noisy, so it has the cheats that once gained the most.
describe('a scripted cheat', () => {
  const gainOf = (name, rules) => {
    const { honest, ...cheat } = CHEATS[name];
    const [cheating, fair] = [cheat, honest].map((plan) =>
      shownRating({ ...HONEST, ...plan, skill: 'EASY', rules, rounds: 1, games: 60 }, 1),
    );
    return cheating - fair;
  };

  it('who pauses each losing game gained under edition 2, and gains nothing now', () => {
    expect(gainOf('pauses each losing game', 2)).toBeGreaterThan(200);
    expect(gainOf('pauses each losing game', 3)).toBe(0);
  });

  it.each(['leaves bad hands to the bot', 'lets the clock choose each écart'])(
    'who %s gains under 50 points',
    (name) => {
      expect(gainOf(name, 3)).toBeLessThan(50);
    },
  );
});
