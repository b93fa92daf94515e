import { playGame, PLAYERS } from '@papayoo/bots';
import { describe, expect, it } from 'vitest';
import { afterAbsence, anchorOf, ANCHORS, DAY_MS, expectedShares, isProvisional, NEWCOMER, rate } from './index';
import { GAP, MOST_LEAD, NOISE } from './scale';
import { observeShares } from './shares';

const settled = (value) => ({ value, variance: 70 ** 2 });
const seats = (...points) => points.map((each) => ({ points: [each].flat() }));
const values = (skills) => skills.map(({ value }) => value);
const equals = (count) => Array.from({ length: count }, () => settled(1500));

/** Rounds that were really played, by seat. */
function played(players, seed, rounds = 4) {
  const { scores } = playGame(players, seed, { rounds }).state;
  return players.map((_, seat) => ({ points: scores.map((round) => round[seat]) }));
}

describe('a game', () => {
  it.each([3, 4, 5, 6, 7, 8])('moves nobody who takes par among %i equals, and makes them surer', (count) => {
    const after = rate(equals(count), seats(...Array(count).fill(250 / count)));
    for (const { value, variance } of after) {
      expect(value).toBeCloseTo(1500, 6);
      expect(variance).toBeLessThan(70 ** 2);
    }
  });

  it('counts the margin, and treats a tie alike', () => {
    const [narrow, wide] = [seats(61, 63, 63, 63), seats(10, 80, 80, 80)].map((game) => values(rate(equals(4), game)));
    expect(wide[0] - 1500).toBeGreaterThan(20 * (narrow[0] - 1500));
    expect(narrow[0]).toBeGreaterThan(1500);
    expect(new Set(wide.slice(1)).size).toBe(1);
  });

  it('counts an adjustment as points taken, and never moves an anchor', () => {
    const skills = [NEWCOMER, anchorOf('NORMAL', 3), anchorOf('EASY', 3)];
    const adjusted = rate(skills, [{ points: [50], adjustment: 100 }, ...seats(100, 100)]);
    expect(adjusted).toEqual(rate(skills, seats(150, 100, 100)));
    expect(adjusted.slice(1)).toEqual(skills.slice(1));
  });

  it('finds the most probable values, even after the longest and most lopsided game', () => {
    const priors = [{ ...NEWCOMER, value: 2600 }, NEWCOMER, settled(200), settled(1500)];
    const shares = [1, 0, 0, 0];
    const after = values(observeShares(priors, shares, 32));
    expectedShares(after).forEach((share, seat) => {
      const pull = ((32 / NOISE) * (share - shares[seat])) / GAP;
      expect(priors[seat].value + pull * priors[seat].variance).toBeCloseTo(after[seat], 2);
    });
  });
});

it.each([
  ['normal', 'EASY', ANCHORS.NORMAL],
  ['easy', 'NORMAL', ANCHORS.EASY],
])('rates one who plays as %s at that anchor, from games against %s alone', (own, level, anchor) => {
  let skill = NEWCOMER;
  const seen = [];
  for (let game = 0; game < 60; game++) {
    const bots = Array(2 + (game % 6)).fill(level);
    const players = [PLAYERS[own], ...bots.map((bot) => PLAYERS[bot.toLowerCase()])];
    [skill] = rate([skill, ...bots.map((bot) => anchorOf(bot, players.length))], played(players, game));
    seen.push(skill);
  }
  expect(Math.abs(skill.value - anchor)).toBeLessThan(100);
  expect([0, 9].map((game) => isProvisional(seen[game]))).toEqual([true, false]);
});

it('loosens with absence, as far as a newcomer’s', () => {
  const after = (days) => afterAbsence(settled(1600), days * DAY_MS);
  expect([30, 200].map((days) => isProvisional(after(days)))).toEqual([false, true]);
  expect(after(9000)).toEqual({ value: 1600, variance: NEWCOMER.variance });
});

describe('leaving', () => {
  const games = Array.from({ length: 40 }, (_, seed) => played(Array(4).fill(PLAYERS.normal), seed));
  const skills = [settled(1200), ...equals(3)];
  const own = ([first, ...others], changes) => rate(skills, [{ ...first, ...changes }, ...others])[0].value;

  it('never does better than staying, though the stand-in is the stronger player', () => {
    expect(games.filter((game) => own(game) > 1200).length).toBeGreaterThan(30);
    for (const game of games) {
      expect(own(game, { byBot: [0, 0, 0, 1], noGain: true })).toBeLessThanOrEqual(Math.min(1200, own(game)));
      expect(own(game, { byBot: [1, 1, 1, 1] })).toBeLessThanOrEqual(Math.min(1200, own(game)));
      expect(own(game, { byBot: [0, 0.1, 0, 0] })).toBeLessThanOrEqual(own(game));
    }
  });

  it('keeps the rounds that the player played, and takes a stand-in’s good round as an average one', () => {
    const helped = [{ points: [0, 0], byBot: [0, 1] }, ...seats([125, 125], [125, 125])];
    const average = seats([0, 250 / 3], [125, 250 / 3], [125, 250 / 3]);
    expect(rate(equals(3), helped)[0].value).toBeCloseTo(rate(equals(3), average)[0].value, 3);
  });
});

describe('farming', () => {
  const CLEAN = [0, 0, 0, 0];

  it('the weakest bots cannot pass NORMAL, however well it goes', () => {
    let skill = NEWCOMER;
    const game = seats(CLEAN, [125, 125, 125, 125], [125, 125, 125, 125]);
    for (let count = 0; count < 1000; count++) [skill] = rate([skill, anchorOf('EASY', 3), anchorOf('EASY', 3)], game);
    expect(skill.value).toBe(ANCHORS.EASY + MOST_LEAD);
  });

  it('a friend who takes every point pays nothing more after the first few games', () => {
    let skills = [NEWCOMER, NEWCOMER, anchorOf('NORMAL', 3)];
    const seen = Array.from(
      { length: 1000 },
      () => (skills = rate(skills, seats(CLEAN, [250, 250, 250, 250], CLEAN)))[0],
    );
    expect(seen[999].value).toBe(seen[2].value);
    expect(seen[999].value).toBeLessThan(ANCHORS.EXPERT);
  });
});
