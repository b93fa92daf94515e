import { noteResultChange } from '@papayoo/games';
import { DATABASE_KINDS, startTestServer } from '@papayoo/testing';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import * as scene from './api/moderation/testing/scene';

describe.each(DATABASE_KINDS)('result signals on the %s database', (database) => {
  let server, prisma, ada, mia, max;
  beforeAll(async () => {
    server = await startTestServer({ database });
    prisma = server.services.database.prisma;
    ada = await scene.person(server, 'Ada');
    [mia, max] = [await scene.person(server, 'Mia', 'MODERATOR'), await scene.person(server, 'Max', 'MODERATOR')];
  });
  afterAll(() => server.close());

  const play = (options) => scene.storeGame(server, [ada], options);
  const follow = (name, apply) => server.services.results.follow({ name, wants: () => true, apply });

  /** A consumer that is up to date. `news` gives what it has been told since it was last asked. */
  async function listener(name) {
    const told = [];
    const consumer = follow(name, async (_tx, results) => told.push(...results));
    const news = () => consumer.catchUp().then(() => told.splice(0));
    await news();
    return { ...consumer, news };
  }

  it('tell of an ending, a ruling and its reversal, and of nothing else', async () => {
    const { news, isBehind } = await listener('life');
    await play({ stopAt: scene.midRound });
    const gameId = await play();
    expect(await isBehind(gameId)).toBe(true);
    const [played, ...more] = await news();
    expect([played, more]).toMatchObject([{ gameId, status: 'FINISHED', voided: false, rounds: 1 }, []]);
    expect(await isBehind(gameId)).toBe(false);

    await scene.dispute(ada, gameId);
    expect(await news()).toEqual([]);
    const ruling = await scene.settle(mia, gameId, { kind: 'ADJUST', seat: 1, points: 30 });
    expect((await news())[0].seats[0]).toMatchObject({ adjustment: 30, total: played.seats[0].total + 30 });
    await scene.appeal(ada, gameId, ruling);
    await scene.claim(max, gameId);
    await scene.decideAppeal(max, gameId, { ruling });
    expect(await news()).toEqual([played]);
  });

  // The embedded database has one connection, so its commits cannot overtake each other.
  if (database === 'postgres') {
    it('are not skipped when the first to be written is the last to commit', async () => {
      const slow = await play();
      const { news } = await listener('order');
      let quick;
      await prisma.$transaction(
        async (tx) => {
          await noteResultChange(tx, slow);
          quick = await play();
          expect(await news()).toMatchObject([{ gameId: quick }]);
        },
        { timeout: 100_000 },
      );
      expect(await news()).toMatchObject([{ gameId: slow }]);
    });
  }

  it('come again after a consumer fails, whose writes are undone, and are applied once by racing servers', async () => {
    await prisma.$executeRaw`CREATE TABLE applied (game_id text)`;
    const write = async (tx, results) => {
      for (const { gameId } of results) await tx.$executeRaw`INSERT INTO applied VALUES (${gameId})`;
    };
    await listener('crash');
    const ids = [await play(), await play()].sort();
    const failing = follow('crash', (tx, results) => write(tx, results).then(() => Promise.reject(new Error('Oops'))));
    await expect(failing.catchUp()).rejects.toThrow('Oops');

    await server.restart();
    prisma = server.services.database.prisma;
    await Promise.all([1, 2, 3].map(() => follow('crash', write).catchUp()));
    expect((await prisma.$queryRaw`SELECT game_id AS id FROM applied`).map(({ id }) => id).sort()).toEqual(ids);
  });

  it('can be started again from the logs, with every signal lost', async () => {
    await play();
    const { replay, news } = await listener('again');
    await prisma.resultChange.deleteMany();
    await replay();
    const ended = await prisma.game.findMany({ where: { endedAt: { not: null } } });
    expect((await news()).map(({ gameId }) => gameId).sort()).toEqual(ended.map(({ id }) => id).sort());
  });
});
