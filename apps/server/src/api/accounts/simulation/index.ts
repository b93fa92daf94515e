import {
  admins,
  arrive,
  hasRoom,
  needed,
  type Part,
  people,
  type Person,
  present,
  printedLink,
  SESSION,
  type Session,
  type Sim,
  tablesHolding,
  wordsOf,
} from '../../../simulation';
import { checkWaysIn, register, WAYS_IN } from './ways-in';

const FIRST_PEOPLE = 8;
const FIRST_MEMBERS = 4;
const MOST_API_TOKENS = 20;

const signUp = (sim: Sim) => arrive(sim, (name) => sim.send<Session>(null, 'signInAsGuest', { name }, SESSION));

async function redeemAdminLink(sim: Sim, person: Person): Promise<void> {
  const code = needed(await sim.adminLink());
  printedLink(sim).code = code;
  await sim.wait(0);
  if (await sim.send(person, 'redeemLink', { code })) person.role = 'ADMIN';
}

async function erase(sim: Sim): Promise<void> {
  const person = sim.draw.pick(people(sim).length > FIRST_PEOPLE - 2 ? people(sim) : []);
  if (!(await sim.send(person, 'eraseAccount', { password: person.password }))) return;
  for (const each of present(sim)) each.gone ||= each === person || each.ownerId === person.id;
  await sim.wait(0);
  sim.check('erasure', "no table holds an erased person's words", await tablesHolding(sim.sql, person.mark), []);
  sim.check('erasure', "an erased person's token is refused", await sim.ask(person, 'me', {}, 'id'), null);
}

interface NewToken {
  readonly token: string;
  readonly apiToken: { readonly id: string };
}

const createToken = (sim: Sim, person: Person, scopes = ['READ']) =>
  sim.send<NewToken>(person, 'createApiToken', { label: wordsOf(sim, person), scopes }, 'token apiToken { id }');

async function lendToken(sim: Sim): Promise<void> {
  const person = sim.draw.pick(people(sim));
  const { token, apiToken } = needed(await createToken(sim, person));
  const program = { ...person, token };
  await sim.send(program, 'createGame', { input: { seatCount: 3 } });
  sim.check('access', 'a token that may only read opens no table', sim.refusal, 'FORBIDDEN');
  needed(await sim.send(person, 'revokeApiToken', { id: apiToken.id }));
  sim.check('access', 'a revoked token is refused', await sim.ask(program, 'me', {}, 'id'), null);
}

async function hoardTokens(sim: Sim): Promise<void> {
  const person = sim.draw.pick(people(sim));
  for (let count = 0; count <= MOST_API_TOKENS; count++) await createToken(sim, person);
  const { apiTokens } = needed(
    await sim.ask<{ apiTokens: { id: string }[] }>(person, 'account', {}, 'apiTokens { id }'),
  );
  sim.check('limits', 'nobody has more API tokens than the limit', apiTokens.length <= MOST_API_TOKENS, true);
  for (const { id } of apiTokens) await sim.send(person, 'revokeApiToken', { id });
  await createToken(sim, person);
  sim.check('limits', 'revoking tokens makes room for another', sim.refusal === 'LIMIT_EXCEEDED', false);
}

async function checkAnAdminIsLeft(sim: Sim): Promise<void> {
  const suspensions = [];
  for (const admin of admins(sim)) {
    suspensions.push(await sim.ask<{ suspendedUntil: string | null }>(admin, 'account', {}, 'suspendedUntil'));
  }
  const isLeft = suspensions.some((account) => account?.suspendedUntil === null);
  sim.check('ending', 'the service has an admin who can act', isLeft, true, suspensions);
}

const blocking = (mutation: string) => (sim: Sim) =>
  sim.send(sim.draw.pick(people(sim)), mutation, { playerId: sim.draw.pick(present(sim)).id });

export const part: Part = {
  async begin(sim) {
    for (let count = 0; count < FIRST_PEOPLE; count++) {
      const person = needed(await signUp(sim));
      if (count < FIRST_MEMBERS) await register(sim, person);
      if (count === 0) await redeemAdminLink(sim, person);
    }
  },
  actions: {
    ...WAYS_IN,
    signInAsGuest: [2, async (sim) => needed(hasRoom(sim) && (await signUp(sim)))],
    eraseAccount: [0.5, erase],
    createApiToken: [0.5, lendToken],
    'hoard API tokens': [0.1, hoardTokens],
    blockPlayer: [0.3, blocking('blockPlayer')],
    unblockPlayer: [0.6, blocking('unblockPlayer')],
    rename: [
      1,
      async (sim) => {
        const person = sim.draw.pick(present(sim));
        const name = wordsOf(sim, person);
        if (await sim.send(person, 'rename', { name })) person.name = name;
      },
    ],
  },
  laws: [checkWaysIn, checkAnAdminIsLeft],
  readings: (sim) => [
    { field: 'players', args: { search: 'zoe' } },
    { field: 'link', args: { code: present(sim)[0]?.mark } },
  ],
  renewing: ['signIn', 'createRecoveryCode', 'createTransferLink'],
};
