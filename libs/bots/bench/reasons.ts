/**
 * Checks the reasons that the review gives for weak players' mistakes, with code that did not produce them. It fails if
 * one is untrue, or if 5% or more name no cause. reason.test.ts checks a sample in the same way.
 * Usage: npm run test:reasons -- [MISTAKES] [SEED]
 */
import { appraise } from '../src/review/appraise';
import { untruthsIn } from '../src/review/testing/check-reason';
import { weakMoves } from '../src/review/testing/weak-play';

const [wanted = 2000, seed = 2027] = process.argv.slice(2).map(Number);
const counts = new Map<string, number>();
let [mistakes, untrue] = [0, 0];

for (const { view, seat, cards } of weakMoves(seed)) {
  const { reason, best } = appraise(view, seat, cards);
  if (!reason) continue;
  counts.set(reason.code, (counts.get(reason.code) ?? 0) + 1);
  const untruths = untruthsIn({ view, seat, played: cards, better: best.cards, reason });
  if (untruths.length > 0) {
    untrue++;
    console.log(`Mistake ${mistakes + 1}, ${cards.join(' ')} for ${best.cards.join(' ')}:`, reason, untruths);
  }
  if (++mistakes === wanted) break;
}

for (const [code, count] of [...counts].sort((a, b) => b[1] - a[1])) {
  console.log(`${code}: ${count} (${((100 * count) / mistakes).toFixed(1)}%)`);
}
console.log(`${untrue} of ${mistakes} reasons are untrue.`);
if (untrue > 0 || (counts.get('UNEXPLAINED') ?? 0) >= mistakes / 20) process.exitCode = 1;
