import { setImmediate as nextPass } from 'node:timers/promises';
import { expect, it } from 'vitest';
import { createLocks } from './locks';

it('runs the work under one key in order, past a failure, and holds up no other key', async () => {
  const { run, idle } = createLocks();
  const done = [];
  let fail;
  const first = run('a', () => new Promise((_, reject) => (fail = reject))).catch(({ message }) => message);
  void run('a', () => done.push('second'));
  void run('a', () => done.push('third'));
  const idling = idle().then(() => done.push('idle'));
  await run('b', () => done.push('other'));
  await nextPass();
  expect(done).toEqual(['other']);

  fail(new Error('broken'));
  await idling;
  expect([await first, done]).toEqual(['broken', ['other', 'second', 'third', 'idle']]);
});
