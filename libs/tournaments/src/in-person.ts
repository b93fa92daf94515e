import type { Caller, Transaction } from '@papayoo/accounts';
import { contestedRounds, type Closure, countedRounds, isOver, type Rights, type SheetHost } from '@papayoo/sheets';
import { found } from './rules/refusals';
import { scoreTable } from './rules/sittings';
import { entrantOf, findTable } from './rules/tournament';
import type { Store, TournamentsOptions } from './store';
import type { Stored } from './stream';
import { readTexts } from './texts';
import { entrantsOf } from './view';

function closureOf(state: Stored, sheetId: string): Closure | null {
  if (findTable(state, sheetId)?.cancellation) return 'SITTING_CANCELLED';
  return state.final ? 'STANDINGS_FINAL' : null;
}

async function rightsAt(
  { organises }: Store,
  db: Transaction,
  state: Stored,
  sheetId: string,
  caller: Caller | null,
  at: number,
): Promise<Rights> {
  const { sitting, table } = found(findTable(state, sheetId), 'table');
  const entrant = caller && entrantOf(state, caller.id);
  // Someone who has moved or left may still have rounds to send.
  const seated = !!entrant && entrant.attendance !== 'REMOVED' && table.columns.includes(entrant.number);
  return {
    organises: await organises(db, state, caller, at),
    seated,
    settled: sitting.ended,
    closed: closureOf(state, sheetId),
  };
}

/** A tournament's score sheets. An entry on one, and what it does to the standings, commit together. */
export function createInPerson({ database: { prisma }, accounts, sheets, now }: TournamentsOptions, store: Store) {
  const sheetHost: SheetHost = {
    async describe({ belongsTo: id, sheetId, caller }) {
      const state = found(await store.find(id), 'tournament');
      const { sitting, table } = found(findTable(state, sheetId), 'table');
      const texts = await readTexts(prisma, id);
      const entrants = await entrantsOf(id, state, texts, accounts);
      return {
        names: table.columns.map((number) => entrants[number - 1]?.name ?? ''),
        place: {
          title: texts('TITLE') ?? '',
          path: `/tournaments/${id}/`,
          sitting: sitting.number,
          table: table.number,
          closed: closureOf(state, sheetId),
        },
        rights: await rightsAt(store, prisma, state, sheetId, caller, now()),
      };
    },
    record: (tx, { belongsTo: id, sheetId, caller }, write) =>
      store.append(tx, id, caller?.id ?? null, async (state) => {
        const sheet = await write(await rightsAt(store, tx, state, sheetId, caller, now()));
        const rounds = countedRounds(sheet);
        const result = {
          scores: rounds.map(({ points }) => points),
          columns: rounds.map(({ columns }) => columns),
          over: isOver(sheet),
          contested: contestedRounds(sheet).length > 0,
        };
        const cancels = sheet.entries.at(-1)?.type === 'RoundCancelled';
        return scoreTable(state, sheetId, result, cancels ? 'ROUND_CANCELLED' : undefined);
      }),
    afterCommit: store.announce,
  };

  return { sheetHost, keyOf: sheets.hosted.keyOf };
}
