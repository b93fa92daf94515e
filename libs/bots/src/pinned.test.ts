import { hash } from 'node:crypto';
import { framesOf, seatView } from '@papayoo/engine';
import { seededRandom } from '@papayoo/guard';
import { expect, it, onTestFinished, vi } from 'vitest';
import { gameSteps, playGame, PLAYERS } from './arena/game';
import { BOT_VERSION, pinnedMove } from './pinned';
import { createThinker } from './pool/thinker';
import { startThreads } from './pool/threads';

it('version 1 makes the moves that it was released with', async () => {
  const levels = ['EXPERT', 'EASY', 'EXPERT', 'NORMAL'];
  const threads = startThreads(1);
  onTestFinished(() => threads.close());
  const steps = gameSteps(levels.length, 1, { rounds: 3 });
  let step = steps.next();
  while (!step.done) {
    const [view, seat] = step.value;
    step = steps.next(await threads.run('pinnedMove', levels[seat - 1], view, seat));
  }
  const { events } = step.value;
  const moves = events.flatMap(({ card, cards }) => card ?? cards ?? []);
  // Once a version is in a release, never update its digest: see BOT_VERSION.
  expect([BOT_VERSION, hash('sha256', moves.join())]).toEqual([
    1,
    '69660a0e80ae80d74ed22a871366e03e1b5fb73a737566bfcac87c0375c95d61',
  ]);
});

const frames = framesOf(playGame(Array(4).fill(PLAYERS.normal), 2, { rounds: 2 }).events);
const leads = frames.filter(
  ({ phase, trick, tricks }) => phase === 'PLAYING' && trick.length === 0 && tricks.length < 9,
);
const turnOf = (state) => [seatView(state, state.turn), state.turn];

it('a pinned move is the same whatever the totals and the seq', () => {
  for (const state of leads.filter(({ round, papayoo }) => round === 2 && papayoo)) {
    const seats = state.seats.map((seat) => ({ ...seat, totalPoints: 60 * seat.number }));
    expect(pinnedMove('EXPERT', ...turnOf({ ...state, seats, seq: 999 }))).toEqual(
      pinnedMove('EXPERT', ...turnOf(state)),
    );
  }
});

it('a position is searched once and waited for, and a failed search is tried again', async () => {
  const search = {};
  search.promise = new Promise((resolve) => (search.resolve = resolve));
  const run = vi.fn().mockRejectedValueOnce(new Error('No thread')).mockReturnValue(search.promise);
  const thinker = createThinker({
    random: seededRandom(1),
    threads: { run, close: async () => {} },
    threadCount: 1,
    patienceMs: 0,
  });
  const ask = () => thinker.pinned(1, 'EXPERT', ...turnOf(leads.at(-1)));
  await expect(ask()).rejects.toThrow('No thread');
  const asked = Array.from({ length: 200 }, ask);
  // An ordinary expert gives up meanwhile.
  await thinker.move('EXPERT', ...turnOf(leads.at(-1)));
  search.resolve({ play: 'P20' });
  expect(await Promise.all(asked)).toEqual(Array(200).fill({ play: 'P20' }));
  expect(run).toHaveBeenCalledTimes(2);
  await expect(thinker.pinned(2, 'EXPERT', ...turnOf(leads.at(-1)))).rejects.toThrow('no bots of version 2');
});
