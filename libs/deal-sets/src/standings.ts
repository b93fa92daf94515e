import type { Caller } from '@papayoo/accounts';
import { checkPageSize, itemsAfter, notInList, type Slice, sliceOf } from '@papayoo/guard';
import { type Database, unlessDamaged } from '@papayoo/store';
import type { Entering } from './entering';
import type { Entries, Fields } from './entries';
import { entryOf, type FieldName, type Unranked } from './entry';
import type { Standing } from './field';
import type { Parts } from './parts';
import type { DealSet } from './set';
import { reportsOf } from './spread';
import { PAR } from './table';
import type { InTurn } from './turns';

export type OwnStanding = Standing & { readonly unranked?: Unranked | null };

const GUESTS_AT_ONCE = 1000;

const playerIdOf = ({ playerId }: { readonly playerId: string }) => playerId;

/** The rows that the public may be shown: those of bots, of players with a handle and their programs, and the caller's own. */
export async function publicRows<Row extends { readonly playerId: string }>(
  { prisma }: Database,
  best: (count: number) => Row[],
  { first, after }: Slice,
  caller: Caller | null,
): Promise<Row[]> {
  async function unlisted(ids: string[]): Promise<Set<string>> {
    const guests = await prisma.$queryRaw<{ id: string }[]>`
      SELECT p.id FROM players p LEFT JOIN players owner ON owner.id = p.owner_id AND p.erased_at IS NULL
      WHERE p.id = ANY (${ids}::text[]) AND coalesce(p.handle, owner.handle) IS NULL`;
    return new Set(guests.map(({ id }) => id).filter((id) => id !== caller?.id));
  }
  checkPageSize(first);
  // A guest's place is not for others to find by naming them.
  if (after != null && (await unlisted([after])).size > 0) throw notInList();
  const rest = after == null ? null : itemsAfter(best(Infinity), playerIdOf, after);
  const listed: Row[] = [];
  for (let [from, count] = [0, 2 * first]; ; [from, count] = [from + count, GUESTS_AT_ONCE]) {
    const rows = (rest ?? best(from + count)).slice(from, from + count);
    const guests = await unlisted(rows.map(playerIdOf));
    listed.push(...rows.filter(({ playerId }) => !guests.has(playerId)));
    if (listed.length >= first || rows.length < count) return listed.slice(0, first);
  }
}

export type Outcome = NonNullable<Awaited<ReturnType<ReturnType<typeof createOutcomes>>>>;

/** The one way to a set's results. It gives null to a caller who could still learn something of the cards from them. */
export function createOutcomes(
  { database, results, now }: Parts,
  entering: Entering,
  entries: Entries,
  inTurn: InTurn,
) {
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

  async function outcomeOf(set: DealSet, caller: Caller | null) {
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
      async standings(slice: Slice, name: FieldName | null): Promise<Standing[]> {
        const { best } = fields[name ?? ownField()];
        if (set.day !== null) return publicRows(database, best, slice, caller);
        return sliceOf(best(slice.after == null ? slice.first : Infinity), playerIdOf, slice);
      },
    };
  }

  return (set: DealSet, caller: Caller | null) =>
    set.closesAt > now() ? outcomeOf(set, caller) : inTurn(caller, () => outcomeOf(set, caller));
}
