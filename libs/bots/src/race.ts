import type { Choice, Trials } from './trials';

interface Rules {
  /** At most about how many rounds to play out in all, less the cost of the deals. */
  readonly attempts: number;
  /** What imagining a deal costs, counted in attempts. */
  readonly dealCost?: number;
  readonly places?: number;
  /** Points that a choice starts behind, so that it wins by evidence and not by luck. The fewer deals, the more so. */
  readonly handicaps?: readonly number[];
}

interface Runner {
  readonly choice: Choice;
  readonly results: number[];
  points: number;
}

/** The deals of one run are alike, and may all be wrong in the same way. So nothing is given up on a single run's word. */
const DEALS_PER_RUN = 24;
const FEWEST_RUNS = 3;
/** The square of how many standard errors behind the leader a choice must be to drop out in the middle of a heat. */
const HOPELESS = 9;

function isHopeless(runner: Runner, leader: Runner): boolean {
  let squares = 0;
  runner.results.forEach((points, deal) => {
    const gap = points - (leader.results[deal] ?? 0);
    squares += gap * gap;
  });
  const behind = runner.points - leader.points;
  return behind * behind >= HOPELESS * squares;
}

/** The best choices, best first. Each heat gets an equal share, then the worse half drops out (sequential halving). */
export function race(trials: Trials, choices: readonly Choice[], rules: Rules): Choice[] {
  const { attempts, dealCost = 0, places = 1, handicaps } = rules;
  let runners = choices.map((choice, index): Runner => ({ choice, results: [], points: handicaps?.[index] ?? 0 }));
  const keep = (test: (runner: Runner, place: number, all: Runner[]) => boolean) => {
    runners = runners.sort((a, b) => a.points - b.points).filter((each, at, all) => at < places || test(each, at, all));
  };
  let deal = 0;
  for (let heats = 32 - Math.clz32(Math.ceil(choices.length / places) - 1), left = heats; left > 0; left--) {
    for (let spent = 0; spent < attempts / heats && runners.length > places;) {
      // Four at a time, for the faces of the die.
      for (const end = deal + 4; deal < end; deal++, spent += dealCost + runners.length) {
        if (deal % DEALS_PER_RUN === 0) trials.restart();
        trials.nextDeal();
        for (const runner of runners) {
          const points = trials.attempt(runner.choice);
          runner.results.push(points);
          runner.points += points;
        }
      }
      if (deal % DEALS_PER_RUN === 0 && deal >= FEWEST_RUNS * DEALS_PER_RUN) {
        keep((runner, _, [leader = runner]) => !isHopeless(runner, leader));
      }
    }
    keep((_, place) => place < places << (left - 1));
  }
  return runners.map(({ choice }) => choice);
}
