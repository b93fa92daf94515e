import { sortCards, type View } from '@papayoo/engine';
import { equivalentCards, isSame, topPasses } from './choices';
import { luckFrom } from './luck';
import { cardOf, codeOf } from './masks';
import type { Move } from './policy';
import { positionOf } from './position';
import { policyMove } from './quick';
import { race } from './race';
import { shrewd } from './shrewd';
import { trialsFor } from './trials';

/** Rounds played out for one move. Counting these, and never time, makes a seed repeat on any machine. */
const ATTEMPTS = { card: 800, pass: 5000 };

/** The move of a seat that the game is waiting for, by search. `effort` below 1 searches that much less. */
export function expertMove(view: View, seat: number, seed: number, effort = 1): Move {
  const instinct = policyMove(shrewd, view, seat, seed);
  const position = positionOf(view);
  const trials = trialsFor(view, seat - 1, luckFrom(seed));
  if ('pass' in instinct) {
    const passes = topPasses(position.hands, seat - 1, view.passCount);
    const favourite = passes.find((pass) => isSame(pass, instinct.pass.map(codeOf)));
    const [best] = race(trials, passes, { attempts: ATTEMPTS.pass * effort, favourite });
    return best ? { pass: sortCards(best.map(cardOf)) } : instinct;
  }
  const groups = equivalentCards(position);
  const cards = groups.map((group) => group.slice(-1));
  const favourite = cards[groups.findIndex((group) => group.includes(codeOf(instinct.play)))];
  const [[best] = []] = race(trials, cards, { attempts: ATTEMPTS.card * effort, favourite });
  return best === undefined ? instinct : { play: cardOf(best) };
}
