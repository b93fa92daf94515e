import {
  finishedGames,
  isSealed,
  type LoggedGame,
  type Part,
  present,
  resultOf,
  seatIn,
  type Sim,
} from '../../../simulation';

interface Figures {
  readonly games: number;
  readonly wins: number;
  readonly points: number;
}

const counts = ({ setup, seatCount }: LoggedGame) =>
  ['SECRET', 'SET'].includes(setup.deals.from) && !(seatCount === 8 && setup.eightSeatDeck === 'WITHOUT_SEVENS');

async function checkProfile(sim: Sim, playerId: string): Promise<void> {
  const own = finishedGames(sim).filter((game) => counts(game) && seatIn(game, playerId));
  const sealed = own.filter((game) => isSealed(sim, game));
  if (own.some((game) => seatIn(game, playerId)?.since !== 1)) return;

  const seats = own
    .filter((game) => !sealed.includes(game))
    .map((game) => resultOf(sim, game))
    .flatMap(({ voided, seats: all }) => (voided ? [] : all.filter((seat) => seat.playerId === playerId)));
  const selection = 'statistics { games wins points } leftGames { games wins points }';
  const profile = await sim.ask<Record<string, Figures>>(null, 'profile', { playerId }, selection);
  const sum = (name: keyof Figures) => Object.values(profile ?? {}).reduce((total, each) => total + each[name], 0);
  const shown = { games: sum('games'), wins: sum('wins'), points: sum('points') };
  const counted = {
    games: seats.length,
    wins: seats.filter(({ won }) => won).length,
    points: seats.reduce((total, seat) => total + seat.total, 0),
  };
  if (sealed.length > 0)
    sim.check('secrets', 'a profile leaves out deals that others can still play', shown, counted, playerId);
  else sim.check('results', 'a profile counts its games as ruled', shown, counted, playerId);
}

export const part: Part = {
  actions: {},
  laws: [
    async (sim) => {
      for (const { id } of sim.draw.shuffled(present(sim)).slice(0, 4)) await checkProfile(sim, id);
    },
  ],
  readings: (sim) => present(sim).map(({ id }) => ({ field: 'profile', args: { playerId: id } })),
};
