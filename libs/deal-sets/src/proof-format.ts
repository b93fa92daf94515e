import * as z from 'zod/mini';
import { type Entry, FIELDS } from './entry';
import { createField } from './field';

export const PROOF_FORMAT = 'papayoo-set-proof';

const digest = z.string().check(z.regex(/^[0-9a-f]{64}$/));
const id = z.string().check(z.regex(/^[\w-]{1,64}$/));

/** The first line of a set's proof. Each later line is the evidence of one entry's game, in the same order. */
export const HEADING = z.strictObject({
  format: z.literal(PROOF_FORMAT),
  version: z.literal(1),
  setId: id,
  commitment: digest,
  secret: digest,
  dealCount: z.int().check(z.gte(1), z.lte(32)),
  botVersion: z.int(),
  closesAt: z.int(),
  entries: z.array(
    z.strictObject({
      playerId: id,
      gameId: id,
      /** The number of its first deal among the set's. Always 1, until entrants draw from a larger pool. */
      first: z.literal(1),
      field: z.enum(FIELDS),
      unranked: z.nullable(z.enum(['VOIDED', 'LOOKED', 'RESTORED'])),
      adjustment: z.int(),
      points: z.array(z.int()),
      rank: z.nullable(z.int()),
      percent: z.nullable(z.number()),
    }),
  ),
});
export type Heading = z.infer<typeof HEADING>;

/** Each entry with the rank and the percentage that follow from all of them. */
export function withPlaces<Row extends Entry & { field: string; unranked: string | null }>(
  rows: readonly Row[],
  dealCount: number,
) {
  const fields = new Map<string, ReturnType<typeof createField>>(FIELDS.map((name) => [name, createField(dealCount)]));
  for (const row of rows) if (row.unranked === null) fields.get(row.field)?.put(row);
  return rows.map((row) => {
    const { rank = null, percent = null } = fields.get(row.field)?.find(row.playerId) ?? {};
    return { ...row, rank, percent };
  });
}
