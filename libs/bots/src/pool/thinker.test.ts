import { legalCards, seatView } from '@papayoo/engine';
import { seededRandom } from '@papayoo/guard';
import { afterEach, describe, expect, it, onTestFinished, vi } from 'vitest';
import { playGame, PLAYERS } from '../arena/game';
import { quickMove } from '../quick';
import { appraise } from '../review/appraise';
import { movesOfRound } from '../review/moves';
import { createThinker } from './thinker';

const { events, state } = playGame(Array(4).fill(PLAYERS.easy), 1);
const moves = movesOfRound(events, 1);
const { view, seat, cards } = moves[4];
const byThumb = quickMove('NORMAL', view, seat, 0);
const SEARCHED = { play: 'the searched card' };

/** The view at a table of bots and this person, if any. */
const playedBy = (playerId, at = view) => ({
  ...at,
  seats: at.seats.map((each, index) => ({ ...each, playerId, bot: index === 0 && playerId ? null : 'EXPERT' })),
});

/** A thinker whose one thread does nothing until the test settles its job. */
function stalled() {
  const jobs = [];
  const logger = { warn: vi.fn() };
  const run = (name, ...input) => new Promise((resolve, reject) => jobs.push({ name, input, resolve, reject }));
  const thinker = createThinker({
    random: seededRandom(1),
    threadCount: 1,
    logger,
    threads: { run, close: async () => {} },
  });
  const finishLast = async () => {
    jobs.at(-1).resolve(SEARCHED);
    await vi.advanceTimersByTimeAsync(0);
  };
  vi.useFakeTimers();
  return { jobs, logger, thinker, finishLast, ask: () => thinker.move('EXPERT', view, seat) };
}

afterEach(() => vi.useRealTimers());

describe('the thinker', () => {
  it('searches and appraises in a real thread', async () => {
    const logger = { warn: vi.fn() };
    const thinker = createThinker({ random: seededRandom(1), patienceMs: 100_000, logger });
    onTestFinished(() => thinker.close());
    expect(legalCards(view, seat)).toContain((await thinker.move('EXPERT', view, seat)).play);
    expect(await thinker.appraise(view, seat, cards)).toEqual(appraise(view, seat, cards));
    await expect(thinker.appraise(seatView(state, 1), 1, cards)).rejects.toThrow('shows no card');
    expect(logger.warn).not.toHaveBeenCalled();
  });

  it('uses no thread for rules of thumb, or for a forced card', async () => {
    const { jobs, thinker } = stalled();
    const forced = moves.at(-1);
    expect(await thinker.move('NORMAL', view, seat)).toEqual(byThumb);
    expect(await thinker.move('EXPERT', forced.view, forced.seat)).toEqual({ play: forced.cards[0] });
    expect(jobs).toEqual([]);
  });

  it('runs one job for each thread, and live moves before the reviews that came first', async () => {
    const { jobs, thinker, ask, finishLast } = stalled();
    const answers = [thinker.appraise(view, seat, cards), thinker.appraise(view, seat, cards), ask(), ask()];
    for (let done = 0; done < 4; done++) {
      expect(jobs).toHaveLength(done + 1);
      await finishLast();
    }
    expect(jobs.map(({ name }) => name)).toEqual(['appraise', 'expertMove', 'expertMove', 'appraise']);
    expect(await Promise.all(answers)).toEqual(Array(4).fill(SEARCHED));
  });

  it('gives a person’s one table as much as another’s twenty, and tables that everyone has left the rest', async () => {
    const { jobs, thinker, finishLast } = stalled();
    for (let table = 0; table < 20; table++) void thinker.move('EXPERT', playedBy(null), seat);
    for (let table = 0; table < 20; table++) void thinker.move('EXPERT', playedBy('ana'), seat);
    void thinker.move('EXPERT', playedBy('bo'), seat);
    for (let done = 0; done < 4; done++) await finishLast();
    expect(jobs.map(({ input }) => input[0].seats[0].playerId)).toEqual([null, 'ana', 'bo', 'ana', 'ana']);
    expect(jobs[2].input[3], 'the effort of Bo’s search').toBe(1);
  });

  it('counts par as awaited only in a set that someone is playing', async () => {
    const { jobs, thinker, finishLast } = stalled();
    const choices = moves.filter((move) => legalCards(move.view, move.seat).length > 1);
    for (const [person, setId] of [
      ['ana', 'played'],
      [null, 'closed'],
      [null, 'played'],
    ]) {
      const turn = choices.pop();
      const setup = { ...turn.view.setup, deals: { from: 'SET', setId } };
      void thinker.pinned(1, 'EXPERT', { ...playedBy(person, turn.view), setup }, turn.seat);
    }
    for (let done = 0; done < 2; done++) await finishLast();
    expect(jobs.map(({ input }) => input[1].setup.deals.setId)).toEqual(['played', 'played', 'closed']);
  });

  it('ponders only while a thread is idle, and then has the move ready', async () => {
    const { jobs, thinker, finishLast } = stalled();
    thinker.ponder([[view, seat]]);
    thinker.ponder([[moves[0].view, moves[0].seat]]);
    await finishLast();
    expect(await thinker.pinned(1, 'EXPERT', view, seat)).toEqual(SEARCHED);
    expect(jobs).toHaveLength(1);
  });

  it('searches less while many moves wait, and in full again once they have gone', async () => {
    const { jobs, ask, finishLast } = stalled();
    Array.from({ length: 17 }, ask);
    for (let done = 0; done < 17; done++) await finishLast();
    const efforts = jobs.map(({ input }) => input[3]);
    expect([efforts[0], efforts[1], efforts[9], efforts[16]]).toEqual([1, 0.25, 0.5, 1]);
  });

  it('answers at once when its queue is full', async () => {
    const { ask } = stalled();
    Array.from({ length: 65 }, ask);
    expect(await ask()).toEqual(byThumb);
  });

  it('does not keep a table waiting for a search that is late, and drops one that has not begun', async () => {
    const { jobs, ask, finishLast } = stalled();
    const answers = [ask(), ask()];
    await vi.advanceTimersByTimeAsync(1000);
    expect(await Promise.all(answers)).toEqual([byThumb, byThumb]);
    await finishLast();
    expect(jobs).toHaveLength(1);
  });

  it('plays as NORMAL when a thread fails, says so, and searches again for the next move', async () => {
    const { jobs, logger, ask, finishLast } = stalled();
    const [first, second] = [ask(), ask()];
    jobs[0].reject(new Error('The thread died'));
    expect(await first).toEqual(byThumb);
    expect(logger.warn).toHaveBeenCalledOnce();
    await vi.advanceTimersByTimeAsync(0);
    await finishLast();
    expect(await second).toEqual(SEARCHED);
  });

  it('leaves nobody waiting when it is closed', async () => {
    const { thinker, ask } = stalled();
    const answers = Promise.allSettled([ask(), ask(), thinker.appraise(view, seat, cards)]);
    await thinker.close();
    expect((await answers).map((each) => each.value ?? each.status)).toEqual([byThumb, byThumb, 'rejected']);
    expect(await ask()).toEqual(byThumb);
  });
});
