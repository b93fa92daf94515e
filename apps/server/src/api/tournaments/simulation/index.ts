import { admins, damaged, isUnfinished, type Part, resultOf, type Sim } from '../../../simulation';
import { ENTRANTS } from './entrants';
import { evenings, inPerson, look, online, organisersOf } from './evening';
import { SITTINGS } from './sittings';
import { checkPoints, SLIPS } from './slips';

async function checkTables(sim: Sim): Promise<void> {
  for (const evening of evenings(sim).filter(online).slice(-2)) {
    for (const { ended, tables } of (await look(sim, evening))?.sittings ?? []) {
      const games = sim.games.filter(({ id }) => tables.some(({ gameId }) => gameId === id));
      sim.check('ending', 'a sitting ends with its last game', ended, !games.some(isUnfinished), evening.id);
      for (const game of games) {
        const table = tables.find(({ gameId }) => gameId === game.id);
        if (!ended && game.setup.deals.setId) {
          sim.check('secrets', "a sitting on the same deals shows no table's points", table?.totals, null, game.id);
        } else if (game.status === 'FINISHED') {
          const { voided, seats } = resultOf(sim, game);
          sim.check('results', 'a table is voided when its game is', table?.voided, voided, game.id);
          const totals = seats.map(({ total }) => total);
          if (!voided) sim.check('results', "a table has its game's points as ruled", table?.totals, totals, game.id);
        }
      }
    }
  }
}

export const part: Part = {
  actions: { ...ENTRANTS, ...SITTINGS, ...SLIPS },
  laws: [checkTables, checkPoints],
  readings: (sim) => [
    ...evenings(sim).map((each) => ({
      field: 'tournament',
      args: { id: each.id },
      by: organisersOf(sim, each)[0] ?? null,
    })),
    ...evenings(sim).map(({ id }) => ({ field: 'readNameList', args: { tournamentId: id, text: 'Nom\nLéa\nléa' } })),
  ],
  feeds: (sim) => evenings(sim).map(({ id }) => ({ field: 'tournamentChanged', args: { id } })),
  streams: { tournament_events: 'tournament_id' },

  async end(sim) {
    for (const evening of evenings(sim).filter(online)) {
      const running = (await look(sim, evening))?.sittings.find(({ ended }) => !ended);
      const table = running?.tables.find(({ gameId }) => gameId !== null && gameId === damaged(sim).id)?.number;
      for (const by of table ? [...organisersOf(sim, evening), ...admins(sim)] : []) {
        if (await sim.send(by, 'orderTable', { tournamentId: evening.id, table, order: 'SET_ASIDE' })) break;
      }
    }
    for (const evening of evenings(sim).filter(inPerson)) {
      const number = (await look(sim, evening))?.sittings.find(({ ended }) => !ended)?.number;
      for (const by of number ? [...organisersOf(sim, evening), ...admins(sim)] : []) {
        if (await sim.send(by, 'endSitting', { tournamentId: evening.id, number })) break;
      }
    }
  },

  async ended(sim) {
    for (const evening of evenings(sim).filter(({ id }) => id !== damaged(sim).id)) {
      const running = (await look(sim, evening))?.sittings.filter(({ ended }) => !ended).length;
      const law = damaged(sim).id === null ? 'ending' : 'damage';
      const claim = `every sitting ${evening.inPerson ? 'in person' : 'online'} can be brought to an end`;
      sim.check(law, claim, running, 0, evening);
    }
  },
};
