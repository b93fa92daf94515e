import { setImmediate as nextPass } from 'node:timers/promises';
import { expect, it, vi } from 'vitest';
import { batched } from './batch';

/** The batches that three items make, each sent a few passes of the event loop after the one before. */
async function batchesWith(spacingMs) {
  const batches = [];
  const send = batched(async (items) => (batches.push(items), (item) => item), spacingMs);
  const results = [];
  for (const item of ['a', 'b', 'c']) {
    results.push(send(item));
    for (let pass = 0; pass < 3; pass++) await nextPass();
  }
  return { batches, results: Promise.all(results) };
}

it('sends each item at once when nothing is under way', async () => {
  expect((await batchesWith()).batches).toEqual([['a'], ['b'], ['c']]);
});

it('lets items gather when batches are spaced, and never holds back the first', async () => {
  vi.useFakeTimers({ toFake: ['setTimeout'] });
  const { batches, results } = await batchesWith(() => 3_600_000);
  expect(batches).toEqual([['a']]);
  await vi.runAllTimersAsync();
  vi.useRealTimers();
  expect(await results).toEqual(['a', 'b', 'c']);
  expect(batches).toEqual([['a'], ['b', 'c']]);
});
