import type { Outcome, Step } from './run';

type Replay = (steps: readonly Step[]) => Promise<Outcome>;

const stepsOf = ({ taken }: Outcome): Step[] => taken.map(({ step }) => step);

/**
 * Leaves out steps for as long as the same claim is still broken, within `replays` tries. It first leaves out whole
 * kinds of action, since a fault needs only a few kinds, and then runs of steps.
 */
export async function shrink(failed: Outcome, replay: Replay, replays: number): Promise<Outcome> {
  const claim = failed.breaches[0]?.claim;
  let [least, left] = [failed, replays];

  /** The last step is the one that broke the law, so it stays. */
  async function tryWithout(isDropped: (step: Step) => boolean): Promise<void> {
    const steps = stepsOf(least);
    const kept = steps.filter((step) => step === steps.at(-1) || !isDropped(step));
    if (kept.length === steps.length || left-- <= 0) return;
    const outcome = await replay(kept);
    if (outcome.breaches[0]?.claim === claim) least = outcome;
  }

  async function dropByHalves(nameOf: (step: Step) => string): Promise<void> {
    const namesLeft = () => [...new Set(stepsOf(least).map(nameOf))];
    for (let size = namesLeft().length; size > 0; size = size === 1 ? 0 : Math.ceil(size / 2)) {
      const names = namesLeft();
      for (let start = 0; start < names.length; start += size) {
        const dropped = new Set(names.slice(start, start + size));
        await tryWithout((step) => dropped.has(nameOf(step)));
      }
    }
  }

  await dropByHalves(([action]) => action);
  await dropByHalves((step) => step.join());
  return least;
}

const MUTATIONS_SHOWN = 4;

/** A test that fails until the breach is mended, to paste into simulation.test.ts. */
export function asTest({ taken, breaches }: Outcome): string {
  const lines = taken.flatMap(({ step, sent }) => [
    ...sent.slice(-MUTATIONS_SHOWN).map((line) => `    // ${line.slice(0, 160)}`),
    `    ${JSON.stringify(step)},`,
  ]);
  return [
    `it(${JSON.stringify(`holds that ${breaches[0]?.claim ?? ''}`)}, async () => {`,
    '  const steps = [',
    ...lines,
    '  ];',
    '  expect((await replay(steps, { newPlace })).breaches).toEqual([]);',
    '});',
  ].join('\n');
}
