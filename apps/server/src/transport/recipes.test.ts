import { readFileSync } from 'node:fs';
import { gql } from '@apollo/client';
import { preset } from '@graphql-codegen/client-preset';
import { codegen } from '@graphql-codegen/core';
import { openTable, startTestServer } from '@papayoo/testing';
import { buildASTSchema, parse } from 'graphql';
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { WebSocket } from 'ws';
import { createApollo, nextPageOf } from '../../../../examples/apollo.js';
import codegenConfig from '../../../../examples/codegen.js';
import { createUrql, nodesOf } from '../../../../examples/urql.js';

const PATIENT = { timeout: 40_000 };
let server;
beforeAll(async () => (server = await startTestServer()));
afterAll(() => server.close());

/** The `data` of each result, as it comes. */
function collect(source) {
  const seen = [];
  const subscription = source.subscribe(({ data }) => data && seen.push(data));
  onTestFinished(() => subscription.unsubscribe());
  return seen;
}

/** Each recipe, behind the same four calls. */
const RECIPES = {
  Apollo(options) {
    const client = createApollo(options);
    return {
      mutate: async (text) => (await client.mutate({ mutation: gql(text) })).data,
      watch: (text) => collect(client.watchQuery({ query: gql(text) })),
      follow: (text) => collect(client.subscribe({ query: gql(text) })),
      async games(text) {
        const watched = client.watchQuery({ query: gql(text) });
        const seen = collect(watched);
        for (let shown = 0; ;) {
          await expect.poll(() => seen.at(-1)?.games.nodes.length ?? 0, PATIENT).toBeGreaterThan(shown);
          shown = seen.at(-1).games.nodes.length;
          if (!seen.at(-1).games.pageInfo.hasNextPage) return seen.at(-1).games.nodes;
          // A double tap.
          const next = nextPageOf('games', seen.at(-1));
          await Promise.all([watched.fetchMore(next), watched.fetchMore(next)]);
        }
      },
    };
  },
  urql(options) {
    const client = createUrql(options);
    return {
      mutate: async (text) => (await client.mutation(text, {})).data,
      watch: (text) => collect(client.query(text, {})),
      follow: (text) => collect(client.subscription(text, {})),
      async games(text) {
        const nodes = [];
        for await (const node of nodesOf(client, text, {}, ({ games }) => games)) nodes.push(node);
        return nodes;
      },
    };
  },
};

const recipeFor = (make, { token }) => make({ url: `${server.url}/graphql`, token, webSocketImpl: WebSocket });

describe.each(Object.entries(RECIPES))('the recipe for %s', (_name, make) => {
  it('shows a renamed season in a list that is on show', async () => {
    const { mutate, watch } = recipeFor(make, await server.guest('Ana'));
    const { id } = (await mutate('mutation { createSeason(name: "Winter") { id } }')).createSeason;
    const seen = watch('{ mySeasons { id name } }');
    const shows = (name) => expect.poll(() => seen.at(-1)?.mySeasons, PATIENT).toMatchObject([{ name }]);
    await shows('Winter');
    await mutate(`mutation { renameSeason(seasonId: "${id}", name: "Spring") { id name } }`);
    await shows('Spring');
    await mutate(
      `mutation { renameSeason(seasonId: "${id}", name: "Summer") { ...Name } } fragment Name on Season { id name }`,
    );
    await shows('Summer');
  });

  it('reads a list to its end, with each item once', async () => {
    const [ana, ids] = [await server.guest('Ana'), []];
    for (let count = 0; count < 5; count++) ids.push(await openTable(ana, { bots: 0 }));
    const nodes = await recipeFor(make, ana).games(`query ($after: String) {
      games(filter: { playerId: "${ana.id}" }, first: 2, after: $after) { nodes { id } pageInfo { hasNextPage endCursor } } }`);
    expect(nodes.map(({ id }) => id).sort()).toEqual(ids.sort());
  });
});

it('both recipes resume each kind of subscription after a restart, and neither skips nor repeats', async () => {
  const ana = await server.guest('Ana');
  const id = await openTable(ana, { bots: 0, seatCount: 8 });
  const feeds = Object.values(RECIPES).map((make) => {
    const { follow } = recipeFor(make, ana);
    const [events, all, chat] = [
      `subscription ($after: Int! = 0) { it: gameEvents(gameId: "${id}", after: $after) { seq } }`,
      `subscription ($after: String) { it: allEvents(after: $after, filter: { playerIds: ["${ana.id}"] }) { cursor event { seq } } }`,
      `subscription ($after: Int! = 0) { it: chatMessages(gameId: "${id}", after: $after) { number } }`,
    ].map(follow);
    return () => [events, all, chat].map((seen) => seen.map(({ it }) => it.seq ?? it.number ?? it.event.seq));
  });
  const upTo = (length) => Array.from({ length }, (_, index) => index + 1);

  for (const messages of [1, 2]) {
    if (messages === 2) await server.restart();
    await ana.query(
      `mutation { addBot(gameId: "${id}") { __typename } sendChat(gameId: "${id}", text: "Hi") { number } }`,
    );
    const { lastSeq } = (await ana.query(`{ game(id: "${id}") { lastSeq } }`)).game;
    for (const read of feeds) await expect.poll(read, PATIENT).toEqual([upTo(lastSeq), upTo(lastSeq), upTo(messages)]);
  }
});

it('the recipe for codegen types both scalars, and a refusal’s code and reason', async () => {
  const schema = parse(readFileSync(new URL('../../../../schema.graphql', import.meta.url), 'utf8'));
  const rawSDL = `query Hand($id: ID!) { game(id: $id) { createdAt state { legalCards } } }
    fragment Refusal on ErrorExtensions { code reason field }`;
  const [[baseOutputDir, { config, presetConfig }]] = Object.entries(codegenConfig.generates);
  const outputs = await preset.buildGeneratesSection({
    ...{ baseOutputDir, config, presetConfig, schema, schemaAst: buildASTSchema(schema), plugins: [], pluginMap: {} },
    documents: [{ location: 'hand.graphql', rawSDL, document: parse(rawSDL) }],
  });
  const code = await codegen(outputs.find(({ filename }) => filename.endsWith('/graphql.ts')));
  expect(code).toContain("createdAt: string, state: { legalCards: Array<`${'S' | 'H' | 'D' | 'C' | 'P'}${number}`>");
  expect(code).toMatch(/RefusalFragment = \{ code: ErrorCode, reason: RefusalReason \| null/);
  expect(code).toMatch(/type ErrorCode =[^;]*?\| 'BAD_USER_INPUT'/s);
});
