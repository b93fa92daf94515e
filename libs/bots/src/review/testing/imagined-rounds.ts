import { type Card, CLASSIC_SUITS, deckFor, ledSuit, makeCard, type Play, seatAt, suitOf } from '@papayoo/engine';
import { trickPoints, type View, winningPlay } from '@papayoo/engine';
import { beliefOf } from '../../belief';
import { learnedPolicy } from '../../learned-policy';
import { type Luck, luckFrom, shuffle } from '../../luck';
import { cardOf, codeOf, emptyHands, toggle } from '../../masks';
import { handOver } from '../../passing';
import { play, positionOf } from '../../position';
import { drawStyle } from '../../styles';

/** One trick as the seat lived it, worked out by the engine from plain cards. */
export interface LivedTrick {
  readonly isLater: boolean;
  readonly suit: string | null;
  readonly led: boolean;
  readonly won: boolean;
  readonly threwAway: boolean;
  readonly points: number;
  readonly tookPapayoo: boolean;
}

const DEALS = 24;

function lived(view: View, seat: number, plays: readonly Play[], papayoo: Card | null): LivedTrick[] {
  const { length } = view.seats;
  return Array.from({ length: plays.length / length }, (_, index) => {
    const trick = plays.slice(index * length, (index + 1) * length);
    const [suit, won] = [ledSuit(trick), winningPlay(trick)?.seat === seat];
    return {
      isLater: index > 0 || view.phase === 'PASSING',
      suit,
      led: trick[0]?.seat === seat,
      won,
      threwAway: trick.some((each) => each.seat === seat && suitOf(each.card) !== suit),
      points: won ? trickPoints(trick, papayoo) : 0,
      tookPapayoo: won && trick.some(({ card }) => card === papayoo),
    };
  });
}

/**
 * For each move, the rest of the round on a run of imagined deals. It shares the review's picture of the hidden hands and
 * of the players, which is what a reason speaks of. It shares none of the code that counts, and none of its deals.
 */
export function imaginedRounds(view: View, seat: number, moves: readonly (readonly Card[])[], luck: Luck) {
  const isEcart = view.phase === 'PASSING';
  const start = positionOf(view);
  const policies = view.seats.map(() => learnedPolicy);
  const belief = isEcart ? null : beliefOf(view, seat - 1, luck, 48);
  const hand = seatAt(view, seat).hand ?? [];
  const others = view.seats.map((_, index) => index).filter((index) => index !== seat - 1);

  function dealAndPass(die: number) {
    const unseen = deckFor(view.setup).filter((card) => !hand.includes(card));
    shuffle(unseen, luck);
    start.hands.fill(0);
    for (const card of hand) toggle(start.hands, seat - 1, codeOf(card));
    const passed = emptyHands(start.seatCount);
    for (const other of others) {
      for (const card of unseen.splice(0, hand.length)) toggle(start.hands, other, codeOf(card));
      const { policy } = drawStyle(luck);
      policies[other] = policy;
      policy.pass(start.hands, other, view.passCount, passed, luck);
    }
    handOver(start.hands, passed, view.passOffset);
    start.die = die;
  }

  function playOn(cards: readonly Card[]): LivedTrick[] {
    const { hands, unplayed, voids } = start;
    const position = { ...start, hands: hands.slice(), unplayed: unplayed.slice(), voids: voids.slice() };
    const plays = [...view.trick];
    const tableLuck = luckFrom(luck.state);
    const make = (card: Card) => {
      plays.push({ seat: position.turn + 1, card });
      play(position, codeOf(card));
    };
    for (const card of cards) {
      if (!isEcart) make(card);
      else
        for (const step of [0, view.passOffset])
          toggle(position.hands, (seat - 1 + step) % start.seatCount, codeOf(card));
    }
    while (position.tricksLeft > 0) make(cardOf((policies[position.turn] ?? learnedPolicy).play(position, tableLuck)));
    const suit = CLASSIC_SUITS[start.die];
    return lived(view, seat, plays, suit ? makeCard(suit, 7) : null);
  }

  belief?.restart();
  return Array.from({ length: DEALS }, (_, deal) => {
    if (belief) belief.imagine(start, policies);
    else dealAndPass(deal % CLASSIC_SUITS.length);
    return moves.map(playOn);
  });
}
