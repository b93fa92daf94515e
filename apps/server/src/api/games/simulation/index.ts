import {
  damaged,
  finishedGames,
  gamesToCheck,
  isKept,
  isSealed,
  isUnfinished,
  mostly,
  type Part,
  playersOf,
  playOn,
  present,
  resultOf,
  seatIn,
  type Sim,
  tablesThatAre,
  totalOf,
} from '../../../simulation';

const CARDS = ['S7', 'H1', 'D10', 'C4', 'P1', 'P20'];

async function playAnyCard(sim: Sim): Promise<void> {
  const game = sim.draw.pick(tablesThatAre(sim, 'RUNNING'));
  const player = mostly(sim, playersOf(sim, game));
  const [card, seat, turn] = [sim.draw.pick(CARDS), seatIn(game, player.id), game.turn];
  const couldPlay = seat?.number === turn && seat.hand.includes(card);
  const played = await sim.send(player, 'playCard', { input: { gameId: game.id, card } });
  sim.check('errors', 'a card is played only from the hand of the seat on turn', played !== null && !couldPlay, false);
}

/** Somebody looks for the cards of a game under way, or of another on the same deals. */
async function peek(sim: Sim): Promise<void> {
  const game = sim.draw.pick(sim.games.filter((each) => each.status === 'RUNNING' || isSealed(sim, each)));
  const seat = sim.draw.between(1, game.seatCount);
  const selection = sim.draw.pick([
    'state { seats { hand passed received } }',
    `state(at: ${sim.draw.between(1, game.seq)}, asSeat: ${seat}) { legalCards seats { hand } }`,
    'events { ... on CardsDealt { hands { cards } } ... on CardPlayed { card } }',
    'roundFacts { seats { dealt } } record evidence',
  ]);
  for (const reader of [null, ...sim.draw.shuffled(present(sim)).slice(0, 3)]) {
    await sim.ask(reader, 'game', { id: game.id }, selection);
  }
}

async function checkStandings(sim: Sim): Promise<void> {
  for (const game of gamesToCheck(sim)) {
    const [reader] = playersOf(sim, game);
    const shown =
      reader &&
      (await sim.ask<{ standings: { seat: number }[] }>(reader, 'game', { id: game.id }, 'standings { seat total }'));
    const played = game.seats.map(({ number }) => ({ seat: number, total: totalOf(game, number) }));
    const bySeat = shown?.standings.toSorted((a, b) => a.seat - b.seat);
    if (bySeat) sim.check('results', "a game's standings are its points as played", bySeat, played, game.id);
  }
}

async function checkGamesWon(sim: Sim): Promise<void> {
  const player = sim.draw.pick(present(sim));
  const args = { filter: { mine: true, outcome: 'WON', origin: 'PLAYED' }, first: 100 };
  const listed = await sim.ask<{ nodes: { id: string }[] }>(player, 'games', args, 'nodes { id }');
  const won = finishedGames(sim)
    .filter(({ setup }) => ['SECRET', 'SET'].includes(setup.deals.from))
    .filter((game) => resultOf(sim, game).seats.some((seat) => seat.playerId === player.id && seat.won));
  const ids = (games: readonly { id: string }[] = []) => games.map(({ id }) => id).sort();
  sim.check('results', 'the games listed as won are those won as ruled', ids(listed?.nodes), ids(won), player.name);
}

export const part: Part = {
  actions: {
    playCard: [14, (sim) => playOn(sim, sim.draw.pick(tablesThatAre(sim, 'RUNNING')), sim.draw.between(1, 6))],
    'play to the end': [2.5, (sim) => playOn(sim, sim.draw.pick(tablesThatAre(sim, 'RUNNING')))],
    'play any card': [2, playAnyCard],
    peek: [8, peek],
  },
  laws: [checkStandings, checkGamesWon],
  readings: (sim) =>
    sim.games.slice(-30).flatMap((game) => [
      { field: 'game', args: { id: game.id }, by: playersOf(sim, game)[0] ?? null },
      { field: 'games', args: { filter: { playerId: game.seats[0]?.playerId }, first: 5 } },
    ]),
  feeds: (sim) =>
    sim.games.slice(-10).map((game) => ({
      field: 'gameEvents',
      // The first deal is among the first dozen events.
      args: { gameId: game.id, after: Math.min(game.seq - 1, sim.draw.between(3, 12)) },
      by: playersOf(sim, game)[0] ?? null,
    })),
  streams: { game_events: 'game_id' },
  async ended(sim) {
    const listed = await sim.sql<{ id: string }>("SELECT id FROM games WHERE status IN ('OPEN', 'RUNNING')");
    // All who could have left these have done so. They wait a year for someone who is locked out.
    const excused = [damaged(sim).id, ...sim.games.filter(isKept).map(({ id }) => id)];
    const stuck = [...sim.games.filter(isUnfinished), ...listed].filter(({ id }) => !excused.includes(id));
    sim.check(
      'ending',
      'every game that is left alone comes to an end',
      stuck.map(({ id }) => id),
      [],
    );
  },
};
