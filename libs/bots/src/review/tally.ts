import type { View } from '@papayoo/engine';
import { NONE, SEVEN, SUIT_COUNT } from '../masks';
import type { TrickWatcher } from '../policy';
import type { Choice, Trials } from '../trials';
import { DEALS_PER_RUN } from './estimate';

/** What became of a seat after one choice, as means over a run of imagined deals. Lists go by suit. */
export interface Tally {
  /** How often it took the Papayoo. */
  papayoo: number;
  /** How often it took the trick under way, and the points of that. An écart has no such trick. */
  wins: number;
  now: number;
  /** The points of all other tricks, and of those among them that it led. */
  later: number;
  onLead: number;
  readonly laterIn: number[];
  /** How many times it threw a card away on a later lead of the suit. */
  readonly discardsOn: number[];
}

const bySuit = () => Array<number>(SUIT_COUNT).fill(0);
const SHARE = 1 / DEALS_PER_RUN;

/** Plays one more run of deals, and gives each choice's tally. `seat` counts from 0. */
export function tallyRun(view: View, seat: number, trials: Trials, choices: readonly Choice[]): Tally[] {
  const isPapayooTaken = view.tricks.some(({ plays }) => plays.some(({ card }) => card === view.papayoo));

  function watcherFor(tally: Tally): TrickWatcher {
    let isLater = view.phase === 'PASSING';
    let leads = view.dealer === seat + 1;
    let isPapayooGone = isPapayooTaken;
    return ({ topSeat, ledSuit, pot, die, unplayed, voids }) => {
      const won = topSeat === seat;
      const points = won ? pot * SHARE : 0;
      if (!isPapayooGone && die !== NONE && !((unplayed[die] ?? 0) & SEVEN)) {
        isPapayooGone = true;
        if (won) tally.papayoo += SHARE;
      }
      if (isLater) {
        tally.later += points;
        if (leads) tally.onLead += points;
        tally.laterIn[ledSuit] = (tally.laterIn[ledSuit] ?? 0) + points;
        if (((voids[ledSuit] ?? 0) >> seat) & 1) tally.discardsOn[ledSuit] = (tally.discardsOn[ledSuit] ?? 0) + SHARE;
      } else if (won) {
        tally.wins += SHARE;
        tally.now += points;
      }
      isLater = true;
      leads = won;
    };
  }

  const tallies = choices.map((): Tally => {
    return { papayoo: 0, wins: 0, now: 0, later: 0, onLead: 0, laterIn: bySuit(), discardsOn: bySuit() };
  });
  trials.restart();
  for (let deal = 0; deal < DEALS_PER_RUN; deal++) {
    trials.nextDeal();
    tallies.forEach((tally, index) => trials.attempt(choices[index] ?? [], watcherFor(tally)));
  }
  return tallies;
}
