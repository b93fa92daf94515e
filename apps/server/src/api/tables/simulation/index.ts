import { type Part, playersOf, tablesThatAre } from '../../../simulation';
import { AT_THE_TABLE } from './at-the-table';
import { GATHERING } from './gathering';
import { hoardTables } from './open-games';
import { checkNobodyGoneIsAwaited, checkPromisedMayWatch, LATECOMERS } from './latecomers';
import { leaveKeptTables, SLOW, SLOW_LAWS } from './slow';

export const part: Part = {
  actions: { ...GATHERING, ...AT_THE_TABLE, ...LATECOMERS, ...SLOW, 'hoard tables': [0.06, hoardTables] },
  laws: [checkNobodyGoneIsAwaited, checkPromisedMayWatch, ...SLOW_LAWS],
  end: leaveKeptTables,
  readings: (sim) =>
    tablesThatAre(sim, 'RUNNING').flatMap((game) =>
      ['chat', 'hint'].map((field) => ({ field, args: { gameId: game.id }, by: playersOf(sim, game)[0] ?? null })),
    ),
  // A refused move is noted for the audit screen.
  writtenRegardless: ['game_activity'],
  renewing: ['renewInviteCode'],
};
