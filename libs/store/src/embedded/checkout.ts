import type { Logger } from '@papayoo/guard';
import type { PrismaPg } from '@prisma/adapter-pg';
import { PrismaClient } from '../generated/client';
import { watchHealth } from '../health';

type Adapter = Awaited<ReturnType<PrismaPg['connect']>>;
export type Query = Parameters<Adapter['queryRaw']>[0];
export type Rows = Awaited<ReturnType<Adapter['queryRaw']>>;

/** Sole use of the embedded database's one connection. */
export interface Checkout {
  queryRaw(query: Query): Promise<Rows>;
  executeRaw(query: Query): Promise<number>;
  /** Undoes a transaction left open, and lets the next caller in. Never fails. */
  end(): Promise<void>;
}

export type CheckOut = () => Promise<Checkout>;

export const statement = (sql: string): Query => ({ sql, args: [], argTypes: [] });

export async function withCheckout<T>(checkOut: CheckOut, work: (checkout: Checkout) => Promise<T>): Promise<T> {
  const checkout = await checkOut();
  try {
    return await work(checkout);
  } finally {
    await checkout.end();
  }
}

/** Prisma over checkouts. It sends a transaction's COMMIT as a statement, and so sees its error. */
function prismaOver(checkOut: CheckOut, timeoutMs: number): PrismaClient {
  const identity = { provider: 'postgres', adapterName: 'papayoo-embedded' } as const;

  async function startTransaction() {
    const checkout = await checkOut();
    try {
      // No isolation level is needed: transactions run one after another.
      await checkout.executeRaw(statement('BEGIN'));
    } catch (error) {
      await checkout.end();
      throw error;
    }
    const savepoint = (verb: string) => async (name: string) => {
      await checkout.executeRaw(statement(`${verb} ${name}`));
    };
    return {
      ...identity,
      createSavepoint: savepoint('SAVEPOINT'),
      rollbackToSavepoint: savepoint('ROLLBACK TO SAVEPOINT'),
      releaseSavepoint: savepoint('RELEASE SAVEPOINT'),
      options: { usePhantomQuery: false },
      queryRaw: (query: Query) => checkout.queryRaw(query),
      executeRaw: (query: Query) => checkout.executeRaw(query),
      commit: () => checkout.end(),
      rollback: () => checkout.end(),
    };
  }

  const adapter = {
    ...identity,
    startTransaction,
    queryRaw: (query: Query) => withCheckout(checkOut, (checkout) => checkout.queryRaw(query)),
    executeRaw: (query: Query) => withCheckout(checkOut, (checkout) => checkout.executeRaw(query)),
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
export function clientOver(checkOut: CheckOut, timeoutMs: number, logger: Logger) {
  const health = watchHealth(() => prisma, logger);
  function reported(error: unknown): never {
    health.report(error);
    throw error;
  }
  const prisma: PrismaClient = prismaOver(async () => {
    const checkout = await checkOut().catch(reported);
    return {
      queryRaw: (query) => checkout.queryRaw(query).catch(reported),
      executeRaw: (query) => checkout.executeRaw(query).catch(reported),
      end: () => checkout.end(),
    };
  }, timeoutMs);
  return { prisma, health };
}
