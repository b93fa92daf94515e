import { expect, it } from 'vitest';
import { Breach } from './laws';
import { asTest, shrink } from './shrink';

const STEPS = Array.from({ length: 600 }, (_, index) => [`action ${index % 60}`, `1.${index}`]);
const NEEDED = [STEPS[7], STEPS[250], STEPS[251], STEPS[599]];

/** The claim fails when all the needed steps are there. Without the first of them, another claim fails instead. */
async function replay(steps) {
  const missing = NEEDED.filter((step) => !steps.includes(step));
  const claim = missing.length === 0 ? 'ours' : missing.includes(NEEDED[0]) && 'another';
  const taken = steps.map((step) => ({ step, sent: [`Léa: ${step[0]}`] }));
  return { taken, breaches: claim ? [new Breach('results', claim, {})] : [] };
}

it('shrinks to the steps that the same breach needs, and prints them as a test', async () => {
  const least = await shrink(await replay(STEPS), replay, 200);
  expect(least.taken.map(({ step }) => step)).toEqual(NEEDED);
  expect(asTest(least)).toContain('    // Léa: action 7\n    ["action 7","1.7"],\n');
});

it('stops after the replays that it is allowed', async () => {
  let replays = 0;
  const least = await shrink(await replay(STEPS), (steps) => (replays++, replay(steps)), 5);
  expect(replays).toBe(5);
  expect(least.breaches[0].claim).toBe('ours');
});
