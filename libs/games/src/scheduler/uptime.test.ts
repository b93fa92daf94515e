import { REAL_WORLD } from '@papayoo/guard';
import { expect, it } from 'vitest';
import { createUptime } from './uptime';

/** Starts servers that hear each other at once, unless they are cut off. */
function createNetwork() {
  const listeners = new Set();
  return function start() {
    const link = { isCut: false };
    const wakeups = {
      send: (_topic, key) => link.isCut || [...listeners].forEach((listener) => listener(key)),
      listen(_topic, hear) {
        listeners.add((key) => link.isCut || hear(key));
        return () => (link.isCut = true);
      },
    };
    const uptime = createUptime({ wakeups }, REAL_WORLD, 1);
    uptime.start(false);
    return { link, uptime };
  };
}

it.each([
  ['fell silent before it started', ({ link }) => (link.isCut = true), true],
  ['said that it was leaving', ({ uptime }) => uptime.close(), false],
  ['answers', () => undefined, false],
])('holds a new server’s clocks, or not, for another that %s', async (_what, befall, isHeld) => {
  const start = createNetwork();
  const [first] = [start(), start()];
  befall(first);
  const { uptime } = start();
  await uptime.othersCaughtUp();
  expect(uptime.stalledAfter(0)).toBe(isHeld);
});
