import {
  mostly,
  needed,
  type Part,
  people,
  personWith,
  present,
  remembered,
  type Sim,
  wordsOf,
} from '../../../simulation';
import { eraseBackup, saveBackup } from './backups';
import { pointsFor } from './points';

interface Sheet {
  readonly id: string;
  readonly key: string;
  readonly makerId: string;
  readonly seatCount: number;
  /** Each round as it was last written. */
  readonly rounds: number[][];
}

const sheets = remembered<Sheet[]>('sheets', () => []);
const anySheet = (sim: Sim) => sim.draw.pick(sheets(sim).slice(-3));

async function share(sim: Sim): Promise<void> {
  const maker = sim.draw.pick(people(sim));
  const names = Array.from({ length: sim.draw.between(3, 8) }, () => wordsOf(sim, maker));
  const input = sim.draw.chance(0.5) ? { names, rounds: 3 } : { names, endAtPoints: 200 };
  const { id, key } = needed(
    await sim.send<{ id: string; key: string }>(maker, 'shareScoreSheet', { input }, 'id key'),
  );
  sheets(sim).push({ id, key, makerId: maker.id, seatCount: names.length, rounds: [] });
}

async function record(sim: Sim): Promise<void> {
  const { id, key, seatCount, rounds } = anySheet(sim);
  const round = sim.draw.chance(0.7) ? rounds.length + 1 : sim.draw.between(0, rounds.length + 2);
  const points = pointsFor(sim, seatCount);
  const writer = sim.draw.pick([null, ...present(sim)]);
  if (await sim.send(writer, 'recordRound', { sheetId: id, key, round, points })) rounds[round - 1] = points;
  const shown = await sim.ask<{ scores: number[][] }>(null, 'scoreSheet', { id, key }, 'scores');
  sim.check('results', 'a sheet holds each round as it was last written', shown?.scores, rounds, id);
}

function changeEnd(sim: Sim) {
  const { id, key } = anySheet(sim);
  return sim.send(null, 'changeSheetEnd', { sheetId: id, key, rounds: sim.draw.between(0, 8) });
}

function rename(sim: Sim) {
  const { id, makerId, seatCount } = anySheet(sim);
  const writer = mostly(sim, [needed(personWith(sim, makerId))]);
  const names = Array.from({ length: seatCount }, () => wordsOf(sim, writer));
  return sim.send(writer, 'renameSheetPlayers', { sheetId: id, names });
}

export const part: Part = {
  actions: {
    shareScoreSheet: [0.6, share],
    recordRound: [3, record],
    changeSheetEnd: [0.5, changeEnd],
    saveSheetBackup: [0.5, saveBackup],
    eraseSheetBackup: [0.2, eraseBackup],
    renameSheetPlayers: [0.5, rename],
  },
  readings: (sim) => sheets(sim).map(({ id, key }) => ({ field: 'scoreSheet', args: { id, key } })),
  streams: { sheet_events: 'sheet_id' },
};
