import { ANALYSER_VERSION } from '@papayoo/bots';
import { startTestServer } from '@papayoo/testing';
import { expect, it, onTestFinished } from 'vitest';
import { RELEASES } from './release';

it('shows no reason that release 0.2.0 gave, and judges its mistakes again unasked', async () => {
  const server = await startTestServer(RELEASES.find(({ version }) => version === '0.2.0').restored);
  onTestFinished(() => server.close());
  const { reviewedRound, reviewMistake } = server.services.database.prisma;
  const { reviews, capabilities } = server.services;
  // It has had time for one round at most, and the release left more.
  await capabilities.stopJob('old mistakes');
  const old = { where: { analyser: { lt: ANALYSER_VERSION }, playedAt: { not: null } } };
  const { gameId, round, seat, playerId } = await reviewedRound.findFirstOrThrow(old);
  // One seat's round shows it, and the rest would only take time.
  await reviewedRound.deleteMany({ where: { NOT: { gameId, round, seat } } });
  const mistakes = async () =>
    (await reviews.mistakes.list(playerId, { first: 100, after: null, solved: null, withEcarts: false })).filter(
      (each) => each.gameId === gameId && each.move.round === round,
    );
  await reviewMistake.updateMany({ where: { gameId, round, seat }, data: { solved: true } });
  const before = await mistakes();
  expect(new Set(before.map(({ move }) => move.reason.code))).toEqual(new Set(['UNEXPLAINED']));
  for (const { move } of before) expect(move.reason.points).toBeCloseTo(move.played.loss, 0);

  while (await reviews.renewing.run(new AbortController().signal));
  const after = await mistakes();
  expect(after.map(({ cursor }) => cursor)).toEqual(before.map(({ cursor }) => cursor));
  expect(after.some(({ move }) => move.reason.code !== 'UNEXPLAINED')).toBe(true);
  expect(await reviewedRound.count(old)).toBe(0);
});
