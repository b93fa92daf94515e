import { type Action, mostly, needed, people, personWith, type Sim } from '../../../simulation';
import { anyEvening, anyName, evenings, seasons } from './evening';

function anySeason(sim: Sim) {
  const season = sim.draw.pick(seasons(sim).slice(-2));
  const organiser = mostly(
    sim,
    people(sim).filter(({ id }) => season.organisers.includes(id)),
  );
  return { season, organiser };
}

async function create(sim: Sim): Promise<void> {
  const creator = sim.draw.pick(people(sim));
  const { id } = needed(await sim.send<{ id: string }>(creator, 'createSeason', { name: anyName(sim) }, 'id'));
  seasons(sim).push({ id, organisers: [creator.id] });
}

function rename(sim: Sim) {
  const { season, organiser } = anySeason(sim);
  return sim.send(organiser, 'renameSeason', { seasonId: season.id, name: anyName(sim) });
}

async function becomeOrganiser(sim: Sim): Promise<void> {
  const { season, organiser } = anySeason(sim);
  const shown = await sim.ask<{ inviteCode: string | null }>(organiser, 'season', { id: season.id }, 'inviteCode');
  const link = { seasonId: season.id, inviteCode: needed(shown?.inviteCode) };
  const [first, second] = sim.draw.shuffled(people(sim).filter(({ id }) => !season.organisers.includes(id)));
  needed(await sim.send(needed(first), 'becomeOrganiser', link));
  season.organisers.push(needed(first).id);
  sim.check('access', "an organiser's link works once", await sim.send(needed(second), 'becomeOrganiser', link), null);
}

async function removeOrganiser(sim: Sim): Promise<void> {
  const { season, organiser } = anySeason(sim);
  const removed = needed(personWith(sim, sim.draw.pick(season.organisers)));
  needed(await sim.send(organiser, 'removeOrganiser', { seasonId: season.id, playerId: removed.id }));
  season.organisers = season.organisers.filter((id) => id !== removed.id);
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
  createSeason: [0.25, create],
  renameSeason: [0.3, rename],
  becomeOrganiser: [0.6, becomeOrganiser],
  removeOrganiser: [0.4, removeOrganiser],
  setTournamentSeason: [0.6, chooseSeason],
};
