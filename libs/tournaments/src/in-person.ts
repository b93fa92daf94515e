import type { Caller, Transaction } from '@papayoo/accounts';
import { contestedRounds, isOver, type Rights, scoresOf, type SheetHost } from '@papayoo/sheets';
import { found } from './rules/refusals';
import { scoreTable } from './rules/sittings';
import { entrantOf, findTable, type Sitting } from './rules/tournament';
import type { Store, TournamentsOptions } from './store';
import type { Stored, StoredEvent } from './stream';
import { readTexts } from './texts';
import { entrantsOf } from './view';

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
  const seated = !!entrant && entrant.attendance !== 'REMOVED' && table.entrants.includes(entrant.number);
  return { organises: await organises(db, state, caller, at), seated, settled: sitting.ended };
}

/** A tournament's score sheets. An entry on one, and what it does to the standings, commit together. */
export function createInPerson({ database: { prisma }, accounts, sheets, now }: TournamentsOptions, store: Store) {
  const { hosted } = sheets;
  const sheetHost: SheetHost = {
    async describe({ belongsTo: id, sheetId, caller }) {
      const state = found(await store.find(id), 'tournament');
      const { sitting, table } = found(findTable(state, sheetId), 'table');
      const texts = await readTexts(prisma, id);
      const entrants = await entrantsOf(id, state, texts, accounts);
      return {
        names: table.entrants.map((number) => entrants[number - 1]?.name ?? ''),
        place: {
          title: texts('TITLE') ?? '',
          path: `/tournaments/${id}/`,
          sitting: sitting.number,
          table: table.number,
        },
        rights: await rightsAt(store, prisma, state, sheetId, caller, now()),
      };
    },
    record: (tx, { belongsTo: id, sheetId, caller }, write) =>
      store.append(tx, id, caller?.id ?? null, async (state) => {
        const sheet = await write(await rightsAt(store, tx, state, sheetId, caller, now()));
        return scoreTable(state, sheetId, {
          scores: scoresOf(sheet),
          over: isOver(sheet),
          contested: contestedRounds(sheet).length > 0,
        });
      }),
    afterCommit: store.announce,
  };

  const reseated = (state: Stored, events: readonly StoredEvent[]) =>
    events.flatMap((event) =>
      event.type === 'TableReseated' ? (state.sittings[event.sitting - 1]?.tables[event.table - 1] ?? []) : [],
    );

  return {
    sheetHost,
    keyOf: hosted.keyOf,

    /** In the transaction that starts the sitting. */
    async openSheets(
      tx: Transaction,
      id: string,
      { settings: { rounds } }: Stored,
      { tables }: Sitting,
    ): Promise<void> {
      const rules = {
        rounds,
        endAtPoints: null,
        passing: 'LEFT',
        eightSeatDeck: 'WITHOUT_ONES',
        firstDealer: 1,
      } as const;
      for (const table of tables) await hosted.open(tx, table.id, id, { ...rules, seatCount: table.entrants.length });
    },

    async reseatSheets(tx: Transaction, state: Stored, events: readonly StoredEvent[]): Promise<void> {
      for (const table of reseated(state, events)) await hosted.reseat(tx, table.id, table.entrants.length);
    },

    announceReseated({ state, events }: { state: Stored; events: readonly StoredEvent[] }): void {
      for (const { id } of reseated(state, events)) hosted.announce(id);
    },
  };
}
