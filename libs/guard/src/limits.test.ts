import { readFileSync } from 'node:fs';
import { expect, it, onTestFinished, vi } from 'vitest';
import { LIMITS, TEXT_LIMITS } from './limits';
import { createRates, RATES } from './rates';
import { checkText, cleanLine, cleanText } from './text';
import { createTally, OPEN_LIMITS, overLimit, REQUEST_LIMITS } from './traffic';

it('states every limit in the table of docs/limits.md, with its value', () => {
  const page = readFileSync(new URL('../../../docs/limits.md', import.meta.url), 'utf8');
  const table = page.split('\n## ').find((section) => section.startsWith('The limits'));
  const rows = [...table.matchAll(/^\| `(\w+)` +\| (.+?) +\|/gm)].map(([, name, value]) => `${name}: ${value}`);
  const sizes = [REQUEST_LIMITS, OPEN_LIMITS, LIMITS, TEXT_LIMITS].flatMap(Object.entries);
  const constants = [
    ...sizes.map(([name, max]) => `${name}: ${max.toLocaleString('en')}`),
    ...Object.entries(RATES).map(
      ([name, { points, seconds, by }]) => `${name}: ${points.toLocaleString('en')} in ${seconds} s, by ${by}`,
    ),
  ];
  expect(rows.sort()).toEqual(constants.sort());
});

it('refuses past a rate, says when to come back, and then allows again', async () => {
  vi.useFakeTimers();
  onTestFinished(() => vi.useRealTimers());
  const rates = createRates(() => Date.now());
  for (let sent = 0; sent < RATES.chat.points; sent++) await rates.take('chat', 'ana');
  vi.advanceTimersByTime(300);
  const retryAfterMs = (RATES.chat.seconds * 1000) / RATES.chat.points - 300;
  await expect(rates.take('chat', 'ana')).rejects.toMatchObject({
    code: 'RATE_LIMITED',
    details: { limit: 'chat', retryAfterMs },
  });
  await expect(rates.take('chat', 'bo')).resolves.toBeUndefined();
  vi.advanceTimersByTime(retryAfterMs);
  await expect(rates.take('chat', 'ana')).resolves.toBeUndefined();
  await expect(rates.take('chat', 'ana')).rejects.toMatchObject({ code: 'RATE_LIMITED' });
});

it('bounds an address however many devices it claims to have', async () => {
  vi.useFakeTimers();
  onTestFinished(() => vi.useRealTimers());
  const rates = createRates(() => Date.now());
  const tries = Array.from({ length: 1000 }, (_, device) => rates.take('guests', { address: 'club', device }));
  const made = (await Promise.allSettled(tries)).filter(({ status }) => status === 'fulfilled');
  expect(made).toHaveLength(RATES.guests.points * 1.5);
});

it('gives back what was held only once', () => {
  const tally = createTally();
  tally.hold('socketsByPlayer', 'ana', OPEN_LIMITS.socketsByPlayer - 1);
  const release = tally.hold('socketsByPlayer', 'ana');
  release();
  release();
  tally.hold('socketsByPlayer', 'ana');
  expect(() => tally.hold('socketsByPlayer', 'ana')).toThrow('socketsByPlayer');
});

it.each(['requestBytes', 'requestBytesByAddress', 'socketsByAddress', 'socketsByPlayer'])(
  'words %s briefly enough for a close frame',
  (limit) => {
    expect(Buffer.byteLength(`LIMIT_EXCEEDED: ${overLimit(limit).message}`)).toBeLessThanOrEqual(123);
  },
);

it('counts text in code points', () => {
  expect(checkText('name', '🂡'.repeat(TEXT_LIMITS.name))).toHaveLength(2 * TEXT_LIMITS.name);
  expect(() => checkText('name', '🂡'.repeat(TEXT_LIMITS.name + 1))).toThrow(`The limit is ${TEXT_LIMITS.name}`);
});

it('trims and composes what people write', () => {
  expect(cleanText('chat', ' E\u0301cart\r\nfait ')).toBe('Écart\nfait');
});

it.each(['', '  ', '\u200b', '\u2800', '\u3164\u0301', 'a\0', '\ud800', 'a\x1b', 'a\nb', 'a\u202eb'])(
  'refuses the name %j',
  (name) => {
    expect(() => cleanLine('name', name)).toThrow(expect.objectContaining({ code: 'BAD_USER_INPUT' }));
  },
);
