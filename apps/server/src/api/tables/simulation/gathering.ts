import {
  type Action,
  type Arguments,
  hostsOf,
  type LoggedGame,
  mostly,
  needed,
  outsidersOf,
  people,
  type Person,
  personWith,
  playersOf,
  present,
  remembered,
  type Sim,
  tablesThatAre,
} from '../../../simulation';

const invitations = remembered<{ gameId: string; playerId: string }[]>('invitations', () => []);

const anyLobby = (sim: Sim) => sim.draw.pick(tablesThatAre(sim, 'OPEN'));
const entropy = (sim: Sim) => `entropy ${sim.draw.between(0, 2 ** 30)}`;

/** The code of a private table, as its host would pass it on. */
export async function linkTo(sim: Sim, game: LoggedGame): Promise<Arguments> {
  const [host = null] = hostsOf(sim, game);
  const isPrivate = game.setup.visibility === 'PRIVATE';
  const shown = isPrivate ? await sim.ask<{ inviteCode: string }>(host, 'game', { id: game.id }, 'inviteCode') : null;
  return { gameId: game.id, inviteCode: shown?.inviteCode };
}

async function createGame(sim: Sim): Promise<{ host: Person; game: LoggedGame }> {
  const { draw } = sim;
  const host = draw.pick(present(sim));
  const rated = host.handle !== null && draw.chance(0.4);
  const casual = {
    passing: draw.pick(['LEFT', 'ROTATING', 'NONE']),
    visibility: draw.pick(['PUBLIC', 'UNLISTED', 'PRIVATE']),
    turnSeconds: draw.chance(0.3) ? 60 : null,
    eightSeatDeck: draw.pick(['WITHOUT_ONES', 'WITHOUT_SEVENS']),
    takesPrograms: draw.chance(0.8),
  };
  const size = { seatCount: draw.chance(0.8) ? draw.between(3, 4) : draw.between(5, 8), rounds: draw.between(1, 2) };
  const input = { ...size, ...(rated ? { rated, turnSeconds: 120, visibility: 'PUBLIC' } : casual) };
  const { id } = needed(await sim.send<{ id: string }>(host, 'createGame', { input }, 'id inviteCode'));
  return { host, game: needed(sim.games.find((game) => game.id === id)) };
}

const join = async (sim: Sim, game: LoggedGame) =>
  sim.send(mostly(sim, outsidersOf(sim, game)), 'joinGame', { ...(await linkTo(sim, game)), entropy: entropy(sim) });

const addBot = (sim: Sim, host: Person, { id }: LoggedGame) =>
  sim.send(host, 'addBot', { gameId: id, level: sim.draw.pick(['EASY', 'NORMAL', 'EXPERT']) });

async function startTable(sim: Sim): Promise<void> {
  const { host, game } = await createGame(sim);
  await sim.send(host, 'addEntropy', { gameId: game.id, entropy: entropy(sim) });
  for (let guests = sim.draw.between(0, 2); guests > 0; guests--) await join(sim, game);
  while (game.status === 'OPEN' && (await addBot(sim, host, game)));
}

const asHost = (mutation: string, more: (sim: Sim, game: LoggedGame) => Arguments = () => ({})) =>
  async function hostAction(sim: Sim) {
    const game = anyLobby(sim);
    await sim.send(mostly(sim, hostsOf(sim, game)), mutation, { gameId: game.id, ...more(sim, game) });
  };

const someChanges = ({ draw }: Sim) => ({
  changes: draw.pick([
    { seatCount: draw.between(3, 5), rounds: draw.between(1, 2) },
    { visibility: draw.pick(['PUBLIC', 'UNLISTED', 'PRIVATE']) },
    { passing: draw.pick(['LEFT', 'ROTATING', 'NONE']), turnSeconds: draw.pick([60, 86_400, null]) },
    { rated: draw.chance(0.5), turnSeconds: 120 },
  ]),
});

async function changeLink(sim: Sim, mutation: string): Promise<void> {
  const game = sim.draw.pick(
    tablesThatAre(sim, 'OPEN', 'RUNNING').filter(({ setup }) => setup.visibility === 'PRIVATE'),
  );
  const { inviteCode } = await linkTo(sim, game);
  needed(await sim.send(mostly(sim, hostsOf(sim, game)), mutation, { gameId: game.id }));
  const shown = await sim.ask(null, 'game', { id: game.id, inviteCode }, 'id');
  sim.check('secrets', 'a link that was replaced opens its private table to nobody new', shown, null);
}

async function invite(sim: Sim): Promise<void> {
  const game = anyLobby(sim);
  const invitation = { gameId: game.id, playerId: sim.draw.pick(outsidersOf(sim, game)).id };
  if (await sim.send(mostly(sim, hostsOf(sim, game)), 'invitePlayer', invitation)) invitations(sim).push(invitation);
}

function anyInvitation(sim: Sim) {
  const lobbies = tablesThatAre(sim, 'OPEN');
  const invitation = sim.draw.pick(invitations(sim).filter(({ gameId }) => lobbies.some(({ id }) => id === gameId)));
  invitations(sim).splice(invitations(sim).indexOf(invitation), 1);
  return { ...invitation, game: needed(lobbies.find(({ id }) => id === invitation.gameId)) };
}

const answer = (mutation: string) => (sim: Sim) => {
  const { gameId, playerId } = anyInvitation(sim);
  return sim.send(needed(personWith(sim, playerId)), mutation, { gameId });
};

function withdraw(sim: Sim) {
  const { game, ...invitation } = anyInvitation(sim);
  return sim.send(mostly(sim, hostsOf(sim, game)), 'withdrawInvitation', invitation);
}

function addEntropy(sim: Sim) {
  const game = anyLobby(sim);
  return sim.send(mostly(sim, playersOf(sim, game)), 'addEntropy', { gameId: game.id, entropy: entropy(sim) });
}

function rematch(sim: Sim) {
  const game = sim.draw.pick(tablesThatAre(sim, 'FINISHED').slice(-5));
  return sim.send(mostly(sim, playersOf(sim, game)), 'rematch', { gameId: game.id }, 'inviteCode');
}

function practise(sim: Sim) {
  const game = sim.draw.pick(tablesThatAre(sim, 'FINISHED', 'RUNNING').filter(({ scores }) => scores.length > 0));
  const input = { gameId: game.id, seq: sim.draw.between(8, game.seq), seat: sim.draw.between(1, game.seatCount) };
  const player = mostly(sim, sim.draw.chance(0.7) ? playersOf(sim, game) : people(sim));
  return sim.send(player, 'practiceGame', { input }, 'inviteCode state { seats { hand } }');
}

export const GATHERING: Readonly<Record<string, Action>> = {
  createGame: [2, createGame],
  'start a table': [3, startTable],
  joinGame: [4, (sim) => join(sim, anyLobby(sim))],
  addEntropy: [3, addEntropy],
  addBot: [2, asHost('addBot')],
  changeOptions: [1, asHost('changeOptions', someChanges)],
  startGame: [1.5, asHost('startGame')],
  removePlayer: [0.6, asHost('removePlayer', (sim, { seats }) => ({ seat: sim.draw.pick(seats).number }))],
  cancelGame: [0.5, asHost('cancelGame')],
  revokeInviteCode: [0.3, (sim) => changeLink(sim, 'revokeInviteCode')],
  renewInviteCode: [0.6, (sim) => changeLink(sim, 'renewInviteCode')],
  invitePlayer: [2, invite],
  acceptInvitation: [1.5, answer('acceptInvitation')],
  declineInvitation: [0.5, answer('declineInvitation')],
  withdrawInvitation: [0.5, withdraw],
  rematch: [0.8, rematch],
  practiceGame: [0.5, practise],
};
