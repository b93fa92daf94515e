import type { Caller } from '@papayoo/accounts';
import { type Database, unlessDamaged } from '@papayoo/store';
import type { Entering } from './entering';
import type { Entries, Fields } from './entries';
import { entryOf, type FieldName, type Unranked } from './entry';
import type { Standing } from './field';
import type { Parts } from './parts';
import type { DealSet } from './set';
import { reportsOf } from './spread';
import { PAR } from './table';

export type OwnStanding = Standing & { readonly unranked?: Unranked | null };

/** The first rows that the public may be shown: those of bots, of players with a handle, and the caller's own. */
export async function publicRows<Row extends { readonly playerId: string }>(
  { prisma }: Database,
  best: (count: number) => Row[],
  first: number,
  caller: Caller | null,
): Promise<Row[]> {
  for (let count = 2 * first; ; count *= 8) {
    const rows = best(count);
    const where = { id: { in: rows.map(({ playerId }) => playerId) }, handle: null };
    const guests = new Set((await prisma.player.findMany({ where, select: { id: true } })).map(({ id }) => id));
    const listed = rows.filter(({ playerId }) => playerId === caller?.id || !guests.has(playerId));
    if (listed.length >= first || rows.length < count) return listed.slice(0, first);
  }
}

export type Outcome = NonNullable<Awaited<ReturnType<ReturnType<typeof createOutcomes>>>>;

/** The one way to a set's results. It gives null to a caller who could still learn something of the cards from them. */
export function createOutcomes({ database, results }: Parts, entering: Entering, entries: Entries) {
  async function lateStanding(set: DealSet, fields: Fields, playerId: string): Promise<OwnStanding | null> {
    const game = set.day !== null && (await entering.gameOf(set, playerId));
    const late = game && game.createdAt.getTime() >= set.closesAt && (await unlessDamaged(results.read(game.id)));
    return late ? { ...fields.PEOPLE.measure(entryOf(late)), unranked: 'LATE' } : null;
  }

  async function ownStanding(set: DealSet, fields: Fields, playerId: string): Promise<OwnStanding | null> {
    const ranked = fields.PEOPLE.find(playerId) ?? fields.PROGRAMS.find(playerId);
    if (ranked) return ranked;
    const row = await entries.find(set.id, playerId);
    // The column holds what `rowFor` wrote.
    if (row) return { ...fields.PEOPLE.measure(row), unranked: row.unranked as Unranked | null };
    return lateStanding(set, fields, playerId);
  }

  return async function outcomeOf(set: DealSet, caller: Caller | null) {
    const access = await entering.accessTo(set, caller);
    if (access === 'CLOSED') return null;
    if (access === 'RELEASED') await entering.endOverdue(set.id);
    // Whoever has just finished must find their own result.
    await entries.catchUp();
    const fields = await entries.fieldsOf(set);
    const ownField = (): FieldName => (caller && fields.PROGRAMS.find(caller.id) ? 'PROGRAMS' : 'PEOPLE');
    return {
      size: (name: FieldName | null) => fields[name ?? ownField()].size(),
      own: async () => caller && ownStanding(set, fields, caller.id),
      late: async () => caller && lateStanding(set, fields, caller.id),
      par: () => ownStanding(set, fields, PAR.playerId),
      deals: () => reportsOf(fields[ownField()].entries(), set.dealCount),

      /** A challenge is private, so it lists guests too. */
      async standings(first: number, name: FieldName | null): Promise<Standing[]> {
        const { best } = fields[name ?? ownField()];
        return set.day === null ? best(first) : publicRows(database, best, first, caller);
      },
    };
  };
}
