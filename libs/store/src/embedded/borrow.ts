import { existsSync } from 'node:fs';
import type { Logger } from '@papayoo/guard';
import type { Database } from '../database';
import { throughPrisma } from '../prepared';
import { DatabaseAway } from '../failure';
import { createSwitchboard } from '../wakeups';
import { knock } from './lock';
import { createQueue } from './queue';
import { clientOver, type Rows, type Checkout } from './checkout';
import { read, write, type Answer, type Request } from './wire';

/**
 * The embedded database of another process, or null when none holds the folder. Wake-ups sent here reach that process;
 * its own do not come back.
 */
export async function borrowEmbedded(dataDir: string, timeoutMs: number, logger: Logger): Promise<Database | null> {
  // A folder that we cannot look into is reported by the attempt to open it.
  const socket = existsSync(dataDir) ? await knock(dataDir).catch(() => null) : null;
  if (!socket) return null;
  const answers = read<Answer>(socket);

  // A generator serves calls of next() in order, which pairs each request with its answer.
  const ask = async (request: Request): Promise<unknown> => {
    write(socket, request);
    const next = await answers.next().catch(() => null);
    if (!next || next.done)
      throw new DatabaseAway('The server that holds the embedded database has stopped. Try again.');
    if ('error' in next.value) throw Object.assign(new Error(), next.value.error);
    return next.value.value;
  };
  const tell = (request: Request) => ask(request).catch(() => undefined);

  const enter = createQueue();
  async function checkOut(): Promise<Checkout> {
    const leave = await enter(timeoutMs);
    await ask({ do: 'take', timeoutMs }).catch((error: unknown) => {
      leave();
      throw error;
    });
    let ended: Promise<void> | undefined;
    return {
      queryRaw: (query) => ask({ do: 'queryRaw', query }) as Promise<Rows>,
      executeRaw: (query) => ask({ do: 'executeRaw', query }) as Promise<number>,
      end: () => (ended ??= tell({ do: 'end' }).then(leave)),
    };
  }

  let lastWakeup: Promise<unknown> | undefined;
  const { wakeups } = createSwitchboard(logger, (topic, key) => {
    lastWakeup = tell({ do: 'wake', note: [topic, key] });
  });
  const { prisma, health } = clientOver(checkOut, timeoutMs, logger);
  return {
    kind: 'embedded',
    route: null,
    prisma,
    runPrepared: throughPrisma(prisma),
    health,
    wakeups,
    async close() {
      health.close();
      await prisma.$disconnect();
      await lastWakeup;
      socket.destroy();
    },
  };
}
