import type { PrismaPg } from '@prisma/adapter-pg';
import type { Replication } from './replication';

type Factory = Pick<PrismaPg, 'provider' | 'adapterName' | 'connect'>;
type Adapter = Awaited<ReturnType<PrismaPg['connect']>>;

/** Prisma's way to the driver, on which each statement's result and each commit waits until it can be vouched for. */
export function vouching(factory: Factory, replication: Pick<Replication, 'begin' | 'noteWrite'>): Factory {
  async function statement<Result>(sql: string, run: () => Promise<Result>): Promise<Result> {
    const vouch = replication.begin();
    const result = await run().catch(async (error: unknown) => {
      await vouch(error);
      throw error;
    });
    if (!/^\s*SELECT\b/.test(sql)) replication.noteWrite();
    await vouch();
    return result;
  }

  function wrap(adapter: Adapter): Adapter {
    const queryRaw = adapter.queryRaw.bind(adapter);
    const executeRaw = adapter.executeRaw.bind(adapter);
    const startTransaction = adapter.startTransaction.bind(adapter);
    adapter.queryRaw = (query) => statement(query.sql, () => queryRaw(query));
    adapter.executeRaw = (query) => statement(query.sql, () => executeRaw(query));
    adapter.startTransaction = async (isolation) => {
      const vouch = replication.begin();
      const transaction = await startTransaction(isolation);
      // Prisma has sent COMMIT by now, and this gives the connection back. One that wrote nothing waited for no standby.
      const commit = transaction.commit.bind(transaction);
      transaction.commit = async () => {
        await commit();
        replication.noteWrite();
        await vouch();
      };
      return transaction;
    };
    return adapter;
  }

  return { provider: factory.provider, adapterName: factory.adapterName, connect: () => factory.connect().then(wrap) };
}
