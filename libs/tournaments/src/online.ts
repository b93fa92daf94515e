import type { Transaction } from '@papayoo/accounts';
import { type Direction, isAttending, isRunning, waitingFor } from '@papayoo/engine';
import type { DealSource, GameResult } from '@papayoo/games';
import { Refused } from '@papayoo/guard';
import { commitmentOf } from '@papayoo/proof';
import type { Job } from '@papayoo/store';
import { tableResultOf } from './game-result';
import { bad, found, notNow } from './rules/refusals';
import { scoreTable } from './rules/sittings';
import { runningSitting } from './rules/tables';
import type { Sitting, Table, TableOrder, TournamentEvent } from './rules/tournament';
import type { Command, Store, TournamentsOptions } from './store';
import type { Stored } from './stream';

const KIND = 'tournament';

/** What anyone at the door of the room could tell of a table. */
export interface TableProgress {
  readonly round: number;
  readonly rounds: number;
  readonly paused: boolean;
  readonly waitingFor: readonly number[];
  readonly standIns: readonly number[];
}

const DIRECTIONS: Readonly<Record<TableOrder, readonly Direction[]>> = {
  PAUSE: [{ type: 'Pause' }],
  RESUME: [{ type: 'Unpause' }],
  // A paused table would never reach the end of its round.
  END_AFTER_ROUND: [{ type: 'EndAfterRound' }, { type: 'Unpause' }],
};

/** A tournament's games: making them, directing them, and hearing how they ended. */
export function createOnline({ database: { prisma }, games, results, random }: TournamentsOptions, store: Store) {
  const dealsOf = (setId: string) => prisma.tournamentDeals.findUnique({ where: { setId } });

  const dealSource: DealSource = {
    secretOf: async (setId) => (await dealsOf(setId))?.secret ?? null,
    async accessFor(setId) {
      const deals = await dealsOf(setId);
      const state = deals && (await store.find(deals.tournamentId));
      return state?.sittings.some(({ ended, tables }) => ended && tables.some((table) => table.setId === setId))
        ? 'RELEASED'
        : 'CLOSED';
    },
  };

  async function arrange(id: string, { settings, entrants }: Stored, { id: gameId, entrants: seated, setId }: Table) {
    const deals = setId === null ? null : found(await dealsOf(setId), 'set of deals');
    await games.arrange({
      id: gameId,
      options: { rounds: settings.rounds, turnSeconds: settings.turnSeconds, visibility: 'UNLISTED' },
      seats: seated.map((number) => ({ playerId: found(entrants[number - 1]?.playerId, 'player') })),
      entropySeconds: settings.arrivalSeconds,
      ifAbsent: 'STAND_IN',
      belongsTo: { kind: KIND, id },
      ...(deals && { deals: { setId: deals.setId, commitment: commitmentOf(deals.secret), first: 1 } }),
    });
  }

  /** The games' ids were stored with the sitting, so any server may do this, at once or after a crash, and none is doubled. */
  async function openTables(id: string): Promise<void> {
    const state = found(await store.find(id), 'tournament');
    for (const { number, tables } of state.sittings.filter(({ opened }) => !opened)) {
      for (const table of tables) await arrange(id, state, table);
      await prisma.$transaction((tx) =>
        store.append(tx, id, null, ({ sittings }) =>
          sittings[number - 1]?.opened ? [] : [{ type: 'TablesOpened', sitting: number }],
        ),
      );
      store.announce(id);
    }
  }

  const opening: Job = {
    name: 'tournament-tables',
    everyMs: 3000,
    async run() {
      const owed = await prisma.tournament.findMany({ where: { opening: true } });
      // One that fails must not keep the others waiting.
      for (const outcome of await Promise.allSettled(owed.map(({ id }) => openTables(id)))) {
        if (outcome.status === 'rejected') throw outcome.reason;
      }
    },
  };

  const tournamentOf = ({ setup }: GameResult) => setup.belongsTo?.id ?? '';
  const scoring = results.follow({
    name: 'tournament-results',
    wants: ({ belongsTo }) => belongsTo?.kind === KIND,
    async apply(tx, ended) {
      for (const result of ended.toSorted((a, b) => tournamentOf(a).localeCompare(tournamentOf(b)))) {
        await store.append(tx, tournamentOf(result), null, (state) =>
          scoreTable(state, result.gameId, tableResultOf(result)),
        );
      }
    },
    afterCommit: (ended) => new Set(ended.map(tournamentOf)).forEach(store.announce),
  });

  async function progressOf(gameId: string): Promise<TableProgress | null> {
    const state = (await games.logOf(gameId))?.state;
    if (!state || !isRunning(state)) return null;
    const standIns = state.seats.filter((seat) => !isAttending(seat)).map(({ number }) => number);
    return {
      round: state.round,
      rounds: state.setup.rounds,
      paused: state.paused,
      waitingFor: waitingFor(state),
      standIns,
    };
  }

  /** The order is recorded before it is given, so that no game is directed off the record. */
  async function direct(
    command: Command,
    request: unknown,
    plan: (sitting: Sitting) => [Table, TournamentEvent, readonly Direction[]],
  ) {
    const seen = found(await store.find(command.tournamentId), 'tournament');
    if (seen.settings.inPerson) throw bad('That is for play online. In person, change the end of the table’s sheet.');
    const [table, event, directions] = plan(runningSitting(seen));
    const playing = await progressOf(table.id);
    const { events } = await store.asOrganiser(command, request, () => {
      if (!playing) throw notNow('TABLE_NOT_PLAYING', `Table ${table.number} is not playing.`);
      return [event];
    });
    for (const direction of events.length > 0 ? directions : []) {
      await games.direct(table.id, direction).catch((error: unknown) => {
        // It is so already, or the game has just ended.
        if (!(error instanceof Refused && error.code === 'WRONG_PHASE')) throw error;
      });
    }
  }

  return {
    openTables,
    progressOf,
    opening,
    follower: scoring,
    dealSources: { [KIND]: dealSource },

    /** In the transaction that starts the sitting. */
    drawDeals(tx: Transaction, tournamentId: string, { tables }: Sitting): Promise<unknown> {
      const sets = [...new Set(tables.flatMap(({ setId }) => setId ?? []))];
      return tx.tournamentDeals.createMany({
        data: sets.map((setId) => ({ setId, tournamentId, secret: random.hex(32) })),
      });
    },

    orderTable: (command: Command, table: number, order: TableOrder) =>
      direct(command, ['order', table, order], ({ number: sitting, tables }) => [
        found(tables[table - 1], 'table'),
        { type: 'TableOrdered', sitting, table, order },
        DIRECTIONS[order],
      ]),

    seatStandIn: (command: Command, entrant: number) =>
      direct(command, ['standIn', entrant], ({ number: sitting, tables }) => {
        const table = found(
          tables.find(({ entrants }) => entrants.includes(entrant)),
          'seated entrant',
        );
        const seat = table.entrants.indexOf(entrant) + 1;
        return [
          table,
          { type: 'StandInOrdered', sitting, table: table.number, entrant },
          [{ type: 'SeatStandIn', seat }],
        ];
      }),

    replayResults: () => scoring.replay(),
  };
}
