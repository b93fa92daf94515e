import {
  type Action,
  everyone,
  hostsOf,
  isUnfinished,
  mostly,
  needed,
  outsidersOf,
  personWith,
  playersOf,
  remembered,
  type Sim,
  tablesThatAre,
} from '../../../simulation';
import { linkTo } from './gathering';

const requests = remembered<{ gameId: string; playerId: string }[]>('seat requests', () => []);

async function ask(sim: Sim): Promise<void> {
  const game = sim.draw.pick(
    tablesThatAre(sim, 'RUNNING').filter(
      ({ seats, deals, setup }) => seats.some(({ isBot }) => isBot) && deals.length < setup.rounds && !setup.belongsTo,
    ),
  );
  const latecomer = mostly(sim, outsidersOf(sim, game));
  needed(await sim.send(latecomer, 'askForSeat', await linkTo(sim, game)));
  requests(sim).push({ gameId: game.id, playerId: latecomer.id });

  const attending = playersOf(sim, game).filter(({ id }) =>
    game.seats.some((seat) => seat.playerId === id && !seat.away),
  );
  const heard: string[] = [];
  for (const player of attending) {
    const selection = 'company { seatRequests { player { id } } }';
    type Shown = { company: { seatRequests: { player: { id: string } }[] } };
    const shown = await sim.ask<Shown>(player, 'game', { id: game.id }, selection);
    heard.push(...(shown?.company.seatRequests.map(({ player: { id } }) => id) ?? []));
  }
  const isHeard = attending.length === 0 || heard.includes(latecomer.id);
  sim.check('ending', "a latecomer's request reaches somebody who is playing", isHeard, true, game.id);
}

function anyRequest(sim: Sim) {
  const running = tablesThatAre(sim, 'RUNNING');
  const request = sim.draw.pick(requests(sim).filter(({ gameId }) => running.some(({ id }) => id === gameId)));
  requests(sim).splice(requests(sim).indexOf(request), 1);
  const game = needed(running.find(({ id }) => id === request.gameId));
  return { request, game, host: mostly(sim, hostsOf(sim, game)) };
}

async function give(sim: Sim): Promise<void> {
  const { request, game, host } = anyRequest(sim);
  const seat = sim.draw.pick(game.seats.filter(({ isBot }) => isBot)).number;
  needed(await sim.send(host, 'giveSeat', { ...request, seat }));
  // Either of them may still think better of it.
  requests(sim).push(request);
}

function checkNoPromise(sim: Sim, { gameId, playerId }: { gameId: string; playerId: string }): void {
  const seats = tablesThatAre(sim, 'RUNNING').find(({ id }) => id === gameId)?.seats ?? [];
  const kept = seats.some(({ promisedTo }) => promisedTo === playerId);
  sim.check('undoing', 'no seat stays promised to someone who withdrew or was declined', kept, false, gameId);
}

async function decline(sim: Sim): Promise<void> {
  const { request, host } = anyRequest(sim);
  needed(await sim.send(host, 'declineSeatRequest', request));
  checkNoPromise(sim, request);
}

async function withdraw(sim: Sim): Promise<void> {
  const { gameId, playerId } = anyRequest(sim).request;
  needed(await sim.send(needed(personWith(sim, playerId)), 'withdrawSeatRequest', { gameId }));
  checkNoPromise(sim, { gameId, playerId });
}

export async function checkPromisedMayWatch(sim: Sim): Promise<void> {
  for (const { id, seats } of tablesThatAre(sim, 'RUNNING')) {
    for (const playerId of seats.flatMap(({ promisedTo }) => promisedTo ?? [])) {
      const latecomer = everyone(sim).find((person) => person.id === playerId);
      sim.check('ending', 'no seat is promised to someone who was erased', latecomer?.gone === true, false, id);
      if (!latecomer || latecomer.gone) continue;
      const shown = await sim.ask<{ id: string }>(latecomer, 'game', { id }, 'id');
      sim.check('access', 'someone who is promised a seat can watch the game, with no code', shown?.id, id, id);
    }
  }
}

export function checkNobodyGoneIsAwaited(sim: Sim): Promise<void> {
  const gone = new Set(everyone(sim).flatMap(({ id, gone: isGone }) => (isGone ? id : [])));
  const waiting = sim.games
    .filter((game) => isUnfinished(game) && game.seats.some(({ playerId, away }) => gone.has(playerId) && !away))
    .map(({ id }) => id);
  sim.check('ending', 'no table keeps a seat for someone who was erased', waiting, []);
  return Promise.resolve();
}

export const LATECOMERS: Readonly<Record<string, Action>> = {
  askForSeat: [3, ask],
  giveSeat: [4, give],
  declineSeatRequest: [0.7, decline],
  withdrawSeatRequest: [0.7, withdraw],
};
