import { expect, it, onTestFinished, vi } from 'vitest';
import { BURST_MS, createFairShare, SHARE } from './fair-share';
import { LONGEST_RUN_MS } from './queue';

/** A share on a clock that moves only while something runs or waits. */
function onPaper() {
  const clock = { now: 0, waited: 0 };
  const share = createFairShare(
    () => clock.now,
    async (ms) => Object.assign(clock, { now: clock.now + ms, waited: clock.waited + ms }),
  );
  async function read(caller, ms, player) {
    if (player) share.beginMove(player)();
    const end = await share.beginRead(caller);
    clock.now += ms;
    end();
  }
  return { clock, share, read };
}

it('holds a greedy reader to its share while others play, and makes nobody else wait', async () => {
  const { clock, read } = onPaper();
  for (let count = 0; count < BURST_MS / 10; count++) await read('greedy', 10, 'ana');
  expect(clock.waited).toBe(0);
  for (let count = 0; count < 20; count++) await read('greedy', 10, 'ana');
  const before = clock.now;
  for (let count = 0; count < 100; count++) await read('greedy', 10, 'ana');
  expect(1000 / (clock.now - before)).toBeCloseTo(SHARE);

  const { waited } = clock;
  await read('bo', 10, 'ana');
  expect(clock.waited).toBe(waited);
});

it('does not slow a reader when nobody else is playing', async () => {
  const { clock, read } = onPaper();
  for (let count = 0; count < 500; count++) await read('analyst', 10, 'analyst');
  expect(clock.waited).toBe(0);
});

it("runs one caller's reads one at a time, and lets a move finish first", async () => {
  const { clock, share } = onPaper();
  const started = [];
  const begin = (caller, name) => share.beginRead(caller).then((end) => (started.push(name), end));
  const [first, second, other] = [begin('ana', 'first'), begin('ana', 'second'), begin('bo', 'other')];
  await Promise.all([first, other]);
  expect(started).toEqual(['first', 'other']);

  share.beginMove('cleo');
  (await first)();
  await second;
  expect(clock.waited).toBeGreaterThan(0);
});

it("keeps a caller's next read behind one that is at work, but not behind one that only waits", async () => {
  vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] });
  onTestFinished(() => vi.useRealTimers());
  const { share } = onPaper();
  let idleMs = 0;
  await share.beginRead('ana', () => idleMs);
  const begun = vi.fn();
  const next = share.beginRead('ana').then(begun);
  vi.advanceTimersByTime(10 * LONGEST_RUN_MS);
  for (let pass = 0; pass < 5; pass++) await new Promise(setImmediate);
  expect(begun).not.toHaveBeenCalled();
  idleMs = LONGEST_RUN_MS;
  vi.advanceTimersByTime(LONGEST_RUN_MS);
  await next;
  expect(begun).toHaveBeenCalledOnce();
});

it("runs one caller's commands one at a time, and never behind their reads", async () => {
  const { share } = onPaper();
  const started = [];
  const begin = (caller, name) => share.beginCommand(caller).then((end) => (started.push(name), end));
  await share.beginRead('ana');
  const [first, second, other] = [begin('ana', 'first'), begin('ana', 'second'), begin('bo', 'other')];
  await Promise.all([first, other]);
  expect(started).toEqual(['first', 'other']);
  (await first)();
  await second;
});
