import type { Caller, Transaction } from '@papayoo/accounts';
import { damagedAmong } from '@papayoo/store';
import { type PlayedTable, playedTablesOf } from './rules/played-tables';
import { type Standing, standingsOf } from './rules/standings';
import { allSittings, type Entrant, type Tournament } from './rules/tournament';
import type { Store, TournamentsOptions } from './store';
import { statusOf, type TournamentStatus } from './view';

/** What a season needs of a tournament. */
export interface Evening {
  readonly id: string;
  readonly seasonId: string | null;
  readonly status: TournamentStatus;
  readonly inPerson: boolean;
  readonly createdAt: Date;
  /** When its first sitting started. Until then, when it was created. */
  readonly playedAt: Date;
  readonly entrants: readonly Entrant[];
  readonly standings: readonly Standing[];
  readonly tables: readonly PlayedTable[];
  readonly gameIds: readonly string[];
}

/** Some of them may be about to be made. */
export const gameIdsOf = (state: Tournament): string[] =>
  state.settings.inPerson ? [] : allSittings(state).flatMap(({ tables }) => tables.map(({ id }) => id));

interface TypedName {
  readonly number: number;
  readonly text: string;
  readonly authorId: string;
  /** Its author once was that entrant, so it is their own name. */
  readonly isOwn: boolean;
}

/** Tournaments as whatever keeps seasons reads them. Only `read` folds a stream. */
export function createEvenings({ database: { prisma }, now }: TournamentsOptions, store: Store) {
  return {
    async read(id: string): Promise<Evening | null> {
      const state = await store.find(id);
      if (!state) return null;
      return {
        id,
        seasonId: state.seasonId,
        status: statusOf(state),
        inPerson: state.settings.inPerson,
        createdAt: new Date(state.createdAt),
        playedAt: new Date(state.startedAt ?? state.createdAt),
        entrants: state.entrants.filter(({ deleted }) => !deleted),
        standings: standingsOf(state),
        tables: playedTablesOf(state),
        gameIds: gameIdsOf(state),
      };
    },

    /** Each entrant's name, and who typed it. With no author, the name is that of the account. */
    async peopleIn(db: Transaction, { id, entrants, inPerson }: Evening) {
      const rows = await db.$queryRaw<TypedName[]>`
        SELECT number, text, author_id AS "authorId", (author_id, number::text) IN (
            SELECT data ->> 'playerId', data ->> 'entrant' FROM tournament_events
            WHERE tournament_id = ${id} AND type = 'EntrantAdded' AND data ->> 'playerId' IS NOT NULL) AS "isOwn"
        FROM tournament_texts WHERE tournament_id = ${id} AND kind = 'ENTRANT'`;
      const typed = new Map(rows.map((row) => [row.number, row]));
      const where = { id: { in: entrants.flatMap(({ playerId }) => playerId ?? []) }, erasedAt: null };
      const players = await db.player.findMany({ where, select: { id: true, name: true } });
      const names = new Map(players.map((player) => [player.id, player.name]));
      return entrants.map(({ number: place, playerId }) => {
        const text = typed.get(place);
        const online = !inPerson;
        if (text?.isOwn) return { place, online, name: text.text, playerId: text.authorId, authorId: null };
        const name = text?.text ?? names.get(playerId ?? '') ?? '';
        return { place, online, name, playerId, authorId: text?.authorId ?? null };
      });
    },

    /** Oldest first. One is `damaged` once any reading of it has found it so. */
    async inSeason(seasonId: string) {
      const rows = await prisma.tournament.findMany({
        where: { seasonId },
        orderBy: [{ createdAt: 'asc' }, { id: 'asc' }],
      });
      const damaged = await damagedAmong(
        prisma,
        'tournament',
        rows.map(({ id }) => id),
      );
      return rows.map(({ id, createdAt }) => ({ id, createdAt, damaged: damaged.has(id) }));
    },

    async titlesOf(ids: readonly string[]): Promise<Map<string, string>> {
      const rows = await prisma.tournamentText.findMany({ where: { tournamentId: { in: [...ids] }, kind: 'TITLE' } });
      return new Map(rows.map(({ tournamentId, text }) => [tournamentId, text]));
    },

    mayRun: (seasonId: string, caller: Caller | null) =>
      store.organises(prisma, { seasonId, organiser: '' }, caller, now()),
  };
}
