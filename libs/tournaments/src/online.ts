import type { Transaction } from '@papayoo/accounts';
import type { Setup } from '@papayoo/engine';
import { DEALS_RELEASED, type DealSource } from '@papayoo/games';
import { commitmentOf } from '@papayoo/proof';
import { type Job, type Row, unlessDamaged } from '@papayoo/store';
import { tableResultOf } from './game-result';
import { found, unlessOutOfPhase } from './rules/refusals';
import { scoreTable, setTableAside } from './rules/sittings';
import { allSittings, type Sitting, type Table } from './rules/tournament';
import type { Store, TournamentsOptions } from './store';
import type { Stored } from './stream';

const KIND = 'tournament';

/** A tournament's games: making them, and hearing how they ended. */
export function createOnline(
  { database: { prisma, wakeups }, games, results, random }: TournamentsOptions,
  store: Store,
) {
  const dealsOf = (setId: string) => prisma.tournamentDeals.findUnique({ where: { setId } });

  /** For a damaged tournament, whose games must not stay closed for good. */
  const hasPlayedOut = async ({ tournamentId: id, setId }: Row.TournamentDeals) =>
    (await prisma.tournament.count({ where: { id, opening: false } })) > 0 &&
    !(await games.deals.isInPlay(setId, null));

  const dealSource: DealSource = {
    secretOf: async (setId) => (await dealsOf(setId))?.secret ?? null,
    async accessFor(setId) {
      const deals = await dealsOf(setId);
      if (!deals) return 'CLOSED';
      const state = await unlessDamaged(store.find(deals.tournamentId));
      if (!state) return (await hasPlayedOut(deals)) ? 'RELEASED' : 'CLOSED';
      const sitting = allSittings(state).find(({ tables }) => tables.some((table) => table.setId === setId));
      // A sitting that was cancelled half way never ends, but its games do.
      const isOver =
        sitting?.ended || (sitting && 'cancellation' in sitting && !(await games.deals.isInPlay(setId, null)));
      return isOver ? 'RELEASED' : 'CLOSED';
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
      for (const table of tables) await unlessDamaged(arrange(id, state, table));
      await prisma.$transaction((tx) =>
        store.append(tx, id, null, ({ sittings }) =>
          sittings[number - 1]?.opened ? [] : [{ type: 'TablesOpened', sitting: number }],
        ),
      );
      store.announce(id);
    }
  }

  /** After a table's result, which may have ended its sitting. */
  function announce(id: string): void {
    store.announce(id);
    wakeups.send(DEALS_RELEASED, id);
  }

  const opening: Job = {
    name: 'tournament-tables',
    everyMs: 3000,
    idleMs: 10_000,
    async run() {
      const owed = await prisma.tournament.findMany({ where: { opening: true } });
      // One that fails must not keep the others waiting.
      for (const outcome of await Promise.allSettled(owed.map(({ id }) => unlessDamaged(openTables(id))))) {
        if (outcome.status === 'rejected') throw outcome.reason;
      }
      return owed.length === 0 ? null : false;
    },
  };

  const tournamentOf = ({ belongsTo }: Pick<Setup, 'belongsTo'>) => belongsTo?.id ?? '';
  const scoring = results.follow({
    name: 'tournament-results',
    wants: ({ belongsTo }) => belongsTo?.kind === KIND,
    keepsDealsSecret: true,
    async apply(tx, ended) {
      for (const result of ended.toSorted((a, b) => tournamentOf(a.setup).localeCompare(tournamentOf(b.setup)))) {
        await store.append(tx, tournamentOf(result.setup), null, (state) =>
          scoreTable(state, result.gameId, tableResultOf(result)),
        );
      }
    },
    async lose(tx, lost) {
      for (const game of lost)
        await store.append(tx, tournamentOf(game), null, (state) => setTableAside(state, game.id));
    },
    afterCommit: (ended, lost) =>
      new Set([...ended.map(({ setup }) => setup), ...lost].map(tournamentOf)).forEach(announce),
  });

  return {
    openTables,
    opening,
    follower: scoring,
    dealSources: { [KIND]: dealSource },
    organisers: {
      /** A damaged tournament has no organiser, so that any of the staff can see to its games. */
      async [KIND](id: string, playerId: string): Promise<boolean> {
        const state = await unlessDamaged(store.find(id));
        return (
          !!state && [state.organiser, ...(await store.seasonOrganisers(prisma, state.seasonId))].includes(playerId)
        );
      },
    },

    /** In the transaction that starts the sitting. */
    drawDeals(tx: Transaction, tournamentId: string, { tables }: Sitting): Promise<unknown> {
      const sets = [...new Set(tables.flatMap(({ setId }) => setId ?? []))];
      return tx.tournamentDeals.createMany({
        data: sets.map((setId) => ({ setId, tournamentId, secret: random.hex(32) })),
      });
    },

    announce,

    /** Ends the games of cancelled sittings. If a crash prevents it, they play to their end and count for nothing. */
    async abandonCancelled(id: string, { cancelled }: Stored): Promise<void> {
      const unfinished = cancelled.flatMap(({ tables }) => tables.filter(({ result }) => !result.over));
      for (const table of unfinished) await games.abandon(table.id, 'BY_ADMIN').catch(unlessOutOfPhase);
      announce(id);
    },

    /** The deals of a sitting that was just starting are in the backup too, so its tables end with the others. */
    async endOpening(): Promise<void> {
      for (const { id } of await prisma.tournament.findMany({ where: { opening: true } })) {
        const tables = (await unlessDamaged(store.find(id)))?.sittings.at(-1)?.tables ?? [];
        await unlessDamaged(openTables(id));
        for (const game of await games.summaries(tables.map((table) => table.id))) {
          if (game.setId !== null && game.endedAt === null) await games.abandon(game.id, 'RESTORED');
        }
      }
    },

    replayResults: () => scoring.replay(),
  };
}
