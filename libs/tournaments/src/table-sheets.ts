import { isDeepStrictEqual } from 'node:util';
import type { Transaction } from '@papayoo/accounts';
import type { Sheets } from '@papayoo/sheets';
import { unlessDamaged } from '@papayoo/store';
import { allSittings, type Table, type Tournament } from './rules/tournament';

const RULES = { endAtPoints: null, passing: 'LEFT', eightSeatDeck: 'WITHOUT_ONES', firstDealer: 1 } as const;

/** Each table that has a sheet, with all that the sheet shows of its tournament but the names. */
function sheetsOf(state: Tournament) {
  const sittings = state.settings.inPerson ? allSittings(state) : [];
  return new Map(
    sittings.flatMap((sitting) => {
      const place = [sitting.number, sitting.ended, 'cancellation' in sitting, state.final];
      return sitting.tables.map((table) => [table.id, { table, place }] as const);
    }),
  );
}

const sitsAlike = (a: Table, b: Table) => isDeepStrictEqual([a.entrants, a.columns], [b.entrants, b.columns]);

/** In the transaction that changes a tournament: opens its new tables' sheets, and tells the others who sits there now. */
export async function updateSheets(
  { hosted }: Sheets,
  tx: Transaction,
  id: string,
  before: Tournament,
  after: Tournament,
): Promise<void> {
  const earlier = sheetsOf(before);
  for (const { table } of sheetsOf(after).values()) {
    const was = earlier.get(table.id)?.table;
    if (!was) {
      await hosted.open(tx, table.id, id, {
        ...RULES,
        rounds: after.settings.rounds,
        seatCount: table.entrants.length,
      });
    } else if (was !== table && !sitsAlike(was, table)) {
      const seated = table.entrants.map((entrant) => table.columns.indexOf(entrant) + 1);
      await unlessDamaged(hosted.reseat(tx, table.id, seated));
    }
  }
}

/** After the commit. */
export function announceSheets({ hosted }: Sheets, before: Tournament, after: Tournament): void {
  const now = sheetsOf(after);
  for (const [id, was] of sheetsOf(before)) if (!isDeepStrictEqual(was, now.get(id))) hosted.announce(id);
}
