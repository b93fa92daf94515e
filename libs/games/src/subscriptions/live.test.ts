import { setImmediate as nextPass } from 'node:timers/promises';
import { expect, it } from 'vitest';
import { createLive } from './live';

it('reads one thing for one subscriber at a time, for none who has left, and holds up no other thing', async () => {
  const live = createLive({ listen: () => () => undefined });
  const [begun, finish] = [[], new Map()];
  const follow = (name, key) =>
    live.changes({
      topic: 'sheet',
      key,
      read: () => new Promise((done) => begun.push(name) && finish.set(name, done)),
    });
  const feeds = [follow('first', 'big'), follow('leaver', 'big'), follow('last', 'big'), follow('other', 'small')];
  const values = feeds.map((feed) => feed.next());
  await nextPass();
  expect(begun).toEqual(['first', 'other']);

  await feeds[1].return();
  finish.get('first')(1);
  await expect.poll(() => begun).toEqual(['first', 'other', 'last']);
  finish.get('last')(2);
  finish.get('other')(3);
  expect((await Promise.all(values)).map(({ value }) => value)).toEqual([1, undefined, 2, 3]);
  await Promise.all(feeds.map((feed) => feed.return()));
});
