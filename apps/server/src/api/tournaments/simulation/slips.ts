import { type Action, needed, type Sim } from '../../../simulation';
import { pointsFor } from '../../sheets/simulation/points';
import { anyEvening, anyName, type Evening, evenings, inPerson, look } from './evening';
import { liveEvening, start } from './sittings';

const FIGURES = `status sittings { number ended tables { number entrants { number } totals over } }
  standings { entrant { number } rank againstPar points roundsPlayed roundsMissed tablesWon bySitting }`;

/** Makes a slip and takes it back. The step is left out if either is refused. */
async function checkUndone(sim: Sim, { id }: Evening, claim: string, slipAndBack: () => Promise<unknown>) {
  const figures = () => sim.ask(null, 'tournament', { id }, FIGURES);
  const before = await figures();
  needed(await slipAndBack());
  sim.check('undoing', claim, await figures(), before, id);
}

async function cancelSitting(sim: Sim): Promise<void> {
  const { evening, running, send } = await liveEvening(sim, sim.draw.chance(0.7));
  const { number } = needed(running);
  needed(await send('cancelSitting', { number }));
  await checkUndone(sim, evening, 'a cancelled sitting leaves the evening as it was before that sitting', async () => {
    await start(sim, (each) => each === evening);
    return send('cancelSitting', { number });
  });
}

async function restoreSitting(sim: Sim): Promise<void> {
  const { evening, shown, send } = await liveEvening(sim, true);
  const { number } = sim.draw.pick(shown.sittings);
  await checkUndone(sim, evening, 'a sitting that is put back leaves the evening as it was', async () => {
    type After = { cancelledSittings: { cancellation: number }[] };
    const after = needed(await send<After>('cancelSitting', { number }, 'cancelledSittings { cancellation }'));
    return send('restoreSitting', { cancellation: after.cancelledSittings.at(-1)?.cancellation });
  });
}

async function cancelRound(sim: Sim): Promise<void> {
  const { evening, organiser, running } = await liveEvening(sim, true);
  const { sheetId, entrants, roundsPlayed } = sim.draw.pick(needed(running).tables);
  const entry = { sheetId, round: roundsPlayed + 1 };
  await checkUndone(sim, evening, 'a cancelled round leaves the evening as it was before that round', async () => {
    needed(await sim.send(organiser, 'recordRound', { ...entry, points: pointsFor(sim, entrants.length) }));
    return sim.send(organiser, 'cancelRound', entry);
  });
}

async function leaveAndReturn(sim: Sim): Promise<void> {
  const { evening, shown, running, send } = await liveEvening(sim, true);
  const { number: entrant } = sim.draw.pick(sim.draw.pick(needed(running).tables).entrants);
  needed(shown.entrants.find(({ number }) => number === entrant)?.attendance === 'PRESENT');
  await checkUndone(sim, evening, 'someone who is brought back has their seat and their place again', async () => {
    needed(await send('setAttendance', { entrant, attendance: sim.draw.pick(['WITHDRAWN', 'REMOVED']) }));
    return send('setAttendance', { entrant, attendance: 'PRESENT' });
  });
}

async function swapTwice(sim: Sim): Promise<void> {
  const { evening, anyEntrant, send } = await liveEvening(sim, true);
  const swap = { entrant: anyEntrant(), other: anyEntrant(), withPoints: sim.draw.chance(0.5) };
  await checkUndone(sim, evening, 'a swap that is made again is undone', async () => {
    needed(await send('swapEntrants', swap));
    return send('swapEntrants', swap);
  });
}

async function deleteEntrant(sim: Sim): Promise<void> {
  const { evening, anyEntrant, send } = await anyEvening(sim, inPerson);
  if (sim.draw.chance(0.3)) await send('deleteEntrant', { entrant: anyEntrant() });
  await checkUndone(
    sim,
    evening,
    'a deleted entrant leaves the evening as it was before they were entered',
    async () => {
      const { number } = needed(await send<{ number: number }>('addEntrant', { name: anyName(sim) }, 'number'));
      return send('deleteEntrant', { entrant: number });
    },
  );
}

async function reseatSitting(sim: Sim): Promise<void> {
  const { evening, send } = await liveEvening(sim, true);
  needed(await send('reseatSitting'));
  const { entrants, sittings } = needed(await look(sim, evening));
  const seated = sittings.at(-1)?.tables.flatMap((table) => table.entrants.map(({ number }) => number));
  const present = entrants.flatMap(({ number, attendance }) => (attendance === 'PRESENT' ? number : []));
  sim.check(
    'ending',
    'a sitting that is seated again seats just those present',
    seated?.sort((a, b) => a - b),
    present,
    evening.id,
  );
}

/** However people have moved, the standings hold each point of each round once. */
export async function checkPoints(sim: Sim): Promise<void> {
  for (const evening of evenings(sim).filter(inPerson).slice(-2)) {
    const shown = await sim.ask<{ standings: { points: number }[] }>(
      null,
      'tournament',
      { id: evening.id },
      'standings { points }',
    );
    const tables = (await look(sim, evening))?.sittings.flatMap((sitting) => sitting.tables) ?? [];
    const counted = (shown?.standings ?? []).reduce((sum, { points }) => sum + points, 0);
    const written = tables.reduce((sum, { roundsPlayed }) => sum + 250 * roundsPlayed, 0);
    sim.check('results', "an evening's standings hold every point of its sheets", counted, written, evening.id);
  }
}

export const SLIPS: Readonly<Record<string, Action>> = {
  cancelSitting: [0.25, cancelSitting],
  restoreSitting: [0.25, restoreSitting],
  reseatSitting: [0.25, reseatSitting],
  deleteEntrant: [0.25, deleteEntrant],
  "cancel a sitting's round": [0.3, cancelRound],
  'leave a table and come back': [0.3, leaveAndReturn],
  'swap two people twice': [0.3, swapTwice],
};
