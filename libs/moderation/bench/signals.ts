/**
 * How often the signals flag, and how often they clear, honest and colluding bots. The same arguments give the same
 * figures. Usage: signals.ts FIRST_SEED HONEST_PAIRS COLLUDING_PAIRS [ROW...], with the pairs counted for each kind,
 * and the table's rows from 0.
 */
import { weigh } from '../src/collusion/signals';
import { DISPUTED, followPair, PAIR, POPULATIONS } from './pairs';

const [firstSeed = 1_000_000, honest = 400, colluding = 100, ...rows] = process.argv.slice(2).map(Number);
const LOOKS = [3, 10, 20];

console.log(
  '| Pair | Pairs | Flagged after 3 games | After 10 | After 20 | At any of the three | Cleared after 3 | After 20 |',
);
console.log('| --- | --- | --- | --- | --- | --- | --- | --- |');
for (const [index, population] of POPULATIONS.entries()) {
  if (rows.length > 0 && !rows.includes(index)) continue;
  const length = population.cheat ? colluding : honest;
  const pairs = Array.from({ length }, (_, pair) => {
    const { chances } = followPair(population, firstSeed + index * 10_000 + pair, Math.max(...LOOKS));
    return LOOKS.map((games) => weigh(chances.slice(0, games).flat(), PAIR, DISPUTED).verdict);
  });
  const share = (test: (verdicts: string[]) => boolean) =>
    `${+((100 * pairs.filter(test).length) / length).toFixed(2)}%`;
  const cells = [
    ...LOOKS.map((_, look) => share((verdicts) => verdicts[look] === 'FOUND')),
    share((verdicts) => verdicts.includes('FOUND')),
    share((verdicts) => verdicts.at(0) === 'NOT_FOUND'),
    share((verdicts) => verdicts.at(-1) === 'NOT_FOUND'),
  ];
  console.log(`| ${[population.name, length, ...cells].join(' | ')} |`);
}
