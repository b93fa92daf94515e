import {
  arrive,
  hasRoom,
  mostly,
  needed,
  type Part,
  people,
  type Person,
  present,
  SESSION,
  type Session,
  type Sim,
  tablesHolding,
} from '../../../simulation';

const MOST_IN_CROWD = 2;

const programs = (sim: Sim) => present(sim).filter(({ ownerId }) => ownerId !== null);
const ownersOf = (sim: Sim, { ownerId }: Person) => people(sim).filter(({ id }) => id === ownerId);
const anyOwner = (sim: Sim) => sim.draw.pick(hasRoom(sim) && programs(sim).length < MOST_IN_CROWD ? people(sim) : []);

async function create(sim: Sim): Promise<void> {
  const owner = anyOwner(sim);
  const program = await arrive(sim, (name) => sim.send<Session>(owner, 'createProgram', { name }, SESSION));
  if (program) program.ownerId = owner.id;
}

async function declare(sim: Sim): Promise<void> {
  const owner = anyOwner(sim);
  const program = needed(await arrive(sim, (name) => sim.send<Session>(null, 'signInAsGuest', { name }, SESSION)));
  if (await sim.send(program, 'declareProgram', { ownerToken: owner.token })) program.ownerId = owner.id;
}

async function renew(sim: Sim): Promise<void> {
  const program = sim.draw.pick(programs(sim));
  const sender = mostly(sim, ownersOf(sim, program));
  const { token } = needed(await sim.send<Session>(sender, 'renewProgramToken', { id: program.id }, SESSION));
  sim.check('access', "only its owner gets a program's token", sender.id, program.ownerId);
  program.token = token;
}

async function erase(sim: Sim): Promise<void> {
  const program = sim.draw.pick(programs(sim));
  needed(await sim.send(mostly(sim, ownersOf(sim, program)), 'eraseProgram', { id: program.id }));
  program.gone = true;
  sim.check('erasure', "no table holds an erased program's words", await tablesHolding(sim.sql, program.mark), []);
}

export const part: Part = {
  actions: {
    createProgram: [0.6, create],
    declareProgram: [0.3, declare],
    renewProgramToken: [0.4, renew],
    eraseProgram: [0.4, erase],
  },
  renewing: ['renewProgramToken'],
};
