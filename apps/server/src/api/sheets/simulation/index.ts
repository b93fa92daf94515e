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
  end: { readonly rounds?: number; readonly endAtPoints?: number };
}

const sheets = remembered<Sheet[]>('sheets', () => []);
const anySheet = (sim: Sim) => sim.draw.pick(sheets(sim).slice(-3));

async function share(sim: Sim): Promise<void> {
  const maker = sim.draw.pick(people(sim));
  const names = Array.from({ length: sim.draw.between(3, 8) }, () => wordsOf(sim, maker));
  const end = sim.draw.chance(0.5) ? { rounds: 3 } : { endAtPoints: 200 };
  const input = { id: `sheet-${sim.draw.between(0, 2 ** 40)}`.padEnd(32, '-'), names, ...end };
  const { id, key } = needed(
    await sim.send<{ id: string; key: string }>(maker, 'shareScoreSheet', { input }, 'id key'),
  );
  sheets(sim).push({ id, key, makerId: maker.id, seatCount: names.length, rounds: [], end });
}

/** The rounds as far as the one that ends the game. */
function countedOn({ rounds, end }: Sheet): number[][] {
  const totals: number[] = [];
  const last = rounds.findIndex((points, index) => {
    points.forEach((each, seat) => (totals[seat] = (totals[seat] ?? 0) + each));
    return index + 1 === end.rounds || Math.max(...totals) >= (end.endAtPoints ?? Infinity);
  });
  return last < 0 ? rounds : rounds.slice(0, last + 1);
}

const figuresOf = (sim: Sim, { id, key }: Sheet) =>
  sim.ask<{ scores: number[][] }>(null, 'scoreSheet', { id, key }, 'scores totals over uncountedRounds');

async function record(sim: Sim): Promise<void> {
  const sheet = anySheet(sim);
  const { id, key, seatCount, rounds } = sheet;
  const round = sim.draw.chance(0.7) ? rounds.length + 1 : sim.draw.between(0, rounds.length + 2);
  const points = pointsFor(sim, seatCount);
  const writer = sim.draw.pick([null, ...present(sim)]);
  if (await sim.send(writer, 'recordRound', { sheetId: id, key, round, points })) rounds[round - 1] = points;
  const shown = await figuresOf(sim, sheet);
  sim.check('results', 'a sheet holds each round as it was last written', shown?.scores, countedOn(sheet), id);
}

/** Cancels any round, and half the time puts it back. */
async function cancel(sim: Sim): Promise<void> {
  const sheet = anySheet(sim);
  const { id: sheetId, rounds } = sheet;
  const first = pointsFor(sim, sheet.seatCount);
  if (rounds.length === 0 && (await sim.send(null, 'recordRound', { sheetId, round: 1, points: first })))
    rounds.push(first);
  const round = sim.draw.between(1, Math.max(1, rounds.length));
  const before = await figuresOf(sim, sheet);
  const { entries } = needed(
    await sim.send<{ entries: { line: number }[] }>(null, 'cancelRound', { sheetId, round }, 'entries { line }'),
  );
  const points = needed(rounds.splice(round - 1, 1)[0]);
  const without = (await figuresOf(sim, sheet))?.scores;
  sim.check(
    'undoing',
    'a cancelled round leaves the sheet as it would be without it',
    without,
    countedOn(sheet),
    sheetId,
  );
  needed(
    sim.draw.chance(0.5) &&
      (await sim.send(null, 'recordRound', { sheetId, round, line: entries.at(-1)?.line, points })),
  );
  rounds.splice(round - 1, 0, points);
  sim.check(
    'undoing',
    'a round that is put back leaves the sheet as it was',
    await figuresOf(sim, sheet),
    before,
    sheetId,
  );
}

async function changeEnd(sim: Sim): Promise<void> {
  const sheet = anySheet(sim);
  const end = { rounds: sim.draw.between(0, 8) };
  if (await sim.send(null, 'changeSheetEnd', { sheetId: sheet.id, key: sheet.key, ...end })) sheet.end = end;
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
    cancelRound: [0.6, cancel],
    changeSheetEnd: [0.5, changeEnd],
    saveSheetBackup: [0.5, saveBackup],
    eraseSheetBackup: [0.2, eraseBackup],
    renameSheetPlayers: [0.5, rename],
  },
  readings: (sim) => sheets(sim).map(({ id, key }) => ({ field: 'scoreSheet', args: { id, key } })),
  naming: ['saveSheetBackup'],
  streams: { sheet_events: 'sheet_id' },
};
