import type { Caller, Transaction } from '@papayoo/accounts';
import type { Live } from '@papayoo/games';
import { cleanListedName, type World } from '@papayoo/guard';
import { type Database, type Row, unlessDamaged } from '@papayoo/store';
import { createBackups } from './backups';
import type { Rights, SheetHost } from './host';
import {
  checkSetup,
  seatsAfter,
  type Sheet,
  type SheetEnd,
  type SheetEntry,
  type SheetEvent,
  type SheetRole,
  type SheetSetup,
} from '@papayoo/sheets/rules';
import {
  accepted,
  cancellationOf,
  checkWriter,
  forbidden,
  type LineRequest,
  roundOf,
  type RoundRequest,
} from './entries';
import { existing, foldEvent, refusedFor, sheetStream } from './stream';
import { roleOf, type SheetView, viewOf } from './view';

interface SheetsOptions extends World {
  readonly database: Database;
  readonly games: { readonly live: Live };
}

export interface SheetVisit {
  readonly sheetId: string;
  readonly caller: Caller | null;
  readonly key: string | null;
}

/** Runs in the transaction that changes a sheet. */
export type SheetListener = (tx: Transaction, id: string, sheet: Sheet) => Promise<unknown>;

export type Sheets = ReturnType<typeof createSheets>;

/** A blank name erases that seat's. */
const cleanNames = (names: readonly string[]) =>
  names.map((name, index) => (name.trim() === '' ? '' : cleanListedName(name, index)));

export function createSheets({ database, games: { live }, now, random }: SheetsOptions) {
  const { prisma, wakeups } = database;
  let host: SheetHost | undefined;

  const rowOf = (id: string) => prisma.sheet.findUnique({ where: { id } });
  const announce = (id: string) => wakeups.send(sheetStream.topic, id);
  const listeners: SheetListener[] = [];
  async function tell(tx: Transaction, id: string, sheet: Sheet | null): Promise<void> {
    for (const listener of listeners) await listener(tx, id, existing(sheet));
  }
  const append = (
    tx: Transaction,
    id: string,
    authorId: string | null,
    decide: (sheet: Sheet | null) => SheetEvent[],
  ) => sheetStream.append(tx, id, { authorId, now, decide, effects: (_tx, sheet) => tell(tx, id, sheet) });

  async function find({ sheetId, caller, key }: SheetVisit): Promise<SheetView | null> {
    const row = await rowOf(sheetId);
    if (!row) return null;
    const events = await sheetStream.eventsOf(prisma, sheetId);
    const sheet = existing(events.reduce<Sheet | null>(foldEvent, null));
    const hosted =
      row.belongsTo === null
        ? null
        : await unlessDamaged(existing(host ?? null).describe({ belongsTo: row.belongsTo, sheetId, caller }));
    // If its host is damaged, its points can still be read.
    const role = row.belongsTo !== null && !hosted ? 'READER' : roleOf(row, hosted?.rights ?? null, key);
    return viewOf(row, sheet, events, { names: hosted?.names ?? row.names, place: hosted?.place ?? null, role });
  }

  const read = async (visit: SheetVisit) => existing(await find(visit));

  async function write(
    visit: SheetVisit,
    entryId: string,
    entryFor: (sheet: Sheet, role: SheetRole, row: Row.Sheet) => SheetEntry,
  ) {
    const { sheetId, caller } = visit;
    const row = existing(await rowOf(sheetId));
    const { belongsTo } = row;
    await prisma.$transaction((tx) => {
      async function writeWith(rights: Rights | null): Promise<Sheet> {
        const role = roleOf(row, rights, visit.key);
        function decide(stored: Sheet | null): SheetEntry[] {
          const sheet = existing(stored);
          // An entry that got through before the sheet was closed must not look refused when it is sent again.
          if (rights?.closed && role === 'READER' && sheet.entries.some(({ id }) => id === entryId)) return [];
          checkWriter(role, rights);
          return accepted(sheet, entryFor(sheet, role, row));
        }
        return existing((await append(tx, sheetId, caller?.id ?? null, decide)).state);
      }
      return belongsTo === null
        ? writeWith(null)
        : existing(host ?? null).record(tx, { belongsTo, sheetId, caller }, writeWith);
    });
    announce(sheetId);
    if (belongsTo !== null) host?.afterCommit(belongsTo);
    return read(visit);
  }

  const backups = createBackups({ database, now, random });

  return {
    find,
    backups,
    follow: (visit: SheetVisit) =>
      live.changes({ topic: sheetStream.topic, key: visit.sheetId, read: () => read(visit) }),

    /** Puts a sheet on the server. If it is there already, nothing changes. */
    async share(visit: SheetVisit, setup: SheetSetup, typedNames: readonly string[]): Promise<SheetView> {
      const refusal = checkSetup(setup);
      if (refusal) throw refusedFor(refusal);
      const data = { id: visit.sheetId, names: cleanNames(typedNames), namedBy: visit.caller?.id ?? null };
      await sheetStream.execute(database, data.id, {
        authorId: data.namedBy,
        now,
        decide: (sheet) => (sheet ? [] : [{ type: 'SheetOpened', setup }]),
        effects: (tx, sheet) => tx.sheet.create({ data }).then(() => tell(tx, data.id, sheet)),
      });
      return read(visit);
    },

    recordRound: (visit: SheetVisit, request: RoundRequest) =>
      write(visit, request.id, (sheet, role) => roundOf(sheet, role, request)),

    cancelRound: (visit: SheetVisit, request: LineRequest) =>
      write(visit, request.id, (sheet, role) => cancellationOf(sheet, role, request)),

    changeEnd: (visit: SheetVisit, id: string, end: SheetEnd) =>
      write(visit, id, (_sheet, role, { belongsTo }) => {
        if (belongsTo !== null && role !== 'ORGANISER')
          throw forbidden('Only the organiser changes when this game ends.');
        return { type: 'EndChanged', id, ...end };
      }),

    async rename(visit: SheetVisit, typedNames: readonly string[]): Promise<SheetView> {
      const { place, seatCount, names: before } = await read(visit);
      if (place) throw forbidden("This sheet's names are those of its tournament.");
      if (typedNames.length !== seatCount) {
        throw refusedFor({
          reason: 'WRONG_SEAT_COUNT',
          message: `This sheet has ${seatCount} seats. Send as many names.`,
        });
      }
      const data = { names: cleanNames(typedNames), namedBy: visit.caller?.id ?? null };
      await sheetStream.execute(database, visit.sheetId, {
        authorId: data.namedBy,
        now,
        decide: () => (data.names.every((name, index) => name === before[index]) ? [] : [{ type: 'NamesChanged' }]),
        effects: (tx) => tx.sheet.update({ where: { id: visit.sheetId }, data }),
      });
      return read(visit);
    },

    /** Null for a sheet that is not on the server. */
    stateOf: (db: Transaction, id: string) => sheetStream.read(db, id),

    onChange(listener: SheetListener): void {
      listeners.push(listener);
    },

    setHost(given: SheetHost): void {
      host = given;
    },

    /** What a host may do inside its own transaction. It calls `announce` after the commit. */
    hosted: {
      announce,
      async open(tx: Transaction, id: string, belongsTo: string, setup: SheetSetup): Promise<void> {
        await append(tx, id, null, () => [{ type: 'SheetOpened', setup }]);
        await tx.sheet.create({ data: { id, names: [], belongsTo, key: random.id() } });
      },
      /** `seated` are columns. A number that the sheet does not have yet adds one. */
      reseat: (tx: Transaction, id: string, seated: readonly number[]) =>
        append(tx, id, null, (sheet) => [{ type: 'SeatsChanged', ...seatsAfter(existing(sheet), seated) }]),
      keyOf: async (id: string) => (await rowOf(id))?.key ?? null,
    },

    async erase(tx: Transaction, playerId: string): Promise<void> {
      await backups.eraseAll(tx, playerId);
      await tx.sheet.updateMany({ where: { namedBy: playerId }, data: { names: [], namedBy: null } });
    },
    /** `column` is from 1. */
    eraseName: (tx: Transaction, id: string, column: number): Promise<unknown> =>
      tx.$executeRaw`UPDATE sheets SET names[${column}::int] = '' WHERE id = ${id} AND cardinality(names) >= ${column}::int`,
    /** A sheet has no read model, so this only finds which are sound. */
    rebuild: () => sheetStream.rebuild(database),
    audit: (fault: (id: string, message: string) => void) => sheetStream.audit(database, fault),
  };
}
