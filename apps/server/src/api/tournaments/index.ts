import { createTournaments, type Tournaments } from '@papayoo/tournaments';
import { defineCapability } from '../../capability';
import { EntrantResolver } from './entrants';
import { previewTournament } from './preview';
import { SittingResolver } from './sittings';
import { TableGameResolver } from './table-game';
import { TABLES } from './tables';
import { TournamentResolver } from './tournament';

declare module '../../capability' {
  interface CapabilityServices {
    readonly tournaments: Tournaments;
  }
}

export const tournaments = defineCapability({
  name: 'tournaments',
  needs: ['sheets'],
  resolvers: [TableGameResolver, TournamentResolver, EntrantResolver, SittingResolver],
  tables: TABLES,
  limits: ['newTournaments', 'tournamentCommands', 'seatings', 'penaltyReason'],

  start: createTournaments,
  hears: ({ follower, erase, withdrawEverywhere }) => ({
    results: [follower],
    erasure: erase,
    suspension: withdrawEverywhere,
  }),
  answers: (service) => ({
    dealSources: service.dealSources,
    organisers: service.organisers,
    previews: { tournaments: previewTournament(service) },
  }),
  connect: ({ sheetHost }, { sheets }) => sheets.setHost(sheetHost),
  jobs: ({ opening }) => [opening],

  restore: ({ endOpening }) => endOpening(),
  rebuild: (service) => service.rebuild(),
  async audit(service, { fault }) {
    const count = await service.audit(fault);
    return count === 0 ? null : `Read ${count} ${count === 1 ? 'tournament' : 'tournaments'}.`;
  },
});
