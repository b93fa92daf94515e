import { defineStream, type StreamStamp } from '@papayoo/store';
import { evolveTournament } from './rules/evolve';
import type { Tournament, TournamentEvent } from './rules/tournament';

/** The topic of the wake-up that a tournament has changed. Its key is the id. */
export const TOURNAMENT_GREW = 'tournament';

export type StoredEvent = TournamentEvent & StreamStamp;
export type Stored = Tournament & {
  readonly seq: number;
  readonly createdAt: number;
  /** When its first sitting started. */ readonly startedAt: number | null;
};

export const tournamentStream = defineStream<Stored | null, StoredEvent>({
  table: 'tournament_events',
  idColumn: 'tournament_id',
  topic: TOURNAMENT_GREW,
  initial: null,
  evolve(before, event) {
    const state = evolveTournament(before, event);
    const startedAt = before?.startedAt ?? (event.type === 'SittingStarted' ? event.at : null);
    return state && { ...state, seq: event.seq, createdAt: before?.createdAt ?? event.at, startedAt };
  },
  versions: {
    TournamentCreated: 1,
    PlanChanged: 1,
    SeasonChosen: 1,
    NameChanged: 1,
    EntrantAdded: 1,
    EntrantClaimed: 1,
    EntrantDeleted: 1,
    AttendanceChanged: 1,
    SeatingDrawn: 1,
    EntrantsSwapped: 1,
    SittingStarted: 1,
    TablesOpened: 1,
    TableReseated: 2,
    SittingReseated: 1,
    PlacesExchanged: 1,
    TableOrdered: 1,
    StandInOrdered: 1,
    TableScored: 1,
    SittingEnded: 1,
    SittingReopened: 1,
    SittingCancelled: 1,
    SittingRestored: 1,
    StandingsMadeFinal: 1,
    PenaltyGiven: 1,
    PenaltyLifted: 1,
  },
  // In version 1 a table was reseated only while its sheet was blank, and its columns were numbered afresh.
  upgrade: (_type, _version, data) => ({ ...data, columns: (data as { entrants: number[] }).entrants }),

  async project(tx, id, state) {
    if (!state) return;
    const row = {
      seasonId: state.seasonId,
      createdAt: new Date(state.createdAt),
      opening: state.sittings.some(({ opened }) => !opened),
    };
    await tx.tournament.upsert({ where: { id }, create: { id, ...row }, update: row });
    const players = [state.organiser, ...state.entrants.flatMap(({ playerId }) => playerId ?? [])];
    await tx.tournamentPlayer.deleteMany({ where: { tournamentId: id, playerId: { notIn: players } } });
    await tx.tournamentPlayer.createMany({
      data: players.map((playerId) => ({ tournamentId: id, playerId })),
      skipDuplicates: true,
    });
  },
});
