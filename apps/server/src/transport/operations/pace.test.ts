import { buildSchema, graphql } from 'graphql';
import { expect, it } from 'vitest';
import { createPace, paceFields, setPace, SLICE_MS } from './pace';

const schema = buildSchema(
  'type Query { rows(count: Int!): [Row!]! } type Row { number: Int! rows(count: Int!): [Row!]! }',
);
paceFields(schema);

/** Each number takes a millisecond of a paper clock. Gives the answer, and the work done between two pauses. */
async function run(source, isPaced = true, stopsAfter = Infinity) {
  const steps = [0];
  let at = 0;
  const rows = ({ count }) =>
    Array.from({ length: count }, (_, index) => ({ rows, number: () => (at++, steps[steps.length - 1]++, index) }));
  const contextValue = {};
  const reasonToStop = () => (at >= stopsAfter ? new Error('Gone') : null);
  if (isPaced) setPace(contextValue, createPace({ between: async () => steps.push(0), reasonToStop, now: () => at }));
  return { answer: await graphql({ schema, source, rootValue: { rows }, contextValue }), steps };
}

it.each([
  ['a long list', '{ rows(count: 100) { number } }'],
  ['lists in lists', '{ rows(count: 10) { number rows(count: 9) { number } } }'],
  ['aliases', `{ ${Array.from({ length: 50 }, (_, at) => `a${at}: rows(count: 2) { number }`).join(' ')} }`],
])('gives the same answer in slices, for %s', async (_, source) => {
  const [paced, whole] = [await run(source), await run(source, false)];
  expect([paced.answer, whole.steps]).toEqual([whole.answer, [100]]);
  expect(Math.max(...paced.steps)).toBeLessThanOrEqual(2 * SLICE_MS);
});

it.each([
  ['lists in lists', '{ rows(count: 10) { number rows(count: 99) { number } } }', 109],
  ['aliases', `{ ${Array.from({ length: 50 }, (_, at) => `a${at}: rows(count: 2) { number }`).join(' ')} }`, 10],
])('fails once nobody awaits it, and does little more, for %s', async (_, source, most) => {
  const { answer, steps } = await run(source, true, 6);
  expect([answer.data, answer.errors[0].message]).toEqual([null, 'Gone']);
  expect(steps.reduce((sum, each) => sum + each)).toBeLessThanOrEqual(most);
});

it('does not pause a small answer', async () => {
  expect((await run('{ rows(count: 1) { number } }')).steps).toEqual([1]);
});
