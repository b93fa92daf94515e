import { expect, it } from 'vitest';
import { giveWay } from './give-way';

it('lets one step run in each pass of the event loop, in turn', async () => {
  let pass = 0;
  let counter = setImmediate(function count() {
    pass++;
    counter = setImmediate(count);
  });
  const done = [];
  async function work(name) {
    for (const step of [1, 2]) {
      await giveWay();
      done.push(`${name}${step} in pass ${pass}`);
    }
  }
  await Promise.all([work('a'), work('b')]);
  clearImmediate(counter);
  expect(done).toEqual(['a1 in pass 1', 'b1 in pass 2', 'a2 in pass 3', 'b2 in pass 4']);
});
