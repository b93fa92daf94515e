/**
 * Tunes src/weights.json by an evolution strategy: nudges all the weights both ways over the same deals, and steps
 * towards the side that took fewer points.
 * Usage: npx tsx libs/bots/bench/tune.ts [STEPS] [SEED]. It starts from the present weights, and prints the new ones.
 */
import { CLASSIC_SUITS, deckFor, passCountFor } from '@papayoo/engine';
import { draw, fraction, luckFrom, shuffle } from '../src/luck';
import { codeOf, toggle } from '../src/masks';
import { playOut, type Policy } from '../src/policy';
import { copyPosition, emptyPosition, type Position } from '../src/position';
import { shrewd, shrewdWith, type Weights } from '../src/shrewd';
import { drawStyle } from '../src/styles';
import tuned from '../src/weights.json' with { type: 'json' };

const [steps = 400, seed = 1] = process.argv.slice(2).map(Number);
const SEAT_COUNTS = [3, 4, 4, 4, 4, 5, 5, 6, 7, 8];
const DEALS_PER_NUDGE = 150;
const NUDGES_PER_STEP = 20;
const NUDGE = 0.5;
const luck = luckFrom(seed);

function dealTable(): { start: Position; policies: Policy[] } {
  const seatCount = SEAT_COUNTS[draw(luck, SEAT_COUNTS.length)] ?? 4;
  const start = emptyPosition(seatCount);
  const deck = deckFor({ seatCount, eightSeatDeck: 'WITHOUT_ONES' }).map(codeOf);
  shuffle(deck, luck);
  deck.forEach((code, index) => toggle(start.hands, index % seatCount, code));
  deck.forEach((code) => toggle(start.unplayed, 0, code));
  const policies = Array.from({ length: seatCount }, (_, seat) => (seat === 0 ? shrewd : drawStyle(luck).policy));
  const passes = policies.map((policy, seat) =>
    Array.from({ length: passCountFor(seatCount) }, () => {
      const code = policy.pass(start.hands, seat, luck);
      toggle(start.hands, seat, code);
      return code;
    }),
  );
  passes.forEach((codes, seat) => codes.forEach((code) => toggle(start.hands, (seat + 1) % seatCount, code)));
  start.die = draw(luck, CLASSIC_SUITS.length);
  start.turn = draw(luck, seatCount);
  start.tricksLeft = deck.length / seatCount;
  return { start, policies };
}

const tables = Array.from({ length: 100_000 }, dealTable);
const scratch = Array.from({ length: 9 }, (_, seatCount) => emptyPosition(seatCount));

function meanPoints(values: readonly number[], from: number, deals: number): number {
  const policy = shrewdWith(asWeights(values));
  let points = 0;
  for (const { start, policies } of tables.slice(from, from + deals)) {
    const position = scratch[start.seatCount] ?? start;
    copyPosition(start, position);
    policies[0] = policy;
    playOut(position, policies, luckFrom(from));
    points += position.points[0] ?? 0;
  }
  return points / deals;
}

function asWeights(values: readonly number[]): Weights {
  const weights = structuredClone(tuned);
  let index = 0;
  for (const group of Object.values<Record<string, number>>(weights)) {
    for (const name of Object.keys(group)) group[name] = values[index++] ?? 0;
  }
  return weights;
}

let values = Object.values<Record<string, number>>(tuned).flatMap((group) => Object.values(group));
for (let step = 0; step < steps; step++) {
  if (step % 100 === 0) console.error(`step ${step}: ${meanPoints(values, 0, 30_000).toFixed(2)} points a round`);
  const rate = 0.012 * (1.1 - step / steps);
  for (let nudges = 0; nudges < NUDGES_PER_STEP; nudges++) {
    const nudge = values.map(() => (fraction(luck) < 0.5 ? -NUDGE : NUDGE));
    const moved = (by: number) => values.map((value, index) => value + by * (nudge[index] ?? 0));
    const from = draw(luck, tables.length - DEALS_PER_NUDGE);
    values = moved(rate * (meanPoints(moved(-1), from, DEALS_PER_NUDGE) - meanPoints(moved(1), from, DEALS_PER_NUDGE)));
  }
}
console.error(`end: ${meanPoints(values, 0, 30_000).toFixed(2)} points a round`);
console.log(JSON.stringify(asWeights(values.map((value) => Number(value.toFixed(2)))), null, 2));
