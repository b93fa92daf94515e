import {
  type Action,
  HOUR_MS,
  needed,
  people,
  type Person,
  remembered,
  SESSION,
  type Session,
  type Sim,
} from '../../../simulation';

/** Each person’s latest recovery code. */
const codes = remembered<Record<string, string>>('recovery codes', () => ({}));

const members = (sim: Sim) => people(sim).filter(({ handle }) => handle !== null);
const newPassword = (sim: Sim) => `password ${sim.draw.between(0, 2 ** 30)}`;
const isSignedIn = async (sim: Sim, token: string) => (await sim.ask({ token }, 'me', {}, 'id')) !== null;

/** Takes the session that a way in should have given. */
function comeBack(sim: Sim, person: Person, way: string, session: Session | null): void {
  if (sim.refusal === 'RATE_LIMITED') return;
  sim.check('access', `${way} lets its owner in`, session?.player.id ?? sim.refusal, person.id);
  if (session) person.token = session.token;
}

export async function register(sim: Sim, person: Person): Promise<void> {
  const account = { handle: person.mark, password: newPassword(sim) };
  if (await sim.send(person, 'register', account)) Object.assign(person, account);
}

async function signIn(sim: Sim, person: Person): Promise<void> {
  const { handle, password } = person;
  comeBack(sim, person, 'a password', await sim.send<Session>(null, 'signIn', { handle, password }, SESSION));
}

async function checkCode(sim: Sim, person: Person): Promise<void> {
  const code = needed(codes(sim)[person.id]);
  const account = needed(await sim.ask<{ hasRecoveryCode: boolean }>(person, 'account', {}, 'hasRecoveryCode'));
  const session = await sim.send<Session>(null, 'signInWithCode', { code }, SESSION);
  if (account.hasRecoveryCode) comeBack(sim, person, 'a recovery code that the account shows', session);
  else sim.check('access', 'a recovery code that the account does not show is refused', session, null);
}

export async function checkWaysIn(sim: Sim): Promise<void> {
  for (const { name, token } of sim.draw.shuffled(people(sim)).slice(0, 2)) {
    sim.check('access', 'a session lasts until it is ended', await isSignedIn(sim, token), true, name);
  }
}

/** Opens a second browser with a personal link, and signs the first one out. */
async function changePhone(sim: Sim): Promise<void> {
  const person = sim.draw.pick(people(sim));
  const old = { ...person };
  const { code } = needed(await sim.send<{ code: string }>(person, 'createTransferLink', {}, 'code'));
  const redeem = () => sim.send<Session>(null, 'redeemLink', { code }, SESSION);
  if (sim.draw.chance(0.1)) {
    await sim.wait(HOUR_MS);
    sim.check('access', 'a personal link ends after an hour', await redeem(), null);
    return;
  }
  comeBack(sim, person, 'a personal link', await redeem());
  sim.check('access', 'a personal link works once', await redeem(), null);
  needed(person.token !== old.token && (await sim.send(old, 'signOut')));
  sim.check('access', 'a session that signed out is refused', await isSignedIn(sim, old.token), false);
}

async function signOutEverywhere(sim: Sim): Promise<void> {
  const person = sim.draw.pick(members(sim));
  const { token } = person;
  needed(await sim.send(person, 'signOutEverywhere'));
  sim.check('access', 'signing out everywhere ends the session', await isSignedIn(sim, token), false);
  const code = codes(sim)[person.id];
  const session = code ? await sim.send(null, 'signInWithCode', { code }) : null;
  sim.check('access', 'after signing out everywhere, only the password lets a member in', session, null);
  await signIn(sim, person);
}

async function changePassword(sim: Sim): Promise<void> {
  const person = sim.draw.pick(members(sim));
  const change = { currentPassword: person.password, newPassword: newPassword(sim) };
  if (await sim.send(person, 'changePassword', change)) person.password = change.newPassword;
}

async function createCode(sim: Sim): Promise<void> {
  const person = sim.draw.pick(people(sim).filter(({ handle }) => handle === null));
  const replaced = codes(sim)[person.id];
  codes(sim)[person.id] = needed(await sim.send<string>(person, 'createRecoveryCode'));
  const session = replaced ? await sim.send(null, 'signInWithCode', { code: replaced }) : null;
  sim.check('access', 'a recovery code that was replaced is refused', session, null);
}

// Hashing a password is slow by design, so the actions that do it are rare.
export const WAYS_IN: Readonly<Record<string, Action>> = {
  register: [0.3, (sim) => register(sim, sim.draw.pick(people(sim).filter(({ handle }) => handle === null)))],
  signIn: [0.1, (sim) => signIn(sim, sim.draw.pick(members(sim)))],
  changePassword: [0.1, changePassword],
  signOutEverywhere: [0.2, signOutEverywhere],
  createTransferLink: [0.6, changePhone],
  createRecoveryCode: [0.8, createCode],
  signInWithCode: [0.8, (sim) => checkCode(sim, sim.draw.pick(people(sim).filter(({ id }) => id in codes(sim))))],
};
