import type { Sql } from './backup/catalog';
import { hasCode } from './failure';

/** The ids of the keys that sealed the stored games, for one step of the index each. They are claims, and prove nothing. */
export async function sealingKeyIds({ prisma }: { prisma: Sql }): Promise<string[]> {
  try {
    const rows = await prisma.$queryRaw<{ id: string }[]>`
      WITH RECURSIVE keys (id) AS (
        SELECT min(key_id) FROM game_seals
        UNION ALL SELECT (SELECT min(key_id) FROM game_seals WHERE key_id > id) FROM keys WHERE id IS NOT NULL
      ) SELECT id FROM keys WHERE id IS NOT NULL LIMIT 1000`;
    return rows.map(({ id }) => id);
  } catch (error) {
    // A backup opens a database as it is, which may be before its first migration.
    if (hasCode(error, '42P01')) return [];
    throw error;
  }
}

/** Those, and the ids of the keys that servers have started with, which may have signed only receipts so far. */
export async function usedKeyIds({ prisma }: { prisma: Sql }): Promise<string[]> {
  const started = await prisma.usedKey.findMany({ take: 1000 });
  return [...new Set([...(await sealingKeyIds({ prisma })), ...started.map(({ keyId }) => keyId)])];
}
