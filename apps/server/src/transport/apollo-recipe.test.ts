import { CombinedGraphQLErrors, gql, InMemoryCache } from '@apollo/client';
import { makeMove, openTable, playSeat, seatState, startTestServer } from '@papayoo/testing';
import { lastValueFrom, toArray } from 'rxjs';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { WebSocket } from 'ws';
import { possibleTypes, typePolicies } from '../../../../examples/apollo-cache.js';
import { createApollo } from '../../../../examples/apollo.js';

let server;
beforeAll(async () => (server = await startTestServer()));
afterAll(() => server.close());

const apolloFor = ({ token }) => createApollo({ url: `${server.url}/graphql`, token, webSocketImpl: WebSocket });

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

  it.each([
    ['game(id: $id)', 'id standings { total }', 'id standings { won player { id } }'],
    ['game(id: $id)', 'status', 'rounds'],
    ['game(id: $id)', 'status', 'id rounds'],
    ['game(id: $id)', 'id status', 'rounds'],
    ['profile(playerId: $id)', 'statistics { games }', 'player { id name } statistics { wins }'],
  ])('keeps two selections of %s side by side: %s, and %s', async (field, ...selections) => {
    const ana = await server.guest('Ana');
    const [client, variables] = [
      apolloFor(ana),
      { id: field.startsWith('game') ? await openTable(ana, { bots: 1 }) : ana.id },
    ];
    const [queries, answers] = [selections.map((fields) => gql(`query ($id: ID!) { ${field} { ${fields} } }`)), []];
    for (const query of queries) answers.push((await client.query({ query, variables })).data);
    expect(queries.map((query) => client.readQuery({ query, variables }))).toEqual(answers);
  });

  it('joins no two rankings by position, and no two entries of different sheets by id', () => {
    const cache = new InMemoryCache({ typePolicies, possibleTypes });
    const write = (fields, standing) => {
      const data = {
        dailyMonth: { __typename: 'DailyMonth', standings: [{ __typename: 'MonthStanding', ...standing }] },
      };
      cache.writeQuery({ query: gql(`{ dailyMonth { standings { ${fields} } } }`), data });
    };
    write('rank', { rank: 1 });
    write('days', { days: 3 });
    expect(cache.readQuery({ query: gql('{ dailyMonth { standings { rank days } } }') })).toBeNull();
    expect(cache.identify({ __typename: 'SheetEntry', id: '1' })).toBeUndefined();
  });
});
