import { expect, it } from 'vitest';
import { startStandings } from './season-standings';

/** Line 4 has been merged into line 1. */
const roster = {
  lineAt: (number) => ({ number: ((number - 1) % 3) + 1, name: ['Zoé', 'Max', 'Max'][(number - 1) % 3] }),
};

/** Each evening lists the lines that played one round in it, with the same result. */
function standingsOf(...evenings) {
  const standings = startStandings(roster, evenings.length);
  for (const [index, lines] of evenings.entries())
    standings.add(
      index,
      lines.map((line) => [line, null, 0, 0, 1, 0, 0, 0]),
    );
  return standings
    .ranked()
    .map(({ rank, name, evenings: count, qualified }) => `${rank}. ${name} ${count} ${qualified}`);
}

it('knows a person by their line, and counts an evening once for two merged entries', () => {
  expect(standingsOf([1], [4], [1, 4])).toEqual(['1. Zoé 3 true']);
});

it('keeps namesakes apart, and ranks first those who played half of the evenings that were held', () => {
  expect(standingsOf([3, 2], [2], [], [1], [1])).toEqual(['1. Max 2 true', '1. Zoé 2 true', '3. Max 1 false']);
});
