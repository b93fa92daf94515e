import { NO_RATES } from '@papayoo/guard';
import { silentLogger, openTable, playSeat, seatState, startTestServer } from '@papayoo/testing';
import { createSourceEventStream, execute } from 'graphql';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { createContext } from '../../api/context';
import { buildApiSchema } from '../../api/schema';
import { createCompiler, isCompilable, RUNS_BEFORE_COMPILING } from './compiler';
import { createDocuments } from '../operations/document';
import { createErrorFormat } from '../operations/errors';
import { everythingIn } from '../testing/selections';
import { checkVariables } from '../operations/variables';

const schema = buildApiSchema();
const { formatError } = createErrorFormat(silentLogger, () => {});
const EVENT = everythingIn(schema, 'GameEvent');
const operationOf = async (query) => (await createDocuments(schema, NO_RATES).read(query, 'test')).operation();

let server, ana, gameId;
beforeAll(async () => {
  server = await startTestServer();
  ana = await server.guest('Ana');
  gameId = await openTable(ana, { rounds: 2 });
  await playSeat(ana, gameId, (state) => state.round === 2 && state.phase === 'PLAYING');
});
afterAll(() => server.close());

/** Runs an operation through graphql-js and through its compiled form, and gives both as a caller would read them. */
async function bothWays(query, variableValues, contextValue) {
  const operation = await operationOf(query);
  const compile = createCompiler(schema);
  const coerced = checkVariables(schema, operation, variableValues);
  for (let run = 1; run < RUNS_BEFORE_COMPILING; run++) expect(compile(operation)).toBeNull();
  const compiled = compile(operation);
  const args = { schema, document: operation.document, variableValues, contextValue };
  const onWire = ({ data, errors }) => JSON.stringify({ data, errors: errors?.map(formatError) });
  const run = async (rootValue) => [
    onWire(await execute({ ...args, rootValue })),
    onWire(await compiled.query(rootValue, contextValue, coerced)),
  ];
  return { args, run };
}

const contextOf = (token) => createContext(server.services, { token, sender: { address: 'test', device: '' } });

// A subscription can select whatever a query can, and a query is the simpler way to reach each kind of field.
describe('a compiled selection gives the same bytes as graphql-js', () => {
  it.each([
    ['every field of every event', `query ($gameId: ID!) { game(id: $gameId) { events ${EVENT} } }`],
    [
      'fragments and aliases',
      'query ($gameId: ID!) { a: game(id: $gameId) { ...G lastSeq } me { id } } fragment G on Game { id s: state { seats { hand } } }',
    ],
    [
      'defaults',
      'query ($gameId: ID!, $after: Int = 3, $at: Int) { game(id: $gameId) { events(after: $after) { seq } state(at: $at) { seq } } }',
    ],
    [
      'the default of a required variable',
      'query ($gameId: ID!, $after: Int! = 9) { game(id: $gameId) { events(after: $after) { seq } } }',
    ],
    [
      'the default of an argument',
      'query ($gameId: ID!, $after: Int) { game(id: $gameId) { events(after: $after, first: 2) { seq } } }',
    ],
    ['dates, lists and enums', 'query ($filter: GameFilter) { games(filter: $filter) { nodes { id createdAt } } }'],
    ['a refusal in a nullable field', 'query ($gameId: ID!) { game(id: $gameId) { id events(after: -1) { seq } } }'],
    ['a refusal that nulls everything', '{ me { id } games(first: 0) { nodes { id } } }'],
    ['text that looks like code', '{ players(search: "`${1}` \\" \\\\ */ \\u2028") { id } }'],
  ])('for %s', async (_name, query) => {
    const filter = { status: 'RUNNING', from: '2020-01-01T00:00:00Z' };
    for (const token of [ana.token, null]) {
      const { run } = await bothWays(query, { gameId, filter }, await contextOf(token));
      const [interpreted, compiled] = await run();
      expect(compiled).toBe(interpreted);
    }
  });

  it('for each event of a subscription', async () => {
    const query = `subscription ($gameId: ID!) { gameEvents(gameId: $gameId) ${EVENT} }`;
    const { args, run } = await bothWays(query, { gameId }, await contextOf(ana.token));
    const { seq } = await seatState(ana, gameId);
    for await (const event of await createSourceEventStream(args)) {
      const [interpreted, compiled] = await run(event);
      expect(compiled).toBe(interpreted);
      if (JSON.parse(compiled).data.gameEvents.seq === seq) break;
    }
  });
});

it.each([
  ['a directive', '{ ...A } fragment A on Query { me @skip(if: true) { id } }'],
  ['a name that every object has', '{ __proto__: me { constructor: id } }'],
  ['a variable in a list', 'subscription ($id: ID!) { playersChanged(ids: [$id]) { id } }'],
  ['a variable in an input', 'query ($id: ID) { games(filter: { playerId: $id }) { nodes { id } } }'],
  ['introspection', '{ __schema { types { name } } }'],
  [
    'what is very large',
    `{ game(id: "g") { ${[...'abcdefgh'].map((name) => `${name}: state ${everythingIn(schema, 'GameState')}`).join(' ')} } }`,
  ],
])('leaves %s to graphql-js', async (_name, query) => {
  expect(isCompilable(schema, await operationOf(query))).toBe(false);
});
