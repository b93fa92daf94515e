import type { Choice, Trials } from './trials';

interface Rules {
  /** About how many rounds to play out in all. */
  readonly attempts: number;
  readonly places?: number;
  /** Starts ahead, so that it loses to evidence and not to luck. The fewer the deals, the more that counts. */
  readonly favourite?: Choice;
}

const DEALS_PER_RUN = 100;
const HEAD_START = 500;

/** The best choices, best first. Each heat gets an equal share, then the worse half drops out (sequential halving). */
export function race(trials: Trials, choices: readonly Choice[], { attempts, places = 1, favourite }: Rules): Choice[] {
  let runners = choices.map((choice) => ({ choice, points: choice === favourite ? -HEAD_START : 0 }));
  const heats = Math.ceil(Math.log2(runners.length / places));
  for (let heat = 0; heat < heats; heat++) {
    // A multiple of four, for the faces of the die.
    const deals = 4 * Math.ceil(attempts / heats / runners.length / 4);
    for (let deal = 0; deal < deals; deal++) {
      if (deal % DEALS_PER_RUN === 0) trials.restart();
      trials.nextDeal();
      for (const runner of runners) runner.points += trials.attempt(runner.choice);
    }
    runners = runners.sort((a, b) => a.points - b.points).slice(0, Math.max(places, Math.ceil(runners.length / 2)));
  }
  return runners.map(({ choice }) => choice);
}
