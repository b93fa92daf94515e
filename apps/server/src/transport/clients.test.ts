import { execFile } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { promisify } from 'node:util';
import { ApolloClient, ApolloLink, CombinedGraphQLErrors, gql, HttpLink, InMemoryCache } from '@apollo/client';
import { GraphQLWsLink } from '@apollo/client/link/subscriptions';
import { makeMove, openTable, playSeat, seatState, socketUrl, startTestServer } from '@papayoo/testing';
import * as graphql from 'graphql';
import { createClient } from 'graphql-ws';
import { lastValueFrom, toArray } from 'rxjs';
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { WebSocket } from 'ws';
import { possibleTypes, typePolicies } from '../../../../examples/apollo-cache.js';

const at = (path) => new URL(`../../../../${path}`, import.meta.url);
const read = (path) => readFileSync(at(path), 'utf8');

let server, served;
beforeAll(async () => {
  server = await startTestServer();
  const introspection = graphql.getIntrospectionQuery({ specifiedByUrl: true, inputValueDeprecation: true });
  served = graphql.buildClientSchema(await server.anonymous.query(introspection));
});
afterAll(() => server.close());

/** Every type, field, argument and enum value, by its coordinate. */
function partsOf(schema) {
  const types = Object.values(schema.getTypeMap()).filter((type) => !graphql.isIntrospectionType(type));
  const membersOf = (part) => part.args ?? part.getValues?.() ?? Object.values(part.getFields?.() ?? {});
  const within = (part, path) => [
    [path, part],
    ...membersOf(part).flatMap((member) => within(member, `${path}.${member.name}`)),
  ];
  return new Map(types.flatMap((type) => within(type, type.name)));
}

describe('the served schema', () => {
  it('is the committed schema.graphql', () => {
    expect(`${graphql.printSchema(served)}\n`, 'Run `npm run schema`').toBe(read('schema.graphql'));
  });

  it('describes every type, field, argument and enum value', () => {
    const bare = [...partsOf(served)].filter(([, part]) => !part.description).map(([path]) => path);
    expect(bare).toEqual([]);
  });

  it.skipIf(!existsSync(at('../shared/api.graphql')))('holds all of api.graphql, with equal defaults', () => {
    const core = graphql.buildSchema(read('../shared/api.graphql'));
    expect(graphql.findBreakingChanges(core, served)).toEqual([]);
    const ours = partsOf(served);
    for (const [path, { defaultValue }] of partsOf(core))
      expect(ours.get(path).defaultValue, path).toEqual(defaultValue);
  });
});

describe('the API guide', () => {
  const blocks = (language) =>
    [...read('docs/api.md').matchAll(new RegExp(`\`\`\`${language}\n(.*?)\`\`\``, 'gs'))].map(([, text]) => text);

  it('shows only valid operations', () => {
    expect(blocks('graphql').length).toBeGreaterThan(3);
    expect(blocks('graphql').flatMap((text) => graphql.validate(served, graphql.parse(text)))).toEqual([]);
  });

  it('gives the cache settings that are tested here, with every event type', () => {
    expect(blocks('js')).toContain(read('examples/apollo-cache.js'));
    const events = served.getPossibleTypes(served.getType('GameEvent')).map(({ name }) => name);
    expect(possibleTypes.GameEvent.toSorted()).toEqual(events.sort());
  });

  it('has an example client that plays a whole game, through a restart of the server', async () => {
    await server.restart({ botDelayMs: 20 });
    const run = promisify(execFile)(process.execPath, ['examples/play.js', server.url], { cwd: at('.') });
    onTestFinished(() => void run.child.kill());
    await Promise.race([
      run,
      new Promise((resolve) => run.child.stdout.on('data', (text) => /takes/.test(text) && resolve())),
    ]);
    await server.restart();

    const { stdout } = await run;
    const totals = /^Totals ([\d ]+),/m.exec(stdout)[1].split(' ').map(Number);
    expect(stdout.match(/ takes /g)).toHaveLength(15);
    expect(totals.reduce((sum, points) => sum + points)).toBe(250);
  });
});

describe('Apollo Client', () => {
  const HANDS = gql`
    query ($id: ID!) {
      game(id: $id) {
        id
        state {
          seq
          seats {
            hand
          }
        }
      }
    }
  `;
  const SCORES = gql`
    query ($id: ID!) {
      game(id: $id) {
        id
        state {
          seq
          phase
          seats {
            totalPoints
            player {
              id
              name
            }
          }
        }
      }
    }
  `;

  function apolloFor({ token }, cacheOptions = { possibleTypes, typePolicies }) {
    const headers = { authorization: `Bearer ${token}` };
    const socket = createClient({ url: socketUrl(server.url), webSocketImpl: WebSocket, connectionParams: headers });
    const link = ApolloLink.split(
      ({ operationType }) => operationType === 'subscription',
      new GraphQLWsLink(socket),
      new HttpLink({ uri: `${server.url}/graphql`, headers }),
    );
    return new ApolloClient({ link, cache: new InMemoryCache(cacheOptions) });
  }

  it('keeps two selections of one state side by side, and never mixes two steps', async () => {
    const ana = await server.guest('Ana');
    const variables = { id: await openTable(ana, { guests: [await server.guest('Bo'), await server.guest('Cy')] }) };
    const client = apolloFor(ana);
    const { data: hands } = await client.query({ query: HANDS, variables });
    const { data: scores } = await client.query({ query: SCORES, variables });
    expect(hands.game.state.seats.map(({ hand }) => hand?.length)).toEqual([20, undefined, undefined]);
    expect([HANDS, SCORES].map((query) => client.readQuery({ query, variables }))).toEqual([hands, scores]);

    await makeMove(ana, variables.id, await seatState(ana, variables.id));
    await client.query({ query: SCORES, variables, fetchPolicy: 'network-only' });
    expect(client.readQuery({ query: HANDS, variables })).toBeNull();
  });

  it('follows a game to its end, reads it back from the cache, and gets coded refusals', async () => {
    const ana = await server.guest('Ana');
    const client = apolloFor(ana);
    const variables = { id: await openTable(ana) };
    const fragment = 'fragment Event on GameEvent { seq ... on CardPlayed { card } }';
    const feed = client.subscribe({
      query: gql(`subscription ($id: ID!) { gameEvents(gameId: $id) { ...Event } } ${fragment}`),
      variables,
    });
    const [results] = await Promise.all([lastValueFrom(feed.pipe(toArray())), playSeat(ana, variables.id)]);
    const events = results.map(({ data }) => data.gameEvents);
    expect(events.filter(({ card }) => card)).toHaveLength(60);

    const query = gql(`query ($id: ID!) { game(id: $id) { id events { ...Event } } } ${fragment}`);
    await client.query({ query, variables });
    await client.query({ query: gql('query ($id: ID!) { game(id: $id) { id events { hash } } }'), variables });
    expect(client.readQuery({ query, variables }).game.events).toEqual(events);

    const mutation = gql('mutation ($id: ID!) { playCard(input: { gameId: $id, card: "S7" }) { seq } }');
    for (const [caller, code] of [
      [client, 'WRONG_PHASE'],
      [apolloFor({ token: 'wrong' }), 'UNAUTHENTICATED'],
    ]) {
      const error = await caller.mutate({ mutation, variables }).catch((thrown) => thrown);
      expect(CombinedGraphQLErrors.is(error) && error.errors[0].extensions.code).toBe(code);
    }
  });
});
