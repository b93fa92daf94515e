import { type Part, playersOf, tablesThatAre } from '../../../simulation';
import { checkAllEvents, readSome, startAgainIfLost } from './all-events';

export const part: Part = {
  actions: { 'read some of the feed': [3, readSome] },
  laws: [checkAllEvents],
  restored: startAgainIfLost,
  feeds: (sim) => [
    { field: 'myNews', args: {} },
    { field: 'lobby', args: {} },
    ...tablesThatAre(sim, 'OPEN', 'RUNNING').flatMap((game) =>
      ['companyChanged', 'invitationsChanged'].map((field) => ({
        field,
        args: { gameId: game.id },
        by: playersOf(sim, game)[0] ?? null,
      })),
    ),
  ],
};
