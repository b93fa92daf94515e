import { type Action, mostly, needed, people, personWith, type Sim } from '../../../simulation';
import { anyEvening, anyName, evenings, seasons } from '../../tournaments/simulation/evening';
import { anyGroup, groups, learnOrganisers } from './group';

async function anySeason(sim: Sim) {
  await learnOrganisers(sim);
  const season = sim.draw.pick(seasons(sim).slice(-2));
  const organiser = mostly(
    sim,
    people(sim).filter(({ id }) => season.organisers.includes(id)),
  );
  return { season, organiser };
}

export async function createSeason(sim: Sim, inGroup: boolean) {
  const group = inGroup ? await anyGroup(sim) : null;
  const creator = group?.organiser ?? sim.draw.pick(people(sim));
  const args = { name: anyName(sim), groupId: group?.id };
  const { id } = needed(await sim.send<{ id: string }>(creator, 'createSeason', args, 'id'));
  if (!group) groups(sim).push({ id, founderId: creator.id });
  seasons(sim).push({ id, groupId: group?.id ?? id, organisers: [] });
  await learnOrganisers(sim);
  return { id, creator };
}

async function rename(sim: Sim) {
  const { season, organiser } = await anySeason(sim);
  return sim.send(organiser, 'renameSeason', { seasonId: season.id, name: anyName(sim) });
}

async function becomeOrganiser(sim: Sim): Promise<void> {
  const { season, organiser } = await anySeason(sim);
  const shown = await sim.ask<{ inviteCode: string | null }>(organiser, 'season', { id: season.id }, 'inviteCode');
  const link = { seasonId: season.id, inviteCode: needed(shown?.inviteCode) };
  const [first, second] = sim.draw.shuffled(people(sim).filter(({ id }) => !season.organisers.includes(id)));
  needed(await sim.send(needed(first), 'becomeOrganiser', link));
  await learnOrganisers(sim);
  sim.check('access', "an organiser's link works once", await sim.send(needed(second), 'becomeOrganiser', link), null);
}

async function removeOrganiser(sim: Sim): Promise<void> {
  const { season, organiser } = await anySeason(sim);
  const removed = needed(personWith(sim, sim.draw.pick(season.organisers)));
  needed(await sim.send(organiser, 'removeOrganiser', { seasonId: season.id, playerId: removed.id }));
  await learnOrganisers(sim);
  const suspended = await sim.sql<{ id: string }>(
    `SELECT id FROM players WHERE suspended_until > to_timestamp(${sim.now() / 1000})`,
  );
  // The admins stand in while no organiser can act.
  if (removed.role === 'ADMIN' && season.organisers.every((id) => suspended.some((row) => row.id === id))) return;
  for (const { id } of evenings(sim).filter(({ seasonId }) => seasonId === season.id)) {
    const shown = await sim.ask<{ canOrganise: boolean }>(removed, 'tournament', { id }, 'canOrganise');
    sim.check(
      'erasure',
      "an organiser who was removed runs none of the season's evenings",
      shown?.canOrganise,
      false,
      id,
    );
  }
}

async function chooseSeason(sim: Sim): Promise<void> {
  const { evening, organiser, send } = await anyEvening(sim);
  const own = seasons(sim).filter(({ organisers }) => organisers.includes(organiser.id));
  const seasonId = sim.draw.pick([null, ...own.map(({ id }) => id)]);
  if (await send('setTournamentSeason', { seasonId })) evening.seasonId = seasonId;
}

export const SEASONS: Readonly<Record<string, Action>> = {
  createSeason: [0.25, (sim) => createSeason(sim, sim.draw.chance(0.5))],
  renameSeason: [0.3, rename],
  becomeOrganiser: [0.6, becomeOrganiser],
  removeOrganiser: [0.4, removeOrganiser],
  setTournamentSeason: [0.6, chooseSeason],
};
