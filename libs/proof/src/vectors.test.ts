import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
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
