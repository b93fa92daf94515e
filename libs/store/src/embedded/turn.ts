import type { Logger } from '@papayoo/guard';
import type { PrismaPg } from '@prisma/adapter-pg';
import { PrismaClient } from '../generated/client';
import { watchHealth } from '../health';

type Adapter = Awaited<ReturnType<PrismaPg['connect']>>;
export type Query = Parameters<Adapter['queryRaw']>[0];
export type Rows = Awaited<ReturnType<Adapter['queryRaw']>>;

/** Sole use of the embedded database's one connection. */
export interface Turn {
  queryRaw(query: Query): Promise<Rows>;
  executeRaw(query: Query): Promise<number>;
  /** Undoes a transaction left open, and lets the next caller in. Never fails. */
  end(): Promise<void>;
}

export type TakeTurn = () => Promise<Turn>;

export const statement = (sql: string): Query => ({ sql, args: [], argTypes: [] });

export async function inTurn<T>(takeTurn: TakeTurn, work: (turn: Turn) => Promise<T>): Promise<T> {
  const turn = await takeTurn();
  try {
    return await work(turn);
  } finally {
    await turn.end();
  }
}

/** Prisma over turns. It sends a transaction's COMMIT as a statement, and so sees its error. */
function prismaOver(takeTurn: TakeTurn, timeoutMs: number): PrismaClient {
  const identity = { provider: 'postgres', adapterName: 'papayoo-embedded' } as const;

  async function startTransaction() {
    const turn = await takeTurn();
    try {
      // No isolation level is needed: transactions run one after another.
      await turn.executeRaw(statement('BEGIN'));
    } catch (error) {
      await turn.end();
      throw error;
    }
    const savepoint = (verb: string) => async (name: string) => {
      await turn.executeRaw(statement(`${verb} ${name}`));
    };
    return {
      ...identity,
      createSavepoint: savepoint('SAVEPOINT'),
      rollbackToSavepoint: savepoint('ROLLBACK TO SAVEPOINT'),
      releaseSavepoint: savepoint('RELEASE SAVEPOINT'),
      options: { usePhantomQuery: false },
      queryRaw: (query: Query) => turn.queryRaw(query),
      executeRaw: (query: Query) => turn.executeRaw(query),
      commit: () => turn.end(),
      rollback: () => turn.end(),
    };
  }

  const adapter = {
    ...identity,
    startTransaction,
    queryRaw: (query: Query) => inTurn(takeTurn, (turn) => turn.queryRaw(query)),
    executeRaw: (query: Query) => inTurn(takeTurn, (turn) => turn.executeRaw(query)),
    executeScript: () => Promise.reject(new Error('Only the schema engine runs scripts')),
    getConnectionInfo: () => ({ supportsRelationJoins: true }),
    dispose: () => Promise.resolve(),
  };
  return new PrismaClient({
    adapter: { ...identity, connect: () => Promise.resolve(adapter) },
    transactionOptions: { maxWait: timeoutMs, timeout: 3 * timeoutMs },
    errorFormat: 'minimal',
  });
}

/** Prisma, and the health that follows from the errors that it meets. */
export function clientOver(takeTurn: TakeTurn, timeoutMs: number, logger: Logger) {
  const health = watchHealth(() => prisma, logger);
  function reported(error: unknown): never {
    health.report(error);
    throw error;
  }
  const prisma: PrismaClient = prismaOver(async () => {
    const turn = await takeTurn().catch(reported);
    return {
      queryRaw: (query) => turn.queryRaw(query).catch(reported),
      executeRaw: (query) => turn.executeRaw(query).catch(reported),
      end: () => turn.end(),
    };
  }, timeoutMs);
  return { prisma, health };
}
