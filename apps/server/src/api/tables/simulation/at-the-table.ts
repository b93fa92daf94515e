import {
  type Action,
  type LoggedGame,
  MINUTE_MS,
  mostly,
  needed,
  personWith,
  playersOf,
  type Sim,
  tablesThatAre,
  wordsOf,
} from '../../../simulation';

const running = (sim: Sim, wanted: (game: LoggedGame) => boolean = () => true) =>
  sim.draw.pick(tablesThatAre(sim, 'RUNNING').filter(wanted));

const atTable = (mutation: string, wanted?: (game: LoggedGame) => boolean) => (sim: Sim) => {
  const game = running(sim, wanted);
  return sim.send(mostly(sim, playersOf(sim, game)), mutation, { gameId: game.id });
};

const peopleAt = ({ seats }: LoggedGame) => seats.filter(({ isBot }) => !isBot);

function leave(sim: Sim) {
  const game = sim.draw.pick(tablesThatAre(sim, 'OPEN', 'RUNNING'));
  return sim.send(mostly(sim, playersOf(sim, game)), 'leaveGame', { gameId: game.id });
}

function reclaim(sim: Sim) {
  const game = running(sim, ({ seats }) => seats.some(({ away }) => away));
  const { playerId } = sim.draw.pick(game.seats.filter(({ away }) => away));
  return sim.send(needed(personWith(sim, playerId)), 'reclaimSeat', { gameId: game.id });
}

async function replaceAbsent(sim: Sim): Promise<void> {
  const game = running(sim, (each) => peopleAt(each).length > 1);
  await sim.wait(2 * MINUTE_MS + 1000);
  const seat = game.passing[0] ?? game.turn;
  const others = playersOf(sim, game).filter(({ id }) => id !== game.seats[seat - 1]?.playerId);
  await sim.send(mostly(sim, others), 'replaceAbsentPlayer', { gameId: game.id, seat });
}

async function vote(sim: Sim): Promise<void> {
  const game = running(sim);
  const proposal = sim.draw.pick(['PAUSE', 'END_AFTER_ROUND']);
  for (const player of playersOf(sim, game)) {
    await sim.send(player, 'vote', { gameId: game.id, proposal, agree: sim.draw.chance(0.85) });
  }
}

function chat(sim: Sim) {
  const game = sim.draw.pick(tablesThatAre(sim, 'OPEN', 'RUNNING', 'FINISHED').slice(-10));
  const player = mostly(sim, playersOf(sim, game));
  return sim.send(player, 'sendChat', { gameId: game.id, text: wordsOf(sim, player) });
}

export const AT_THE_TABLE: Readonly<Record<string, Action>> = {
  leaveGame: [1.2, leave],
  quitGame: [0.4, atTable('quitGame', (game) => peopleAt(game).length === 1)],
  reclaimSeat: [2, reclaim],
  replaceAbsentPlayer: [0.3, replaceAbsent],
  vote: [1.2, vote],
  putTableAside: [
    0.4,
    atTable('putTableAside', (game) => game.setup.visibility !== 'PUBLIC' && peopleAt(game).length > 1),
  ],
  resumeGame: [3, atTable('resumeGame', ({ paused }) => paused)],
  sendChat: [3, chat],
};
