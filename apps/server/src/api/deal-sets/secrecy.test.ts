import { playSeat, seatState, shareOf, startTestServer } from '@papayoo/testing';
import {
  execute,
  getNamedType,
  getNullableType,
  isAbstractType,
  isEnumType,
  isInputObjectType,
  isLeafType,
  isListType,
  isNonNullType,
  isObjectType,
  isInterfaceType,
  lexicographicSortSchema,
  parse,
  subscribe,
} from 'graphql';
import { afterAll, beforeAll, expect, it, vi } from 'vitest';
import { thinkerWithoutSearch } from '../../simulation/service';
import { createContext } from '../context';
import { ask, dispute, person } from '../moderation/testing/scene';
import { buildApiSchema } from '../schema';

// Nothing here names a field: the operations are made from the schema, so a new field is asked for too.
// The server holds one set and no other game, so any card in an answer is one of the set's.

// Sorting makes a copy, which may be changed.
const schema = lexicographicSortSchema(buildApiSchema());
// A refusal must not blank the fields beside it, where a leak could then hide.
for (const type of Object.values(schema.getTypeMap())) {
  if (type.name.startsWith('__') || !(isObjectType(type) || isInterfaceType(type))) continue;
  for (const field of Object.values(type.getFields())) field.type = getNullableType(field.type);
}

let server, set, secret, finisher, halfway, hand, ids, unplayed, played;

function literal({ name, type }, id) {
  const plain = getNullableType(type);
  if (isListType(plain)) return `[${literal({ name, type: plain.ofType }, id)}]`;
  if (isEnumType(plain)) return plain.getValues()[0].name;
  if (isInputObjectType(plain)) return `{ ${argumentsOf(Object.values(plain.getFields()), id)} }`;
  const known = {
    ID: id,
    Card: hand[0],
    Int: /seq|step/i.test(name) ? 20 : 1,
    Float: 1,
    Boolean: true,
    DateTime: new Date(),
  };
  return JSON.stringify(known[plain.name] ?? 'some words');
}

const isId = ({ name, type }) => getNamedType(type).name === 'ID' && name !== 'commandId';
const takesId = (arg) => isId(arg) || Object.values(getNamedType(arg.type).getFields?.() ?? {}).some(isId);
const argumentsOf = (args, id) =>
  args
    .filter((arg) => takesId(arg) || (isNonNullType(arg.type) && arg.defaultValue === undefined))
    .map((arg) => `${arg.name}: ${literal(arg, id)}`)
    .join(', ');

/** A field with everything under it. Each field of each type is followed once, and its leaves wherever it is met. */
function selectionOf(field, id, followed = new Set()) {
  const [type, args] = [getNamedType(field.type), argumentsOf(field.args, id)];
  const call = args ? `${field.name}(${args})` : field.name;
  if (isLeafType(type)) return call;
  const parts = (isAbstractType(type) ? schema.getPossibleTypes(type) : [type]).map((each) => {
    const fresh = Object.values(each.getFields()).filter(
      (child) => isLeafType(getNamedType(child.type)) || !followed.has(child),
    );
    for (const child of fresh) followed.add(child);
    return `... on ${each.name} { __typename ${fresh.map((child) => selectionOf(child, id, followed)).join(' ')} }`;
  });
  return `${call} { ${parts.join(' ')} }`;
}

/** Mutations and subscriptions that name nothing cannot reach another's game, and may deal games of their own. */
const operationsOf = (kind) =>
  Object.values(schema.getRootType(kind).getFields()).flatMap((field) => {
    const about = field.args.some(takesId) ? ids : kind === 'mutation' ? [] : [ids[0]];
    return about.map((id) => ({ name: field.name, kind, document: parse(`${kind} { ${selectionOf(field, id)} }`) }));
  });

async function answerTo({ kind, document }, token) {
  const request = {
    schema,
    document,
    contextValue: await createContext(server.services, { token, address: '127.0.0.1' }),
  };
  if (kind !== 'subscription') return execute(request);
  const feed = await subscribe(request);
  if (!('next' in feed)) return feed;
  // A feed never says that it has nothing more. Stopping early can only miss a leak, never invent one.
  const quiet = new Promise((resolve) => setTimeout(resolve, 1000, { done: true }));
  const sent = [];
  const take = () => feed.next().catch((refusal) => (sent.push(refusal.message, refusal.details), { done: true }));
  for (let next; !(next = await Promise.race([take(), quiet])).done;) sent.push(next.value);
  await feed.return();
  return sent;
}

/** The secret, and cards in the API's notation or a record's. The entrants' own first hand is theirs to see. */
async function leaks(operation, { token }, mayKnowHand) {
  const text = JSON.stringify(await answerTo(operation, token));
  const cards = text.match(/\b[SHDCP]\d\d?\b|\d ?[♠♥♦♣★]|[♠♥♦♣★]\d/g) ?? [];
  return text.includes(secret) || cards.some((card) => !(mayKnowHand ? hand : [hand[0]]).includes(card));
}

async function leakingTo(caller, kinds, mayKnowHand = false) {
  const found = new Set();
  const check = async (operation) =>
    (await leaks(operation, caller, mayKnowHand || operation.name === 'enterDealSet')) && found.add(operation.name);
  for (const kind of kinds) {
    if (kind === 'subscription') await Promise.all(operationsOf(kind).map(check));
    else for (const operation of operationsOf(kind)) await check(operation);
  }
  return [...found];
}

async function allThatOutsidersRead() {
  const answers = [];
  for (const operation of operationsOf('query')) {
    for (const { token } of [server.anonymous, halfway]) {
      const text = JSON.stringify((await answerTo(operation, token)).data, null, 1);
      answers.push([operation.name, text.replaceAll(/\d{4}-\d\d-\d\dT[\d:.]+Z/g, 'a time')]);
    }
  }
  return answers;
}

beforeAll(async () => {
  server = await startTestServer({ makeThinker: thinkerWithoutSearch });
  [finisher, halfway] = await Promise.all(['Finisher', 'Halfway'].map(server.guest));
  set = await ask(finisher, 'mutation { createChallenge(dealCount: 1) { id } }');
  const enter = async (client) => (await ask(client, `mutation { enterDealSet(id: "${set.id}") { id } }`)).id;
  const [finished, running] = [await enter(finisher), await enter(halfway)];
  hand = (await playSeat(halfway, running, () => true)).state.seats[0].hand;
  ids = [finished, set.id, finisher.id, 'bot-expert-heron'];
  // The bots' écarts change this entrant's own game.
  await vi.waitUntil(async () => (await seatState(halfway, running)).waitingFor.length === 1, { timeout: 120_000 });
  unplayed = await allThatOutsidersRead();
  await playSeat(finisher, finished);
  const parNow = async () => (await ask(finisher, `{ dealSet(id: "${set.id}") { par { gameId } } }`)).par;
  const par = await vi.waitUntil(parNow, { timeout: 120_000, interval: 200 });
  played = await allThatOutsidersRead();
  await dispute(finisher, finished);
  ({ secret } = await server.services.database.prisma.dealSetSecret.findUnique({ where: { setId: set.id } }));
  ids = [finished, running, par.gameId, set.id, finisher.id];
}, 240_000);
afterAll(() => server.close());

const SLOW = { timeout: 240_000 };

it('changes no answer to those who have yet to finish, when someone else does: a figure gives cards away too', () => {
  expect(unplayed.map(([name]) => name)).toContain('profile');
  expect(played).toEqual(unplayed);
});

it('finds cards for someone who has finished, but never the secret', SLOW, async () => {
  expect(await leakingTo(finisher, ['query'])).toEqual(expect.arrayContaining(['game', 'dealSet']));
  for (const operation of operationsOf('query'))
    expect(JSON.stringify(await answerTo(operation, finisher.token))).not.toContain(secret);
  const practice = `mutation { practiceGame(input: { gameId: "${ids[0]}", seq: 20, seat: 1 }) { id } }`;
  expect(await finisher.codeOf(practice)).toBe('WRONG_PHASE');
});

it('shows no card to a visitor, a stranger or an entrant who has not finished', SLOW, async () => {
  expect(await leakingTo(server.anonymous, ['query', 'subscription'])).toEqual([]);
  expect(await leakingTo(await server.guest(), ['query', 'subscription'])).toEqual([]);
  expect(await leakingTo(halfway, ['query', 'subscription'], true)).toEqual([]);
  expect(await leakingTo(await server.guest(), ['mutation'], true)).toEqual([]);
});

it.each(shareOf(['MODERATOR', 'ADMIN']))('shows a %s a card only with a look that unranks them', SLOW, async (role) => {
  const { prisma } = server.services.database;
  const shown = new Set();
  for (const operation of operationsOf('query')) {
    const staff = await person(server, 'Staff', role);
    const asClaimant = async (field) => staff.send(`mutation { ${field}(gameId: "${ids[0]}") { id } }`);
    const isLeak = async () =>
      (await leaks(operation, staff)) &&
      shown.add(operation.name) &&
      (await prisma.dealSetLook.count({ where: { staffId: staff.id } })) === 0;
    expect([operation.name, await isLeak()]).toEqual([operation.name, false]);
    await asClaimant('claimCase');
    expect([operation.name, await isLeak()]).toEqual([operation.name, false]);
    await asClaimant('releaseCase');
  }
  expect([...shown]).toContain('game');
});

it('opens to everyone at the close', SLOW, async () => {
  await finisher.query(`mutation { closeChallenge(id: "${set.id}") { id } }`);
  expect(await leakingTo(server.anonymous, ['query'])).toEqual(expect.arrayContaining(['game', 'dealSet']));
  const profile = () => ask(server.anonymous, `{ profile(playerId: "${finisher.id}") { statistics { games } } }`);
  await expect.poll(profile, { timeout: 60_000 }).toEqual({ statistics: { games: 1 } });
});
