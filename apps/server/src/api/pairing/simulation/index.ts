import { needed, type Part, people, type Person, present, type Sim } from '../../../simulation';

interface Ticket {
  readonly status: string;
  readonly gameId: string | null;
}

const BOTS_AFTER_SECONDS = 20;

/** Reading a ticket is what shows that its player is still there. */
const ticketOf = (sim: Sim, player: Person) => sim.ask<Ticket>(player, 'myQueueTicket', {}, 'status gameId');

async function turnUp(sim: Sim, players: readonly Person[]): Promise<void> {
  await sim.wait(1000);
  for (const player of players) {
    const gameId = (await ticketOf(sim, player))?.gameId;
    if (gameId && sim.draw.chance(0.9)) await sim.send(player, 'addEntropy', { gameId, entropy: player.id });
  }
}

async function queueTogether(sim: Sim): Promise<void> {
  const rated = sim.draw.chance(0.4);
  const willing = people(sim).filter(({ handle }) => !rated || handle !== null);
  const players = sim.draw.shuffled(willing).slice(0, sim.draw.between(1, 3));
  for (const player of players) await sim.send(player, 'joinQueue', { seatCount: 3, rated });
  await turnUp(sim, players);
}

async function startWithBots(sim: Sim): Promise<void> {
  const player = sim.draw.pick(present(sim));
  needed(await sim.send(player, 'joinQueue', { seatCount: 4 }));
  for (let waited = 0; waited < BOTS_AFTER_SECONDS; waited += 5) {
    await sim.wait(5000);
    await ticketOf(sim, player);
  }
  await sim.send(player, 'startWithBots');
  await turnUp(sim, [player]);
}

export const part: Part = {
  actions: {
    joinQueue: [0.6, queueTogether],
    startWithBots: [0.15, startWithBots],
    leaveQueue: [0.5, (sim) => sim.send(sim.draw.pick(present(sim)), 'leaveQueue')],
  },
  waysToASeat: [(sim, by) => sim.send(by, 'joinQueue')],
  async ended(sim) {
    for (const player of present(sim)) {
      const status = (await ticketOf(sim, player))?.status ?? 'STARTED';
      sim.check('ending', 'a ticket that nobody reads comes to an end', status, 'STARTED', player.name);
    }
  },
};
