import {
  type Action,
  admins,
  arrive,
  hasRoom,
  isUnfinished,
  mostly,
  needed,
  people,
  type Person,
  SESSION,
  type Session,
  type Sim,
  staff,
  wordsOf,
} from '../../../simulation';

const anyAdmin = (sim: Sim) => mostly(sim, admins(sim));

export async function setRole(sim: Sim, admin: Person, person: Person, role: Person['role']): Promise<void> {
  if (await sim.send(admin, 'setRole', { playerId: person.id, role })) person.role = role;
}

function changeRole(sim: Sim) {
  const roles = staff(sim).length < 4 ? (['MODERATOR', 'ADMIN'] as const) : (['PLAYER', 'MODERATOR'] as const);
  return setRole(sim, anyAdmin(sim), sim.draw.pick(people(sim)), sim.draw.pick(roles));
}

async function rename(sim: Sim): Promise<void> {
  const person = sim.draw.pick(people(sim));
  const name = wordsOf(sim, person);
  if (await sim.send(anyAdmin(sim), 'renamePlayer', { playerId: person.id, name })) person.name = name;
}

function suspend(sim: Sim) {
  const admin = anyAdmin(sim);
  const order = { playerId: sim.draw.pick(people(sim)).id, hours: sim.draw.pick([1, 30]), reason: wordsOf(sim, admin) };
  return sim.send(admin, 'suspendPlayer', order);
}

async function lift(sim: Sim): Promise<void> {
  const admin = anyAdmin(sim);
  type Files = { nodes: { player: { id: string } }[] };
  const files = await sim.ask<Files>(admin, 'playerFiles', { filter: { suspended: true } }, 'nodes { player { id } }');
  const playerId = sim.draw.pick(files?.nodes.map(({ player }) => player.id) ?? []);
  const file = needed(
    await sim.send<{ suspendedUntil: null }>(admin, 'liftSuspension', { playerId }, 'suspendedUntil'),
  );
  sim.check('undoing', 'a suspension that is lifted is over', file.suspendedUntil, null, playerId);
}

async function reset(sim: Sim): Promise<void> {
  const person = sim.draw.pick(people(sim));
  const { code } = needed(
    await sim.send<{ code: string }>(anyAdmin(sim), 'createResetLink', { playerId: person.id }, 'code'),
  );
  const password = person.handle === null ? null : `reset ${sim.draw.between(1000, 2 ** 30)}`;
  const session = await sim.send<Session>(null, 'redeemLink', { code, password }, SESSION);
  sim.check('access', "an admin's link lets its player in", session?.player.id, person.id);
  Object.assign(person, { token: needed(session).token, password });
}

async function invite(sim: Sim): Promise<void> {
  const { code } = needed(
    hasRoom(sim) && (await sim.send<{ code: string }>(anyAdmin(sim), 'createInvitation', {}, 'code')),
  );
  const invited = await arrive(sim, (name) => sim.send<Session>(null, 'redeemLink', { code, name }, SESSION));
  sim.check('access', 'an invitation signs somebody up', invited !== null, true);
}

function takeDown(sim: Sim) {
  const game = sim.draw.pick(sim.games.filter(({ setup }) => setup.deals.from === 'RECORD'));
  const importers = people(sim).filter(({ id }) => id === game.setup.creator);
  return sim.send(mostly(sim, [...importers, ...staff(sim)]), 'takeDownImport', { gameId: game.id });
}

const cancel = (sim: Sim) =>
  sim.send(anyAdmin(sim), 'cancelTable', { gameId: sim.draw.pick(sim.games.filter(isUnfinished)).id });

export const ADMIN: Readonly<Record<string, Action>> = {
  setRole: [0.6, changeRole],
  renamePlayer: [0.3, rename],
  suspendPlayer: [0.3, suspend],
  liftSuspension: [1, lift],
  cancelTable: [1, cancel],
  createResetLink: [0.15, reset],
  createInvitation: [0.4, invite],
  takeDownImport: [0.2, takeDown],
};
