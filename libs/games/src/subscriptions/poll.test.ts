import { DatabaseAway } from '@papayoo/store';
import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { startPoll } from './poll';

let poll, ring;
beforeEach(() => {
  vi.useFakeTimers();
  ring = vi.fn();
  poll = startPoll(60_000, ring);
});
afterEach(() => vi.useRealTimers());

it('is due at first, then at each interval, and never once stopped', async () => {
  expect(poll.isDue()).toBe(true);
  await poll.run(async () => {});
  expect(poll.isDue()).toBe(false);
  vi.advanceTimersByTime(60_000);
  poll.stop();
  vi.advanceTimersByTime(600_000);
  expect([poll.isDue(), ring.mock.calls.length]).toEqual([true, 1]);
});

it('is due again after a change that came during the read', async () => {
  await poll.run(async () => poll.soon());
  expect(poll.isDue()).toBe(true);
});

it('tries again soon after an outage, and passes any other failure on', async () => {
  await poll.run(() => Promise.reject(new DatabaseAway('away')));
  expect(poll.isDue()).toBe(false);
  vi.advanceTimersByTime(2000);
  expect(poll.isDue()).toBe(true);
  await expect(poll.run(() => Promise.reject(new Error('refused')))).rejects.toThrow('refused');
});
