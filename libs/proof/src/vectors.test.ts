import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { latecomerVector, ratedVector, roundVector, slowVector } from './testing/round-vector';
import { vectors } from './testing/vectors';
import { verifyEvidence } from './verify';

// Stored games depend on these values. If this test fails, mend the code: never the page.
const page = readFileSync(new URL('../../../docs/fairness.md', import.meta.url), 'utf8').replaceAll('\r\n', '\n');
const { values, evidence } = vectors();

test.each(Object.entries(values))('the published vector "%s" still holds', (name, value) => {
  expect(page).toContain(`\n${name}\n  ${value}\n`);
});

test('the published evidence file is still written byte for byte, and verifies with its receipt', () => {
  expect(page).toContain(`\n${evidence}\`\`\`\n`);
  const receipts = [{ statement: values['receipt statement'], signature: values['receipt signature'] }];
  expect(verifyEvidence(evidence, { receipts, entropy: ['pile', 'dé'] }).report.verdict).toBe('PROVED');
});

test.each([
  ['latecomer', latecomerVector, ['SeatPromised', 'VoteCast', 'LastRoundAgreed']],
  ['rated', ratedVector, ['SeatsDrawn']],
  ['slow', slowVector, ['TablePutAside', 'GameResumed', 'StandInSeated']],
])('the published file %s.json is still written byte for byte, and is proved', (name, vector, types) => {
  const file = readFileSync(new URL(`../../../docs/vectors/${name}.json`, import.meta.url), 'utf8');
  expect(file.replaceAll('\r\n', '\n')).toBe(vector());
  const { report, events } = verifyEvidence(file);
  expect([report.verdict, events.map(({ type }) => type)]).toEqual(['PROVED', expect.arrayContaining(types)]);
});

test("the published round is still written byte for byte, and is proved only with its set's secret", () => {
  const file = readFileSync(new URL('../../../docs/vectors/round.json', import.meta.url), 'utf8');
  expect(file.replaceAll('\r\n', '\n')).toBe(roundVector());
  expect(verifyEvidence(file).report).toMatchObject({ verdict: 'PROVED', seatsWithoutEntropy: [2, 3] });

  const { setSecret, ...closed } = JSON.parse(file);
  const reportOn = (changes) => verifyEvidence(JSON.stringify({ ...closed, ...changes })).report;
  expect(reportOn({ version: 1 })).toMatchObject({
    verdict: 'UNPROVED',
    checks: { DEALS: 'UNPROVED', MOVES: 'PASSED' },
  });
  expect(reportOn({ setSecret: setSecret.replace('2', '3') }).failures).toMatchObject([{ code: 'WRONG_SET_SECRET' }]);
});
