import { framesOf, knownVoids, seatView, sortCards, suitOf, unplayedCards } from '@papayoo/engine';
import { EVERY_TABLE, simulate } from '@papayoo/engine/testing';
import { describe, expect, it } from 'vitest';
import { playGame, PLAYERS } from './arena/game';
import { beliefOf } from './belief';
import { expertMove } from './expert';
import { meanOf } from './interval';
import { luckFrom } from './luck';
import { cardOf, codesIn } from './masks';
import { positionOf } from './position';
import { appraise } from './review/appraise';
import { greedy } from './yardsticks';

const hasty = (view, seat, seed) => expertMove(view, seat, seed, 0.05);

/** Each move of a log, with the whole state just before it. */
const turnsOf = ({ events }) => {
  const frames = framesOf(events);
  return events.flatMap(({ type, seat, card, cards }, index) =>
    type === 'CardPlayed' || type === 'CardsPassed' ? [{ state: frames[index - 1], seat, cards: cards ?? [card] }] : [],
  );
};

describe('every bot', () => {
  it.each(EVERY_TABLE)('makes only moves that the engine accepts, at %j', ({ seatCount, passing, eightSeatDeck }) => {
    const bots = [hasty, PLAYERS.normal, PLAYERS.easy, PLAYERS.greedy, PLAYERS.random];
    const players = Array.from({ length: seatCount }, (_, index) => bots[index % bots.length]);
    const rounds = passing === 'ROTATING' ? seatCount : 1;
    const { state } = playGame(players, seatCount, { rounds, passing, eightSeatDeck: eightSeatDeck ?? 'WITHOUT_ONES' });
    expect([state.phase, state.scores.length]).toEqual(['FINISHED', rounds]);
  });

  const turns = turnsOf(playGame(Array(4).fill(PLAYERS.easy), 3));

  it('moves the same when only hidden cards differ, even if it is handed them', () => {
    for (const { state, seat, cards } of turns.filter((_, index) => index % 13 === 1)) {
      const [a, b] = state.seats.filter((each) => each.number !== seat);
      const cardsOf = ({ dealt, passed, received, hand }) => ({ dealt, passed, received, hand });
      const other = (each) => (each === a ? b : each === b ? a : each);
      const swapped = { ...state, seats: state.seats.map((each) => ({ ...each, ...cardsOf(other(each)) })) };
      const view = seatView(state, seat);
      for (const bot of Object.values(PLAYERS)) {
        expect([bot(state, seat, 9), bot(swapped, seat, 9)]).toEqual(Array(2).fill(bot(view, seat, 9)));
      }
      expect(appraise(swapped, seat, cards)).toEqual(appraise(view, seat, cards));
    }
  });

  it('refuses a view that hides its own hand', () => {
    for (const bot of Object.values(PLAYERS)) {
      expect(() => bot(seatView(turns[0].state, 2), 1, 0)).toThrow('this view shows no card of that seat');
    }
  });
});

describe('an imagined deal', () => {
  function imagine(state, seat, count, swaps = 48) {
    const view = seatView(state, seat);
    const belief = beliefOf(view, seat - 1, luckFrom(state.seq), swaps);
    return Array.from({ length: count }, () => {
      const [position, policies] = [positionOf(view), []];
      belief.restart();
      belief.imagine(position, policies);
      return { policies, hands: state.seats.map((_, index) => codesIn(position.hands, index).map(cardOf)) };
    });
  }

  it.each(EVERY_TABLE)("fits the hand sizes, the known voids and the viewer's écart, at %j", (setup) => {
    const turns = turnsOf(simulate({ seed: 4, setup: { ...setup, rounds: 2 } }));
    for (const { state, seat } of turns.filter(({ state }, index) => state.phase === 'PLAYING' && index % 3 === 0)) {
      const [{ hands }] = imagine(state, seat, 1);
      const { hand, passed } = state.seats[seat - 1];
      const unplayed = unplayedCards(state);
      const stillHeld = passed.filter((card) => unplayed.includes(card));
      expect(sortCards(hands.flat())).toEqual(unplayed);
      expect(hands.map((cards) => cards.length)).toEqual(state.seats.map((each) => each.handSize));
      expect(hands[seat - 1]).toEqual(hand);
      expect(hands[(seat - 1 + state.passOffset) % hands.length]).toEqual(expect.arrayContaining(stillHeld));
      expect(knownVoids(state).flatMap((suits, at) => hands[at].filter((c) => suits.includes(suitOf(c))))).toEqual([]);
    }
  });

  it('puts more cards in the right hand than a guess that only fits the voids', () => {
    const states = [1, 2, 3, 4, 5, 6].map(
      (seed) =>
        turnsOf(playGame(Array(4).fill(PLAYERS.normal), seed)).find(({ state }) => state.tricks.length === 5).state,
    );
    const shareRight = (swaps) =>
      meanOf(
        states.flatMap((state) =>
          imagine(state, state.turn, 10, swaps).flatMap(({ hands }) =>
            state.seats
              .filter(({ number }) => number !== state.turn)
              .flatMap(({ number, hand }) => hand.map((card) => Number(hands[number - 1].includes(card)))),
          ),
        ),
      );
    expect(shareRight(128) - shareRight(0)).toBeGreaterThan(0.1);
  });

  it('comes to recognise how an opponent plays', () => {
    const shareTakenForGreedy = (opponent) => {
      const turns = turnsOf(playGame([PLAYERS.normal, opponent, opponent, opponent], 6));
      const { state } = turns.find((turn) => turn.seat === 1 && turn.state.tricks.length === 8);
      return meanOf(
        imagine(state, 1, 30).flatMap(({ policies }) => policies.slice(1).map((p) => Number(p === greedy))),
      );
    };
    expect(shareTakenForGreedy(PLAYERS.greedy)).toBeGreaterThan(0.5);
    expect(shareTakenForGreedy(PLAYERS.normal)).toBeLessThan(0.1);
  });
});
