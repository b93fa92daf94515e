import { execFile } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { promisify } from 'node:util';
import { startTestServer } from '@papayoo/testing';
import * as graphql from 'graphql';
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { possibleTypes } from '../../../../examples/apollo-cache.js';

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
    [
      ...['api', 'clients', 'webhooks']
        .map((page) => read(`docs/${page}.md`))
        .join('')
        .matchAll(new RegExp(`\`\`\`${language}\n(.*?)\`\`\``, 'gs')),
    ].map(([, text]) => text);

  it('shows only valid operations', () => {
    expect(blocks('graphql').length).toBeGreaterThan(3);
    const rules = graphql.specifiedRules.filter((rule) => rule !== graphql.NoUnusedFragmentsRule);
    expect(blocks('graphql').flatMap((text) => graphql.validate(served, graphql.parse(text), rules))).toEqual([]);
  });

  it('has cache settings that know every event type', () => {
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
