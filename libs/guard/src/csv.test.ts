import { parse } from 'csv-parse/sync';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { csvFile, csvRows } from './csv';

describe.each([
  ['COMMA', ','],
  ['SEMICOLON', ';'],
])('a CSV in the style %s', (style, delimiter) => {
  const awkward = fc.string({ unit: fc.constantFrom(...`a=+-@＝;,"' \t\n`) });

  test('starts no cell with a formula, wherever a reader cuts its lines', () => {
    const property = fc.property(awkward, awkward, (first, second) => {
      expect(csvRows([[1, first, second, 2]], style)).not.toMatch(/(^|[,;\t\n])[\s"]*[=+\-@＝]/);
    });
    fc.assert(property, { seed: 1, numRuns: 2000, examples: [['Léa;=1+1;x', 'Léa,=1+1,x']] });
  });

  test('gives its own reader each text in one cell, with only apostrophes added', () => {
    const bare = (text) => text.replaceAll("'", '');
    const property = fc.property(awkward, (text) => {
      const [[, cell, ...rest]] = parse(csvFile([[1, text, 2]], style), { bom: true, delimiter });
      expect([bare(cell), rest]).toEqual([bare(text), ['2']]);
    });
    fc.assert(property, { seed: 1, numRuns: 500 });
  });
});

test('numbers and our own ids are written as they are, and names that look like them are not', () => {
  const row = [{ verbatim: '2026-03-01' }, '007', -41.666, null, 'Léa;=1+1;x'];
  expect(csvRows([row], 'COMMA')).toBe(`2026-03-01,'007,-41.67,,"Léa;'=1+1;x"\r\n`);
  expect(csvRows([row], 'SEMICOLON')).toBe(`2026-03-01;'007;-41,67;;"Léa;'=1+1;x"\r\n`);
});
