import { CLASSIC_SUITS, hasPapayoo, type View } from '@papayoo/engine';
import { type Aim, fewestPoints } from './aim';
import { beliefOf } from './belief';
import { type Luck, luckFrom, shuffle } from './luck';
import { type Code, codesIn, emptyHands, held, NONE, SUIT_COUNT, toggle } from './masks';
import { handOver } from './passing';
import { playOut, type TrickWatcher } from './policy';
import { copyPosition, emptyPosition, play, positionOf } from './position';
import { drawStyle } from './styles';
import { learnedPolicy } from './learned-policy';

/** The cards of one move: a single one, or an écart. */
export type Choice = readonly Code[];

/** Tries choices on one imagined deal after another. All choices meet the same deals and the same luck. */
export interface Trials {
  /** Begins a run of deals that is independent of the earlier ones. */
  restart(): void;
  nextDeal(): void;
  /** The points that the seat goes on to take in the rest of the round, or their cost under another aim. */
  attempt(choice: Choice, watch?: TrickWatcher): number;
}

interface Method {
  readonly aim: Aim;
  /** See `beliefOf`. */
  readonly swaps: number;
}

function cardTrials(view: View, seat: number, luck: Luck, { aim, swaps }: Method): Trials {
  const belief = beliefOf(view, seat, luck, swaps);
  const deal = positionOf(view);
  deal.points.fill(0);
  const position = emptyPosition(deal.seatCount);
  const policies = view.seats.map(() => learnedPolicy);
  const dealLuck = luckFrom(0);
  return {
    restart: () => belief.restart(),
    nextDeal: () => belief.imagine(deal, policies),
    attempt(choice, watch) {
      copyPosition(deal, position);
      dealLuck.state = ~luck.state;
      play(position, choice[0] ?? NONE);
      if (position.played === 0) watch?.(position);
      playOut(position, policies, dealLuck, watch, watch ? NONE : aim.only);
      return aim(position.points);
    },
  };
}

function passTrials(view: View, seat: number, luck: Luck, { aim }: Method): Trials {
  const { passCount, passOffset } = view;
  const deal = positionOf(view);
  const { seatCount, hands, unplayed } = deal;
  const others = view.seats.map((_, index) => index).filter((index) => index !== seat);
  const unseen = codesIn(
    unplayed.map((cards, suit) => cards & ~held(hands, seat, suit)),
    0,
  );
  const position = emptyPosition(seatCount);
  const policies = view.seats.map(() => learnedPolicy);
  const dealLuck = luckFrom(0);
  const own = hands.slice(seat * SUIT_COUNT, (seat + 1) * SUIT_COUNT);
  const passed = emptyHands(seatCount);
  return {
    restart() {},
    nextDeal() {
      hands.fill(0).set(own, seat * SUIT_COUNT);
      shuffle(unseen, luck);
      unseen.forEach((code, index) => toggle(hands, others[index % others.length] ?? 0, code));
      for (const other of others) {
        const { policy } = drawStyle(luck);
        policies[other] = policy;
        policy.pass(hands, other, passCount, passed, luck);
      }
      handOver(hands, passed, passOffset);
      // The four faces take turns, so that each has exactly its share.
      if (hasPapayoo(view.setup)) deal.die = (deal.die + 1) % CLASSIC_SUITS.length;
    },
    attempt(choice, watch) {
      copyPosition(deal, position);
      dealLuck.state = ~luck.state;
      for (const code of choice) {
        toggle(position.hands, seat, code);
        toggle(position.hands, (seat + passOffset) % seatCount, code);
      }
      playOut(position, policies, dealLuck, watch, watch ? NONE : aim.only);
      return aim(position.points);
    },
  };
}

/** For the seat that the view awaits, counted from 0. */
export const trialsFor = (view: View, seat: number, luck: Luck, method: Partial<Method> = {}): Trials =>
  (view.phase === 'PASSING' ? passTrials : cardTrials)(view, seat, luck, {
    aim: fewestPoints(seat),
    swaps: 48,
    ...method,
  });
