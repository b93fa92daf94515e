import type { Transaction } from '@papayoo/accounts';
import type { GameResult } from '@papayoo/games';
import { forgetting, giveWay, type Row } from '@papayoo/store';
import { LRUCache } from 'lru-cache';
import { dealsInTime, entryOf, type FieldName, type Unranked } from './entry';
import { createField } from './field';
import { keepResultNews } from './news';
import type { Parts } from './parts';
import { type DealSet, setFrom } from './set';
import { KIND, PAR } from './table';

export type Field = ReturnType<typeof createField<Row.DealSetEntry>>;
export type Fields = Record<FieldName, Field>;

/** A set is read afresh after `ttl`, in case its rows were removed and rebuilt. */
const HELD = { max: 40, ttl: 600_000, ttlAutopurge: true, noUpdateTTL: true };
/** About as many as a move may be kept waiting for. */
const ENTRIES_AT_ONCE = 250;

/** The row that a result makes. Null for a game that began after the close, unless it is par's. */
export async function rowFor(db: Transaction, set: DealSet, result: GameResult) {
  const { playerId } = entryOf(result);
  const isPar = playerId === PAR.playerId;
  if (!isPar && result.startedAt >= set.closesAt) return null;
  const { points, ...entry } = entryOf(result, isPar ? result.rounds : dealsInTime(result.scoredAt, set));
  const looked = await db.dealSetLook.findUnique({ where: { setId_staffId: { setId: set.id, staffId: playerId } } });
  const unranked: Unranked | null =
    result.abandonedFor === 'RESTORED' ? 'RESTORED' : result.voided ? 'VOIDED' : looked && 'LOOKED';
  return { ...entry, points: [...points], setId: set.id, unranked, field: isPar ? 'PAR' : await fieldOf(db, playerId) };
}

async function fieldOf(db: Transaction, playerId: string): Promise<FieldName> {
  return (await db.player.findUnique({ where: { id: playerId } }))?.ownerId ? 'PROGRAMS' : 'PEOPLE';
}

async function storeEntry(parts: Parts, tx: Transaction, result: GameResult): Promise<void> {
  const id = result.setup.belongsTo?.id ?? '';
  const set = await tx.dealSet.findUnique({ where: { id } });
  const row = set && (await rowFor(tx, setFrom(set), result));
  if (!row) return;
  // The row stays locked until the commit, so revisions appear in order.
  const { revision, ...locked } = await tx.dealSet.update({ where: { id }, data: { revision: { increment: 1 } } });
  const where = { setId_playerId: { setId: id, playerId: row.playerId } };
  await tx.dealSetEntry.upsert({ where, create: { ...row, revision }, update: { ...row, revision } });
  if (row.field !== 'PAR') await keepResultNews(parts, tx, setFrom(locked), [row.playerId]);
}

export type Entries = ReturnType<typeof createEntries>;

/** Follows results into `deal_set_entries`, and keeps the fields of the sets in use up to date in memory. */
export function createEntries(parts: Parts) {
  const { prisma } = parts.database;
  const follower = parts.results.follow({
    name: 'deal-set-entries',
    wants: ({ belongsTo }) => belongsTo?.kind === KIND,
    keepsDealsSecret: true,
    async apply(tx, ended) {
      for (const result of ended) await storeEntry(parts, tx, result);
    },
  });

  const held = forgetting(parts.database, new LRUCache<string, { revision: number; fields: Fields }>(HELD));

  /** Reads only the entries that changed since this server last looked. */
  async function fieldsOf({ id: setId, dealCount }: DealSet): Promise<Fields> {
    const empty = () => createField<Row.DealSetEntry>(dealCount);
    const known = held.get(setId) ?? { revision: 0, fields: { PEOPLE: empty(), PROGRAMS: empty() } };
    held.set(setId, known);
    for (;;) {
      const where = { setId, revision: { gt: known.revision } };
      const rows = await prisma.dealSetEntry.findMany({ where, orderBy: { revision: 'asc' }, take: ENTRIES_AT_ONCE });
      for (const row of rows) {
        // Another request may have read further meanwhile.
        if (row.revision <= known.revision) continue;
        known.revision = row.revision;
        for (const [name, field] of Object.entries(known.fields)) {
          if (row.field === name && row.unranked === null) field.put(row);
          else field.remove(row.playerId);
        }
      }
      if (rows.length < ENTRIES_AT_ONCE) return known.fields;
      await giveWay();
    }
  }

  return {
    fieldsOf,
    follower,
    catchUp: follower.catchUp,
    replay: () => follower.replay((tx) => tx.dealSetEntry.deleteMany()),
    find: (setId: string, playerId: string) =>
      prisma.dealSetEntry.findUnique({ where: { setId_playerId: { setId, playerId } } }),
  };
}
