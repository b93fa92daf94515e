/**
 * How often the signals flag honest and colluding bots. The same arguments give the same figures.
 * Usage: signals.ts FIRST_SEED HONEST_PAIRS COLLUDING_PAIRS [THRESHOLD...], with the pairs counted for each kind.
 */
import { THRESHOLD } from '../src/league/signals';
import { followPair, GAMES, POPULATIONS } from './pairs';

const [firstSeed = 1_000_000, honest = 400, colluding = 100, ...asked] = process.argv.slice(2).map(Number);

const share = (count: number, of: number) => `${count} (${((100 * count) / of).toFixed(1)}%)`;

console.log(`| Pair | Threshold | Pairs | Flagged after 5 games | After 10 | After ${GAMES} | At any time |`);
console.log('| --- | --- | --- | --- | --- | --- | --- |');
for (const [index, population] of POPULATIONS.entries()) {
  const length = population.cheat ? colluding : honest;
  const pairs = Array.from({ length }, (_, pair) => followPair(population, firstSeed + index * 10_000 + pair));
  for (const threshold of asked.length > 0 ? asked : [THRESHOLD]) {
    const count = (score: (scores: number[]) => number) => pairs.filter((each) => score(each) >= threshold).length;
    const counts = [5, 10, GAMES].map((games) => count((scores) => scores[games - 1] ?? -Infinity));
    const cells = [...counts, count((scores) => Math.max(...scores))].map((flagged) => share(flagged, length));
    console.log(`| ${[population.name, threshold, length, ...cells].join(' | ')} |`);
  }
}
