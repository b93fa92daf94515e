import type { Random } from '@papayoo/guard';
import type { Database } from './database';
import type { Prisma } from './generated/client';

/** How long a server that has died keeps its work from the others. Times are the database's, on which all agree. */
const LEASE_SECONDS = 15;
const RENEW_MS = 4000;

export interface Lease {
  /**
   * Call this first in each transaction that writes the work. It throws if another server has taken the lease over, and
   * otherwise keeps them from doing so until the commit.
   */
  confirm(tx: Prisma.TransactionClient): Promise<void>;
}

export class LeaseLost extends Error {}

/**
 * Runs `work` on one server at a time, and renews the lease for as long as it takes. Returns null if another run holds
 * the lease, or took it over before `work` had finished.
 */
export async function withLease<T>(
  { database: { prisma }, random }: { readonly database: Pick<Database, 'prisma'>; readonly random: Random },
  name: string,
  work: (lease: Lease) => Promise<T>,
): Promise<T | null> {
  const holder = random.id();
  const taken = await prisma.$executeRaw`
    INSERT INTO leases VALUES (${name}, ${holder}, now() + make_interval(secs => ${LEASE_SECONDS}))
    ON CONFLICT (name) DO UPDATE SET holder = excluded.holder, until = excluded.until WHERE leases.until < now()`;
  if (taken === 0) return null;

  async function confirm(db: Prisma.TransactionClient): Promise<void> {
    const held = await db.$executeRaw`
      UPDATE leases SET until = now() + make_interval(secs => ${LEASE_SECONDS})
      WHERE name = ${name} AND holder = ${holder}`;
    if (held === 0) throw new LeaseLost(`Another server has taken over ${name}`);
  }

  // A renewal or a release that fails only lets the lease lapse, which the work's next `confirm` finds out.
  const ignore = () => undefined;
  let renewing: Promise<unknown> | undefined;
  const timer = setInterval(() => {
    renewing ??= confirm(prisma)
      .catch(ignore)
      .finally(() => (renewing = undefined));
  }, RENEW_MS).unref();

  try {
    return await work({ confirm });
  } catch (error) {
    if (error instanceof LeaseLost) return null;
    throw error;
  } finally {
    clearInterval(timer);
    await renewing;
    await prisma.lease.deleteMany({ where: { name, holder } }).catch(ignore);
  }
}
