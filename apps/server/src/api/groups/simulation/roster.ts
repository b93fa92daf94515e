import { type Action, needed, type Sim } from '../../../simulation';
import { anyName } from '../../tournaments/simulation/evening';
import { anyGroup, type Visit } from './group';
import { keepSheet } from './play';

const FIGURES = ['ONLINE', 'SHEETS']
  .map((source) => `${source}: tally(source: ${source}) { line games wins rounds againstPar }`)
  .join(' ');

/** Mends the roster, and takes that back if asked to. */
async function mend(sim: Sim, { id, read, asOrganiser }: Visit, mutation: string, args: object, isUndone: boolean) {
  const before = await read(FIGURES);
  const after = await asOrganiser<{ rosterChanges: { nodes: { number: number }[] } }>(
    mutation,
    args,
    'rosterChanges(first: 1) { nodes { number } }',
  );
  const change = needed(isUndone && after?.rosterChanges.nodes[0]).number;
  needed(await asOrganiser('undoRosterChange', { change }));
  sim.check('undoing', `${mutation} can be undone, and leaves the tally as it was`, await read(FIGURES), before, id);
}

async function merge(sim: Sim, isUndone: boolean): Promise<void> {
  const visit = await anyGroup(sim);
  await mend(sim, visit, 'mergeRosterLines', { line: needed(visit.lines[0]), into: needed(visit.lines[1]) }, isUndone);
}

async function split(sim: Sim): Promise<void> {
  const visit = await anyGroup(sim);
  const { sheetId, lines } = await keepSheet(sim, visit);
  const args = { line: sim.draw.pick(lines), activities: [{ kind: 'SHEET', id: sheetId }], name: anyName(sim) };
  await mend(sim, visit, 'splitRosterLine', args, sim.draw.chance(0.5));
}

const onALine = (mutation: string, by: 'asMember' | 'asOrganiser', more: (sim: Sim) => object = () => ({})) =>
  async function lineAction(sim: Sim) {
    const visit = await anyGroup(sim);
    await visit[by](mutation, { line: needed(visit.lines[0]), ...more(sim) });
  };

async function release(sim: Sim): Promise<void> {
  const { id, member, asMember } = await anyGroup(sim);
  const own = await sim.ask<{ myLines: { number: number }[] }>(member, 'group', { id }, 'myLines { number }');
  await asMember('releaseRosterLine', { line: sim.draw.pick(needed(own).myLines).number });
}

export const ROSTER: Readonly<Record<string, Action>> = {
  addRosterLines: [
    0.3,
    async (sim) => (await anyGroup(sim)).asMember('addRosterLines', { names: [anyName(sim), 'Helene'] }),
  ],
  renameRosterLine: [
    0.2,
    onALine('renameRosterLine', 'asOrganiser', (sim) => ({ name: sim.draw.chance(0.7) ? anyName(sim) : null })),
  ],
  claimRosterLine: [0.3, onALine('claimRosterLine', 'asMember', ({ draw }) => ({ also: draw.chance(0.5) }))],
  releaseRosterLine: [0.15, release],
  keepRosterLineApart: [0.1, onALine('keepRosterLineApart', 'asOrganiser')],
  mergeRosterLines: [0.2, (sim) => merge(sim, false)],
  undoRosterChange: [0.2, (sim) => merge(sim, true)],
  splitRosterLine: [0.2, split],
};
