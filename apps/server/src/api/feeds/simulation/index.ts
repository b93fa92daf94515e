import { type Part, playersOf, tablesThatAre } from '../../../simulation';

export const part: Part = {
  actions: {},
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
