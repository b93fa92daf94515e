import { openTable, playGame, shareOf, startTestServer } from '@papayoo/testing';
import {
  execute,
  getNullableType,
  isEnumType,
  isInputObjectType,
  isLeafType,
  isListType,
  isNonNullType,
  parse,
} from 'graphql';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { createContext } from '../context';
import { person, storeGame } from '../testing/scene';
import { buildApiSchema } from '../schema';

const schema = buildApiSchema();
const mutations = Object.values(schema.getMutationType().getFields()).filter(({ name }) => name !== 'eraseAccount');
/** What the caller writes wherever text is asked for, and what must not be found afterwards. */
const WORDS = 'zzsecretwords';

let server, other, record;
const prisma = () => server.services.database.prisma;

beforeAll(async () => {
  server = await startTestServer();
  other = await server.guest('Other');
  const id = await playGame(other);
  record = (await other.query(`{ game(id: "${id}") { record } }`)).game.record.replaceAll('Other', WORDS);
});
afterAll(() => server.close());

/** A value that the mutation is likely to accept, from the argument's name or else its type. */
function valueFor({ name, type }, known) {
  if (name in known) return known[name];
  const plain = getNullableType(type);
  if (isListType(plain)) return [valueFor({ name, type: plain.ofType }, known)];
  if (isEnumType(plain)) return plain.getValues()[0].name;
  if (isInputObjectType(plain)) return valuesFor(Object.values(plain.getFields()), known);
  return { Int: 3, Float: 3, Boolean: true, DateTime: new Date().toISOString() }[plain.name] ?? WORDS;
}

const valuesFor = (fields, known) =>
  Object.fromEntries(
    fields
      .filter(({ type, defaultValue }) => isNonNullType(type) && defaultValue === undefined)
      .map((field) => [field.name, valueFor(field, known)]),
  );

function run({ name, args, type }, contextValue, known) {
  const variableValues = valuesFor(args, known);
  const given = args.filter((arg) => arg.name in variableValues);
  const list = (write) => (given.length > 0 ? `(${given.map(write).join(', ')})` : '');
  const selection = isLeafType(getNullableType(type)) ? '' : '{ __typename }';
  const text = `mutation ${list((arg) => `$${arg.name}: ${arg.type}`)} {
    ${name}${list((arg) => `${arg.name}: $${arg.name}`)} ${selection} }`;
  return execute({ schema, document: parse(text), variableValues, contextValue });
}

/** A player whose request has been let in, with the game that suits the mutation. */
async function admitted({ name }) {
  const player = await person(server, 'Leaver');
  const gameId =
    name === 'joinGame'
      ? await openTable(other, { bots: 0 })
      : await storeGame(server, [other, player], { stopAt: ({ phase }) => name !== 'playCard' || phase === 'PLAYING' });
  const { seats, passCount } = (await server.services.games.logOf(gameId)).state;
  const cards = seats[1].hand?.slice(0, passCount) ?? [];
  const context = await createContext(server.services, {
    token: player.token,
    sender: { address: '127.0.0.1', device: '' },
  });
  return { player, context, known: { gameId, playerId: other.id, record, cards, card: 'S1', step: 1 } };
}

async function tablesHolding(text) {
  const tables = await prisma().$queryRaw`SELECT tablename::text FROM pg_tables WHERE schemaname = current_schema()`;
  const selects = tables.map(
    ({ tablename }) => `SELECT '${tablename}' AS name FROM "${tablename}" t WHERE t::text LIKE $1`,
  );
  return (await prisma().$queryRawUnsafe(selects.join(' UNION '), `%${text}%`)).map(({ name }) => name);
}

const seatsHeldBy = (playerId) =>
  prisma().gameSeat.count({ where: { playerId, away: false, game: { status: { in: ['OPEN', 'RUNNING'] } } } });

/** The name of a new account belongs to someone other than the caller. */
const NEW_ACCOUNTS = { signInAsGuest: { name: 'Newcomer' } };

describe.each(shareOf(mutations))('$name, let in just before', (mutation) => {
  it('its caller is erased, leaves nothing of them', async () => {
    const { player, context, known } = await admitted(mutation);
    await player.query('mutation { eraseAccount }');
    const { errors } = await run(mutation, context, { ...known, ...NEW_ACCOUNTS[mutation.name] });
    if (!['playCard', 'passCards'].includes(mutation.name))
      expect(errors[0].originalError).toMatchObject({ code: 'UNAUTHENTICATED' });
    expect(await tablesHolding(WORDS)).toEqual([]);
    expect(await prisma().token.count({ where: { playerId: player.id } })).toBe(0);
    expect(await seatsHeldBy(player.id)).toBe(0);
  });

  it('its caller is suspended, leaves them no seat', async () => {
    const { player, context, known } = await admitted(mutation);
    await server.admin.query(
      `mutation { suspendPlayer(playerId: "${player.id}", hours: 1, reason: "No.") { createdAt } }`,
    );
    await run(mutation, context, { ...known, ...NEW_ACCOUNTS[mutation.name] });
    expect(await seatsHeldBy(player.id)).toBe(0);
    await server.services.accounts.erase(player);
  });
});

it('leaves nothing of requests that are really sent at the same time as the erasure', async () => {
  for (let attempt = 0; attempt < 10; attempt++) {
    const player = await server.guest('Racer');
    const [mine, theirs] = [await openTable(player, { bots: 0 }), await openTable(other, { bots: 0 })];
    const requests = [
      `sendChat(gameId: "${mine}", text: "${WORDS}") { number }`,
      `joinGame(gameId: "${theirs}") { id }`,
      `createApiToken(label: "${WORDS}") { token }`,
      `rename(name: "${WORDS}") { id }`,
      `register(handle: "${WORDS}", password: "correct horse") { id }`,
    ].toSpliced(attempt % 5, 0, 'eraseAccount(password: "correct horse")');
    const codes = await Promise.all(requests.map((field) => player.codeOf(`mutation { ${field} }`)));
    expect(codes[attempt % 5]).toBe('OK');
    expect(codes.filter((code) => code !== 'OK' && code !== 'UNAUTHENTICATED')).toEqual([]);
    expect(await tablesHolding(WORDS)).toEqual([]);
    expect(await seatsHeldBy(player.id)).toBe(0);
  }
});
