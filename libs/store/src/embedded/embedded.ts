import { chmod, mkdir } from 'node:fs/promises';
import { join } from 'node:path';
import type { Logger } from '@papayoo/guard';
import type { Database } from '../database';
import { throughPrisma } from '../prepared';
import { causeOf, StoreProblem } from '../failure';
import { createSwitchboard } from '../wakeups';
import { openConnection } from './connection';
import { lend } from './lend';
import { lockFolder, type Lock } from './lock';
import { clientOver } from './checkout';
import { startUpkeep } from './upkeep';

export async function openEmbedded(dataDir: string, timeoutMs: number, logger: Logger): Promise<Database> {
  const lock = await takeFolder(dataDir);
  const board = createSwitchboard(logger);
  const opening = openConnection(join(dataDir, 'database'), logger);
  const stopLending = lend(lock.door, opening, board);
  const connection = await opening.catch(async (error: unknown) => {
    stopLending();
    await lock.release();
    throw new StoreProblem(
      `The embedded database in ${dataDir} will not open: ${causeOf(error)}. Check that the disk has room, or restore a backup into a new folder.`,
      { cause: error },
    );
  });
  const checkOut = () => connection.checkOut(timeoutMs);
  const { prisma, health } = clientOver(checkOut, timeoutMs, logger);
  const upkeep = startUpkeep(prisma, logger);
  return {
    kind: 'embedded',
    route: null,
    prisma,
    runPrepared: throughPrisma(prisma),
    health,
    wakeups: board.wakeups,
    async close() {
      health.close();
      clearInterval(upkeep);
      stopLending();
      await prisma.$disconnect();
      await connection.close();
      await lock.release();
    },
  };
}

async function takeFolder(dataDir: string): Promise<Lock> {
  let lock;
  try {
    // It holds the cards of games in progress, and whoever can reach its socket can borrow the database.
    await mkdir(dataDir, { recursive: true, mode: 0o700 });
    await chmod(dataDir, 0o700);
    lock = await lockFolder(dataDir);
  } catch (error) {
    throw new StoreProblem(
      `Cannot use the data folder ${dataDir}: ${causeOf(error)}. Choose a folder of your own on a local disk with --data.`,
      { cause: error },
    );
  }
  if (lock) return lock;
  throw new StoreProblem(
    `The data folder ${dataDir} is in use by another papayoo process. Stop that one, or choose another folder with --data.`,
  );
}
