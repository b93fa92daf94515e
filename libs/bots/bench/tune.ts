/**
 * Learns src/weights.json by policy gradient. At each of a seat's turns, every candidate is played out on the same deal,
 * against opponents drawn from the search's styles, and the scores move towards those that took fewer points.
 * Usage: npx tsx libs/bots/bench/tune.ts FILE [DEALS] [SEED] [RATE]. It starts from the present weights, and writes FILE.
 */
import { writeFileSync } from 'node:fs';
import { passCountFor } from '@papayoo/engine';
import { features } from '../src/card-features';
import { topPasses } from '../src/choices';
import { draw, fraction, luckFrom } from '../src/luck';
import { held, SUIT_COUNT } from '../src/masks';
import { describePass, maskIn, PASS_TABLES, passScore } from '../src/pass-tables';
import { playOut, type Policy } from '../src/policy';
import { copyPosition, emptyPosition, play, type Position } from '../src/position';
import { bestCard, CARD_TABLES, learnedPolicy, tablesFor } from '../src/learned-policy';
import { drawStyle } from '../src/styles';
import { cellOf, type Tables } from '../src/tables';
import { dealAround, givePass } from './deals';

const [file = 'weights.json', ...numbers] = process.argv.slice(2);
const [deals = 1_000_000, seed = 1, firstRate = 1] = numbers.map(Number);
const SEAT_COUNTS = [3, 4, 4, 4, 4, 4, 4, 5, 5, 6, 7, 8];
/** Scores are in tenths of a point, and a move that scores this much more is taken to be e times as likely. */
const TEMPERATURE = 15;
const PASSES_TRIED = 6;
/** Tables of opponents, and écarts' candidates, cost more to make than to play, so each hand is played several times. */
const DEALS_PER_HAND = 4;

const ALL = { ...CARD_TABLES, pass: PASS_TABLES };
const squares = new Map(Object.values(ALL).map((tables) => [tables, new Float32Array(tables.cells.length).fill(3000)]));
const scratch = Array.from({ length: 9 }, (_, seatCount) => emptyPosition(seatCount));
const luck = luckFrom(seed);
let rate = firstRate;

interface Option {
  readonly score: number;
  readonly cells: readonly number[];
  readonly points: number;
}

function cellsOf(tables: Tables, described: Int32Array): number[] {
  const cells = [];
  for (let table = 0; table < tables.count; table++) cells.push(cellOf(tables, table, described));
  return cells;
}

/** One AdaGrad step. A move's cost includes its own score, so that scores settle on the points that moves save. */
function learn(tables: Tables, options: readonly Option[]): void {
  const most = Math.max(...options.map(({ score }) => score));
  const odds = options.map(({ score }) => Math.exp((score - most) / TEMPERATURE) + 0.01);
  const total = odds.reduce((sum, each) => sum + each);
  const costOf = ({ points, score }: Option) => points + score / 10;
  const mean = options.reduce((sum, option, index) => sum + (odds[index] ?? 0) * costOf(option), 0) / total;
  const sums = squares.get(tables) ?? new Float32Array();
  options.forEach((option, index) => {
    const slope = ((odds[index] ?? 0) / total) * (mean - costOf(option));
    for (const cell of option.cells) {
      const sum = (sums[cell] = (sums[cell] ?? 0) + slope * slope);
      tables.cells[cell] = (tables.cells[cell] ?? 0) + (5 * rate * slope) / Math.sqrt(sum);
    }
  });
}

function pointsAfter(from: Position, policies: readonly Policy[], move: (position: Position) => void): number {
  const position = scratch[from.seatCount] ?? from;
  copyPosition(from, position);
  move(position);
  playOut(position, policies, { state: ~luck.state });
  return position.points[0] ?? 0;
}

const noisy = (score: number) => score - TEMPERATURE * Math.log(-Math.log(fraction(luck) + 1e-12));

function learnPass(start: Position, hand: Int32Array, policies: readonly Policy[]): readonly number[] {
  const { seatCount } = start;
  const tried = topPasses(hand, 0, passCountFor(seatCount))
    .map((pass) => ({ pass, score: passScore(hand, 0, pass) }))
    .map((each) => ({ ...each, drawn: noisy(each.score) }))
    .sort((a, b) => b.drawn - a.drawn)
    .slice(0, PASSES_TRIED);
  const options = tried.map(({ pass, score }) => {
    let points = 0;
    for (let die = 0; die < 4; die++) {
      points += pointsAfter(start, policies, (position) => {
        position.die = die;
        position.turn = (start.turn + die) % seatCount;
        givePass(position, 0, pass);
      });
    }
    const cells = Array.from({ length: SUIT_COUNT }, (_, suit) =>
      cellsOf(PASS_TABLES, describePass(seatCount, suit, held(hand, 0, suit), maskIn(pass, suit))),
    );
    return { score, cells: cells.flat(), points: points / 4 };
  });
  learn(PASS_TABLES, options);
  return tried[0]?.pass ?? [];
}

const learner = (policies: readonly Policy[]): Policy => ({
  pass: learnedPolicy.pass,
  play(position) {
    const tables = tablesFor(position);
    const cards: { code: number; score: number; cells: number[] }[] = [];
    const best = bestCard(position, (code, score) => cards.push({ code, score, cells: cellsOf(tables, features) }));
    if (cards.length === 1) return best;
    const options = cards.map(({ code, score, cells }) => ({
      score,
      cells,
      points: pointsAfter(position, policies, (next) => play(next, code)),
    }));
    learn(tables, options);
    return draw(luck, 20) === 0 ? (cards[draw(luck, cards.length)]?.code ?? best) : best;
  },
});

let points = 0;
const REPORT = 40_000;
for (let deal = DEALS_PER_HAND; deal <= deals; deal += DEALS_PER_HAND) {
  rate = firstRate * Math.min(1, 2.1 - (2 * deal) / deals);
  const seatCount = SEAT_COUNTS[draw(luck, SEAT_COUNTS.length)] ?? 4;
  const policies = Array.from({ length: seatCount }, (_, seat) =>
    seat === 0 ? learnedPolicy : drawStyle(luck).policy,
  );
  const { start, hand } = dealAround(policies, luck);
  givePass(start, 0, learnPass(start, hand, policies));
  for (let again = 0; again < DEALS_PER_HAND; again++) {
    const position = emptyPosition(seatCount);
    copyPosition(start, position);
    position.die = again;
    position.turn = draw(luck, seatCount);
    playOut(position, policies.with(0, learner(policies)), luck);
    points += position.points[0] ?? 0;
  }
  if (deal % REPORT !== 0) continue;
  console.error(`${deal} deals: ${(points / REPORT).toFixed(2)} points a round`);
  points = 0;
  const cells = Object.entries(ALL).map(([name, tables]) => [name, Array.from(tables.cells, Math.round)]);
  writeFileSync(file, JSON.stringify(Object.fromEntries(cells)));
}
