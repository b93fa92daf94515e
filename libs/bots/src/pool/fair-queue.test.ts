import { expect, it } from 'vitest';
import { createFairQueue } from './fair-queue';

/** Takes so many tasks, each lasting the milliseconds that its name ends with, and gives their first letters. */
function serve(queue, count) {
  return Array.from({ length: count }, () => {
    const { task, charge } = queue.take();
    charge(Number(task.split(' ').at(-1)));
    return task[0];
  }).join('');
}

const fill = (queue, person, count, ms, isUrgent) => {
  for (let index = 0; index < count; index++) queue.add(`${person} ${index} ${ms}`, [person], isUrgent);
};

it('gives people equal time, however many tasks they have and however long those take', () => {
  const queue = createFairQueue();
  fill(queue, 'ana', 60, 30);
  fill(queue, 'bo', 6, 10);
  expect(serve(queue, 9)).toBe('abbbabbba');
});

it('gives no credit for time spent away', () => {
  const queue = createFairQueue();
  fill(queue, 'ana', 60, 10);
  serve(queue, 50);
  fill(queue, 'bo', 10, 10);
  expect(serve(queue, 6)).toBe('bababa');
});

it('lets urgent tasks go first, but not take more than their share for long', () => {
  const queue = createFairQueue();
  fill(queue, 'ana', 10, 100);
  fill(queue, 'bo', 10, 100, true);
  expect(serve(queue, 6)).toBe('bbabab');
});

it('takes what nobody awaits last, unless someone comes to await it', () => {
  const queue = createFairQueue();
  for (const task of ['x 10', 'y 10']) queue.add(task, []);
  fill(queue, 'ana', 2, 10);
  queue.join('y 10', ['bo']);
  expect([serve(queue, 4), queue.take()]).toEqual(['ayax', undefined]);
});
