import { makeMove, openTable, seatState, startTestServer } from '@papayoo/testing';
import { expect, it, onTestFinished } from 'vitest';

const DAY = 86_400_000;
const eventually = { timeout: 60_000, interval: 20 };

it('a sweep reads the games that are owed a step, and no game that waits for a person', async () => {
  const clock = { now: Date.now() };
  const server = await startTestServer({ now: () => clock.now });
  onTestFinished(() => server.close());
  const host = await server.guest();
  const [waiting, owed, early] = [await openTable(host), await openTable(host), await openTable(host)];
  const awaited = async (id) => (await seatState(host, id)).waitingFor;
  for (const id of [waiting, owed, early]) await expect.poll(() => awaited(id), eventually).toEqual([1]);

  await server.restart();
  const { capabilities, database, games } = server.services;
  await capabilities.stopJob('waiting games');
  const sweep = () => capabilities.jobs.find(({ name }) => name === 'waiting games').run(new AbortController().signal);
  const alarmOf = async (gameId) => (await database.prisma.gameAlarm.findUnique({ where: { gameId } }))?.at.getTime();
  await sweep();
  expect(games.counts().cachedGames).toBe(0);

  // An upgrade leaves such alarms.
  const tomorrow = await alarmOf(early);
  expect(tomorrow).toBeGreaterThanOrEqual(clock.now + DAY);
  await database.prisma.gameAlarm.update({ where: { gameId: early }, data: { at: new Date(clock.now - 5000) } });
  await sweep();
  expect(games.counts().cachedGames).toBe(1);
  expect(await alarmOf(early)).toBe(clock.now + DAY);

  // This server's timers never ring, as if it had died after each move.
  games.startDuties({ alarm: () => () => undefined });
  for (let state; (state = await seatState(host, owed)).waitingFor.includes(1);) await makeMove(host, owed, state);
  const { seq } = await seatState(host, owed);
  expect(await alarmOf(owed)).toBeLessThanOrEqual(clock.now + 1000);
  await server.restart();
  await expect.poll(async () => (await seatState(host, owed)).seq, eventually).toBeGreaterThan(seq);

  await server.services.games.abandon(waiting, 'DESERTED');
  expect(await server.services.database.prisma.gameAlarm.count({ where: { gameId: waiting } })).toBe(0);
});
