import { ANALYSER_VERSION } from '@papayoo/bots';
import { createRates, LIMITS, NO_RATES, RATES } from '@papayoo/guard';
import { DATABASE_KINDS, openTable, playGame, playSeat, startTestServer } from '@papayoo/testing';
import { startJob } from '@papayoo/store';
import { afterAll, beforeAll, beforeEach, describe, expect, it, onTestFinished, vi } from 'vitest';
import { createReviews } from './reviews';

const blunder = (cards) => {
  const played = { cards, expected: 30, standardError: 1, loss: 25, lossError: 1 };
  return { grade: 'BLUNDER', played, best: played, alternatives: [played], reason: { code: 'COSTLY_TRICK' } };
};
const promptly = async (_view, _seat, cards) => blunder(cards);
const CARDS = { first: 100, after: null, solved: null, withEcarts: false };
const never = () => new Promise(() => {});
const until = (check) => vi.waitFor(check, { timeout: 100_000, interval: 20 });

describe.each(DATABASE_KINDS)('reviews on the %s database', (database) => {
  let server;
  let table;
  let ana;
  let id;
  let game;
  const open = (gameId) => server.services.games.open(gameId, { caller: null, inviteCode: null });

  beforeAll(async () => {
    server = await startTestServer({ database });
    await server.services.capabilities.stopJob('reviews');
    table = server.services.database.prisma.review;
    ana = await server.guest('Ana');
    id = await playGame(ana, { rounds: 2 });
    game = await open(id);
  });
  beforeEach(() => table.deleteMany().then(() => {}));
  afterAll(() => server.close());

  /** The service as one more server on this database would run it. With no `appraise`, it only takes requests. */
  function another(appraise, rates = NO_RATES) {
    const logger = { error: vi.fn(), warn: vi.fn() };
    const thinker = { appraise: vi.fn(appraise) };
    const reviews = createReviews({ ...server.services, thinker, rates, logger });
    const running = appraise && startJob(reviews.job, server.services.database.wakeups, logger);
    const close = async () => running?.stop();
    onTestFinished(close);
    return { ...reviews, close, logger, appraise: thinker.appraise };
  }

  async function settled(reviews, gameId = id) {
    let last;
    for await (last of reviews.follow(gameId, () => open(gameId)));
    return last;
  }

  const row = (changes) => ({
    ...{ gameId: id, analyser: ANALYSER_VERSION, round: 1, status: 'RUNNING', dueAt: new Date(0) },
    ...{ attempts: 1, progress: 0.5, ...changes },
  });

  it('are made once, by whichever servers are free, however often they are asked for', async () => {
    const [front, a, b] = [another(), another(promptly), another(promptly)];
    await Promise.all([front.request(game, null, 'x'), a.request(game, null, 'y'), b.request(game, 2, 'z')]);
    const review = await settled(front);
    expect(review).toMatchObject({ status: 'DONE', progress: 1, rounds: [{ status: 'DONE' }, { status: 'DONE' }] });
    expect(review.summaries[0]).toEqual({
      seat: 1,
      decisions: 42,
      inaccuracies: 0,
      mistakes: 0,
      blunders: 42,
      pointsLost: 1050,
    });
    expect(a.appraise.mock.calls.length + b.appraise.mock.calls.length).toBe(2 * 63);
  });

  it('show their progress, and go back to the queue when their server shuts down', async () => {
    const slow = another((view, seat, cards) => (seat === 1 ? promptly(view, seat, cards) : never()));
    await slow.request(game, 2, 'x');
    for await (const review of another().follow(id, () => open(id))) {
      if (review.progress !== 0.333) continue;
      expect(review.rounds.map(({ status }) => status)).toEqual(['NOT_REQUESTED', 'RUNNING']);
      break;
    }
    await slow.close();
    expect(await slow.read(game)).toMatchObject({ status: 'RUNNING', progress: 0.333 });
    expect((await settled(another(promptly))).status).toBe('DONE');
  });

  it('judge the seat that someone waits for in every round, before any other', async () => {
    const slow = another((view, seat, cards) => (seat === 2 ? promptly(view, seat, cards) : never()));
    await slow.close();
    await slow.request(game, null, 'x', 2);
    for (const _ of [1, 2]) await slow.job.run(new AbortController().signal);
    const { rounds, summaries } = await slow.read(game);
    expect([rounds.map(({ seatsDone }) => seatsDone), summaries]).toEqual([[[2], [2]], []]);
    await expect(slow.request(game, null, 'x', 4)).rejects.toMatchObject({ code: 'BAD_USER_INPUT' });
  });

  it('of older analysers are pruned, and those of newer ones left', async () => {
    await table.createMany({ data: [-1, 0, 1].map((later) => row({ analyser: ANALYSER_VERSION + later })) });
    const { pruning } = another();
    expect([await pruning.run(), await pruning.run()]).toEqual([true, false]);
    const left = await table.findMany({ orderBy: { analyser: 'asc' } });
    expect(left.map(({ analyser }) => analyser)).toEqual([ANALYSER_VERSION, ANALYSER_VERSION + 1]);
  });

  it("leave a player's mistakes behind, until another review clears them", async () => {
    const reviews = another(promptly);
    await reviews.request(game, null, 'x');
    await settled(reviews);
    expect(await reviews.progress.kinds(ana.id)).toEqual([
      { code: 'COSTLY_TRICK', count: 42, unsolved: 42, pointsLost: 1050 },
    ]);
    await table.deleteMany();
    expect(await reviews.mistakes.list(ana.id, CARDS)).toHaveLength(40);
    reviews.appraise.mockImplementation(async (_view, _seat, cards) => ({ ...blunder(cards), grade: 'GOOD' }));
    await reviews.request(game, 1, 'x');
    await settled(reviews);
    expect(await reviews.mistakes.list(ana.id, CARDS)).toHaveLength(20);
  });

  it('leave mistakes that can be paged to their end, and added up by month', async () => {
    const cleo = await server.guest('Cleo');
    const [older, newer] = [await playGame(cleo), await playGame(cleo)];
    const reviews = another(promptly);
    const review = async (gameId) =>
      reviews.request(await open(gameId), null, 'x').then(() => settled(reviews, gameId));
    await review(older);
    expect(await reviews.progress.coverage(cleo.id)).toEqual({
      reviewedRounds: 1,
      unreviewedGames: 1,
      nextGameIds: [newer],
    });
    await review(newer);
    const { reviewMistake, reviewedRound } = server.services.database.prisma;
    const longAgo = { where: { gameId: older }, data: { playedAt: new Date('2020-01-31T23:59:59.123Z') } };
    for (const rows of [reviewMistake, reviewedRound]) await rows.updateMany(longAgo);

    const list = (query) => reviews.mistakes.list(cleo.id, { ...CARDS, withEcarts: true, ...query });
    const [ecart] = await list();
    await reviewMistake.updateMany({ where: { gameId: newer, seq: ecart.move.seq }, data: { solved: true } });
    const paged = [];
    for (let page; page?.length !== 0; paged.push(...page))
      page = await list({ first: 4, after: paged.at(-1)?.cursor ?? null });
    expect(paged).toHaveLength(42);
    expect(paged).toEqual(await list());
    expect(await list({ solved: true })).toEqual(paged.slice(-1));
    await expect(list({ after: 'x' })).rejects.toMatchObject({ code: 'BAD_USER_INPUT' });

    const { next } = await reviews.progress.months(cleo.id, { first: 1 });
    expect(await reviews.progress.months(cleo.id, { first: 1, after: next })).toMatchObject({
      nodes: [{ month: '2020-01', rounds: 1, kinds: [{ code: 'COSTLY_TRICK', count: 21 }] }],
      next: null,
    });
  });

  it('of one person do not all come before those that another asks for later', async () => {
    const [reviews, other] = [another(), await playGame(ana)];
    for (const round of [1, 2]) await reviews.request(game, round, 'x');
    await reviews.request(await open(other), 1, 'y');
    const queued = await table.findMany({ orderBy: { dueAt: 'asc' } });
    expect(queued.map(({ gameId }) => gameId)).toEqual([id, other, id]);
  });

  it('are taken over from a server that died, but not from one that is still at work', async () => {
    await table.createMany({ data: [row(), row({ round: 2 })] });
    const leases = server.services.database.prisma.lease;
    const held = (round, until) => ({ name: `review ${id} ${round}`, holder: 'another', until: new Date(until) });
    await leases.createMany({ data: [held(1, 0), held(2, '2999-01-01')] });
    onTestFinished(() => leases.deleteMany().then(() => {}));
    const reviews = another(promptly);
    await until(async () => expect((await reviews.read(game)).rounds[0].status).toBe('DONE'));
    await reviews.close();
    expect((await reviews.read(game)).rounds[1]).toMatchObject({ status: 'RUNNING', progress: 0.5 });
  });

  it('fail when the analyser does, or after three servers died on them, and may then be asked for again', async () => {
    await table.create({ data: row({ attempts: 3 }) });
    const broken = another(() => Promise.reject(new Error('The thread died')));
    await broken.request(game, 2, 'x');
    expect((await settled(broken)).rounds.map(({ status }) => status)).toEqual(['FAILED', 'FAILED']);
    expect(broken.logger.error).toHaveBeenCalledTimes(2);
    broken.appraise.mockImplementation(promptly);
    await broken.request(game, null, 'x');
    expect((await settled(broken)).status).toBe('DONE');
  });

  it('of another version of the analyser are neither shown nor worked on', async () => {
    await table.create({ data: row({ analyser: ANALYSER_VERSION + 1, status: 'QUEUED' }) });
    const reviews = another(promptly);
    await reviews.request(game, 2, 'x');
    expect((await settled(reviews)).rounds.map(({ status }) => status)).toEqual(['NOT_REQUESTED', 'DONE']);
    expect(reviews.appraise).toHaveBeenCalledTimes(63);
  });

  it("hold none of a stand-in's moves against the player who left", async () => {
    const bo = await server.guest('Bo');
    const left = await openTable(ana, { guests: [bo] });
    const leave = 'mutation ($left: ID!) { leaveGame(gameId: $left) { __typename } }';
    await ana.query(leave, { left });
    await playSeat(bo, left);
    const reviews = another(promptly);
    await reviews.request(await open(left), null, 'x');
    expect((await settled(reviews, left)).summaries.map(({ blunders }) => blunders)).toEqual([0, 21, 21]);
  });

  it('are limited by rate, which asking again does not use up', async () => {
    const reviews = another(undefined, createRates(Date.now));
    for (let used = 0; used < RATES.reviews.points; used++) {
      await table.deleteMany();
      await reviews.request(game, 1, 'x');
    }
    expect((await reviews.request(game, 1, 'x')).status).toBe('QUEUED');
    await expect(reviews.request(game, 2, 'x')).rejects.toMatchObject({ code: 'RATE_LIMITED' });
    expect(await table.count()).toBe(1);
    expect((await reviews.request(game, 2, 'y')).rounds[1].status).toBe('QUEUED');
  });

  it('are refused when the queue is full', async () => {
    const data = Array.from({ length: LIMITS.queuedReviews }, (_, index) =>
      row({ gameId: `g${index}`, status: 'QUEUED' }),
    );
    await table.createMany({ data });
    await expect(another().request(game, 1, 'x')).rejects.toMatchObject({
      code: 'LIMIT_EXCEEDED',
      details: { limit: 'queuedReviews' },
    });
  });
});
