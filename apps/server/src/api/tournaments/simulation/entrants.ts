import { type Action, needed, people, present, type Sim, wordsOf } from '../../../simulation';
import { anyEvening, anyName, anyPlan, evenings, inPerson, seasons } from './evening';

export async function create(sim: Sim, isInPerson: boolean): Promise<void> {
  const creator = sim.draw.pick(people(sim));
  const seasonId = seasons(sim).findLast(({ organisers }) => organisers.includes(creator.id))?.id ?? null;
  const plan = { ...anyPlan(sim), tableSize: sim.draw.between(3, 4), rounds: isInPerson ? sim.draw.between(1, 3) : 1 };
  const kind = { inPerson: isInPerson, sameDeals: !isInPerson && sim.draw.chance(0.7), turnSeconds: 600 };
  const input = { name: anyName(sim), ...plan, ...kind, seasonId };
  const { id } = needed(await sim.send<{ id: string }>(creator, 'createTournament', { input }, 'id'));
  evenings(sim).push({ id, creatorId: creator.id, inPerson: isInPerson, seasonId });
  const names = Array.from({ length: 6 }, () => anyName(sim));
  if (isInPerson) await sim.send(creator, 'addEntrants', { tournamentId: id, names });
  for (const entrant of sim.draw.shuffled(present(sim)).slice(0, isInPerson ? 1 : 7)) {
    await sim.send(entrant, 'joinTournament', { tournamentId: id });
  }
}

async function join(sim: Sim): Promise<void> {
  const { evening, anyEntrant } = await anyEvening(sim);
  const entrant = evening.inPerson && sim.draw.chance(0.6) ? anyEntrant() : null;
  await sim.send(sim.draw.pick(present(sim)), 'joinTournament', { tournamentId: evening.id, entrant });
}

async function withdraw(sim: Sim): Promise<void> {
  const { evening } = await anyEvening(sim);
  await sim.send(sim.draw.pick(present(sim)), 'withdrawFromTournament', { tournamentId: evening.id });
}

/** A penalty that is lifted at once must leave the standings as they were. */
async function penalise(sim: Sim, isLifted: boolean): Promise<void> {
  const { evening, organiser, anyEntrant, send } = await anyEvening(sim);
  const standings = () =>
    sim.ask(null, 'tournament', { id: evening.id }, 'standings { rank againstPar points penaltyPoints }');
  const before = await standings();
  const penalty = { entrant: anyEntrant(), points: sim.draw.between(1, 50), reason: wordsOf(sim, organiser) };
  type Listed = { penalties: { number: number }[] };
  const { penalties } = needed(await send<Listed>('givePenalty', penalty, 'penalties { number }'));
  needed(isLifted && (await send('liftPenalty', { penalty: needed(penalties.at(-1)).number })));
  sim.check('undoing', 'a lifted penalty leaves the standings as they were', await standings(), before, evening.id);
}

type Visit = Awaited<ReturnType<typeof anyEvening>>;

const inTheRoom = (mutation: string, argsOf: (sim: Sim, visit: Visit) => object) => async (sim: Sim) => {
  const visit = await anyEvening(sim, inPerson);
  await visit.send(mutation, argsOf(sim, visit));
};

async function setAttendance(sim: Sim): Promise<void> {
  const { anyEntrant, send } = await anyEvening(sim);
  await send('setAttendance', {
    entrant: anyEntrant(),
    attendance: sim.draw.pick(['PRESENT', 'WITHDRAWN', 'REMOVED']),
  });
}

export const ENTRANTS: Readonly<Record<string, Action>> = {
  createTournament: [0.3, (sim) => create(sim, false)],
  addEntrants: [0.25, (sim) => create(sim, true)],
  joinTournament: [1.5, join],
  withdrawFromTournament: [0.3, withdraw],
  setAttendance: [0.5, setAttendance],
  givePenalty: [0.4, (sim) => penalise(sim, false)],
  liftPenalty: [0.4, (sim) => penalise(sim, true)],
  addEntrant: [0.6, inTheRoom('addEntrant', (sim) => ({ name: anyName(sim) }))],
  releaseEntrant: [0.4, inTheRoom('releaseEntrant', (_, { anyEntrant }) => ({ entrant: anyEntrant() }))],
  renameEntrant: [
    0.4,
    inTheRoom('renameEntrant', (sim, { anyEntrant }) => ({
      entrant: anyEntrant(),
      name: sim.draw.chance(0.8) ? anyName(sim) : null,
    })),
  ],
};
