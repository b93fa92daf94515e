import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { createAddressBar } from './address-bar';
import { START } from './place';

let writes;

beforeEach(() => {
  vi.useFakeTimers();
  writes = [];
  const location = { pathname: '/games/g/', search: '' };
  const write = (how) => (_state, _title, url) => {
    writes.push({ how, url, at: performance.now() });
    location.search = new URL(url, 'http://papayoo.test').search;
  };
  vi.stubGlobal('location', location);
  vi.stubGlobal('history', { replaceState: write('replace'), pushState: write('push') });
});

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

function hurry(addressBar, steps) {
  for (let step = 1; step <= steps; step++) {
    addressBar.write({ ...START, step }, false);
    vi.advanceTimersByTime(10);
  }
}

it('stays under 100 writes in any 30 s while a key is held down, and ends on the last step', () => {
  hurry(createAddressBar(), 6000);
  vi.runAllTimers();
  const busiest = Math.max(
    ...writes.map(({ at }) => writes.filter((each) => each.at >= at && each.at <= at + 30_000).length),
  );
  expect(busiest).toBeLessThan(100);
  expect(writes.at(-1)).toMatchObject({ how: 'replace', url: '/games/g/?step=6000' });
});

it.each([
  ['another page', { pathname: '/rules/' }],
  ['the live table', { search: '' }],
])('drops a waiting write once the reader has left for %s', (_where, address) => {
  hurry(createAddressBar(), 40);
  const written = writes.length;
  Object.assign(location, address);
  vi.runAllTimers();
  expect(writes).toHaveLength(written);
});
