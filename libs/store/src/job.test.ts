import { silentLogger } from '@papayoo/testing';
import { expect, it, vi } from 'vitest';
import { startJob } from './job';

const NEVER = 3_600_000;
const eventually = (read) => expect.poll(read, { timeout: 60_000 });

function start(job) {
  const listeners = new Set();
  const wakeups = { listen: (_topic, listener) => listeners.add(listener) && (() => listeners.delete(listener)) };
  const logger = { ...silentLogger, error: vi.fn() };
  const running = startJob({ name: 'test', everyMs: NEVER, wakeOn: ['topic'], ...job }, wakeups, logger);
  return { ...running, logger, listeners, wake: () => listeners.forEach((listener) => listener('')) };
}

it('runs at the start, and again for as long as it says that there is more', async () => {
  let runs = 0;
  const { stop, listeners } = start({ run: async () => ++runs < 3 });
  await eventually(() => runs).toBe(3);
  await stop();
  expect([runs, listeners.size]).toEqual([3, 0]);
});

it('answers the wake-ups that come during a run with one more run, after it', async () => {
  const ends = [];
  const { stop, wake } = start({ run: () => new Promise((resolve) => ends.push(resolve)) });
  wake();
  wake();
  expect(ends).toHaveLength(1);
  ends[0]();
  await eventually(() => ends.length).toBe(2);
  ends[1]();
  await stop();
  expect(ends).toHaveLength(2);
});

it('logs a run that fails, and goes on', async () => {
  const run = vi.fn().mockRejectedValueOnce(new Error('Oops')).mockResolvedValue(false);
  const { stop, logger } = start({ run, everyMs: 1 });
  await eventually(() => run.mock.calls.length).toBeGreaterThan(1);
  await stop();
  expect(logger.error).toHaveBeenCalledOnce();
});

it('tells the run under way to stop, and waits for it', async () => {
  let tidied = false;
  const { stop } = start({
    async run(stopping) {
      await new Promise((resolve) => stopping.addEventListener('abort', () => setImmediate(resolve)));
      tidied = true;
    },
  });
  await stop();
  expect(tidied).toBe(true);
});

it('waits for a wake-up once it has said that nothing is owed, but not after a failure', async () => {
  const run = vi.fn().mockRejectedValueOnce(new Error('Oops')).mockResolvedValueOnce(false).mockResolvedValue(null);
  const { stop, wake } = start({ run, everyMs: 1, idleMs: NEVER });
  const busy = vi.fn().mockResolvedValue(false);
  const beside = start({ run: busy, everyMs: 1, idleMs: NEVER });
  await eventually(() => busy.mock.calls.length).toBeGreaterThan(10);
  expect(run).toHaveBeenCalledTimes(3);
  wake();
  await eventually(() => run.mock.calls.length).toBe(4);
  await Promise.all([stop(), beside.stop()]);
});
