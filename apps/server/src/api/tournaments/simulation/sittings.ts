import { type Action, needed, playersOf, playOn, type Sim } from '../../../simulation';
import { pointsFor } from '../../sheets/simulation/points';
import { create } from './entrants';
import { anyEvening, anyName, anyPlan, type Evening, evenings, inPerson, look, online } from './evening';

export async function start(sim: Sim, wanted?: (evening: Evening) => boolean): Promise<void> {
  const { evening, send } = await anyEvening(sim, wanted);
  needed(await send('startSitting'));
  for (const game of sim.games.filter(({ setup, status }) => setup.belongsTo?.id === evening.id && status === 'OPEN')) {
    for (const player of playersOf(sim, game).filter(() => sim.draw.chance(0.95))) {
      await sim.send(player, 'addEntropy', { gameId: game.id, entropy: player.id });
    }
  }
}

/** The latest evening of a kind. Its sittings are over in a few steps, so a new one is held if none is running. */
export async function liveEvening(sim: Sim, isInPerson: boolean) {
  const kind = isInPerson ? inPerson : online;
  const isLatest = (evening: Evening) => evening === evenings(sim).findLast(kind);
  const latest = evenings(sim).findLast(kind);
  if (!latest || !(await look(sim, latest))?.sittings.some(({ ended }) => !ended)) {
    await create(sim, isInPerson);
    await start(sim, isLatest);
  }
  return anyEvening(sim, isLatest);
}

async function playTable(sim: Sim): Promise<void> {
  const { running } = await anyEvening(sim, online);
  const { gameId } = sim.draw.pick(needed(running).tables);
  await playOn(sim, needed(sim.games.find(({ id }) => id === gameId)));
}

async function writeRound(sim: Sim): Promise<void> {
  const { shown, organiser } = await anyEvening(sim, inPerson);
  const table = sim.draw.pick(needed(shown.sittings.at(-1)).tables);
  const entry = {
    sheetId: table.sheetId,
    key: table.sheetKey,
    round: sim.draw.between(1, table.roundsPlayed + 1),
    points: pointsFor(sim, table.entrants.length),
  };
  await sim.send(sim.draw.chance(0.5) ? organiser : null, 'recordRound', entry);
}

async function end(sim: Sim): Promise<void> {
  const { running, send } = await anyEvening(sim, inPerson);
  await send('endSitting', { number: needed(running).number });
}

async function swap(sim: Sim): Promise<void> {
  const { anyEntrant, send } = await anyEvening(sim);
  await send('swapEntrants', { entrant: anyEntrant(), other: anyEntrant() });
}

async function move(sim: Sim): Promise<void> {
  const { running, anyEntrant, send } = await liveEvening(sim, true);
  const table = sim.draw.pick([null, ...needed(running).tables.map(({ number }) => number)]);
  await send('moveEntrant', { entrant: anyEntrant(), table });
}

async function order(sim: Sim): Promise<void> {
  const { running, send } = await liveEvening(sim, false);
  const table = sim.draw.pick(needed(running).tables).number;
  await send('orderTable', { table, order: sim.draw.pick(['PAUSE', 'RESUME', 'END_AFTER_ROUND', 'SET_ASIDE']) });
}

async function seatStandIn(sim: Sim): Promise<void> {
  const { running, send } = await liveEvening(sim, false);
  await send('seatStandIn', { entrant: sim.draw.pick(sim.draw.pick(needed(running).tables).entrants).number });
}

async function change(sim: Sim): Promise<void> {
  await (await anyEvening(sim)).send('changeTournament', { name: anyName(sim), ...anyPlan(sim) });
}

export const SITTINGS: Readonly<Record<string, Action>> = {
  drawSeating: [0.6, async (sim) => (await anyEvening(sim)).send('drawSeating')],
  startSitting: [1.5, (sim) => start(sim)],
  "play a sitting's table": [1, playTable],
  "write a sitting's round": [1.5, writeRound],
  endSitting: [0.4, end],
  swapEntrants: [0.6, swap],
  moveEntrant: [0.4, move],
  orderTable: [0.4, order],
  seatStandIn: [0.3, seatStandIn],
  changeTournament: [0.5, change],
};
