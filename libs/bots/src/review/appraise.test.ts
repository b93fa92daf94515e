import { createHash } from 'node:crypto';
import { DECK, legalCards, seatSight, viewEvent } from '@papayoo/engine';
import { describe, expect, it } from 'vitest';
import { playGame, PLAYERS } from '../arena/game';
import { ANALYSER_VERSION, appraise } from './appraise';
import { FAULTS, isFault } from './grade';
import { movesOfRound, reviewed, summaryOf } from './moves';
import { reasonText } from './reason-text';

const { events } = playGame([PLAYERS.random, PLAYERS.greedy, PLAYERS.normal, PLAYERS.normal, PLAYERS.easy], 3);
const made = movesOfRound(events, 1);
const sample = made.filter(({ seat }) => seat <= 2);
const moves = sample.map((move) => reviewed(move, appraise(move.view, move.seat, move.cards)));
const faults = moves.filter(({ grade }) => isFault(grade));

describe('the analyser', () => {
  it('is given every écart and card, each with no hand but its own', () => {
    expect(made).toHaveLength(5 + 60);
    for (const { view, seat } of made) {
      expect(view.seats.filter(({ hand, passed }) => hand || passed).map(({ number }) => number)).toEqual([seat]);
    }
  });

  it('refuses a log whose cards are still hidden', () => {
    const hidden = events.map((event) => viewEvent(event, seatSight(made[0].view, null)));
    expect(() => movesOfRound(hidden, 1)).toThrow('hidden');
  });

  it('prices every legal card, best first, and the move that was made among them', () => {
    for (const [index, { trick, alternatives, played, best }] of moves.entries()) {
      const { view, seat, cards } = sample[index];
      if (trick) expect(alternatives.flatMap((each) => each.cards).sort()).toEqual(legalCards(view, seat).toSorted());
      expect(played.cards).toEqual(cards);
      expect(alternatives).toContainEqual(played);
      expect([alternatives[0], best.loss]).toEqual([best, 0]);
      for (const each of alternatives) expect(each.loss).toBeCloseTo(each.expected - best.expected, 1);
    }
  });

  it('finds a fault exactly when the loss is large enough and three times its error', () => {
    expect(faults.length).toBeGreaterThan(2);
    for (const { grade, played, reason } of moves) {
      const clear = played.loss > 3 * played.lossError;
      const earned = Object.keys(FAULTS).find((fault) => clear && played.loss >= FAULTS[fault]);
      expect([isFault(grade) ? grade : undefined, reason !== null]).toEqual([earned, earned !== undefined]);
    }
  });

  it('never calls a move good that may have lost as much as a fault', () => {
    for (const { grade, played } of moves.filter((move) => !isFault(move.grade))) {
      expect(grade === 'UNCLEAR').toBe(played.loss >= FAULTS.INACCURACY);
    }
  });

  it('gives reasons whose figures add up to the loss', () => {
    for (const { reason, played } of faults) {
      const worth = reason.code === 'PAPAYOO_RISK' ? 40 : 1;
      expect(Math.abs((reason.played - reason.better) * worth + reason.elsewhere - played.loss)).toBeLessThan(0.11);
    }
  });

  it('follows the better card with a line of all the cards left, each once', () => {
    for (const move of faults.filter(({ trick }) => trick)) {
      const { view } = sample[moves.indexOf(move)];
      const gone = [...view.tricks.flatMap(({ plays }) => plays), ...view.trick].map(({ card }) => card);
      expect(move.line[0]).toBe(move.best.cards[0]);
      expect([...gone, ...move.line].sort()).toEqual(DECK.toSorted());
    }
  });

  it('holds no forced or equivalent card against a player', () => {
    const choiceless = moves.filter(({ grade }) => grade === 'FORCED' || grade === 'EQUIVALENT');
    expect(new Set(choiceless.map(({ grade }) => grade)).size).toBe(2);
    for (const { grade, alternatives } of choiceless) {
      expect(alternatives.length === 1).toBe(grade === 'FORCED');
      expect(alternatives.every(({ loss }) => loss === 0)).toBe(true);
    }
    const own = (list) => list.filter(({ seat }) => seat === 1).length;
    expect(summaryOf(moves, 1).decisions).toBe(own(moves) - own(choiceless));
  });

  it.each(['CLOCK', 'STAND_IN'])('holds no move of the %s against a player, and still prices it', (actor) => {
    const move = reviewed({ ...sample[moves.indexOf(faults[0])], actor }, { ...faults[0], actor });
    expect(move).toMatchObject({ grade: 'NOT_GRADED', reason: null, played: faults[0].played });
    expect(summaryOf([move], move.seat)).toMatchObject({ decisions: 0, pointsLost: 0 });
  });

  it('calls it a blunder to take the Papayoo when a lower card was at hand', () => {
    const canDuckPapayoo = ({ view, seat }) =>
      view.trick.length === 3 &&
      view.trick.some(({ card }) => card === view.papayoo) &&
      view.trick[0].card[0] === view.papayoo[0] &&
      legalCards(view, seat).length > 1 &&
      legalCards(view, seat).includes(`${view.papayoo[0]}10`);
    const game = playGame(Array(4).fill(PLAYERS.random), 1, { rounds: 32 });
    const { view, seat } = game.state.scores
      .flatMap((_, index) => movesOfRound(game.events, index + 1))
      .find(canDuckPapayoo);
    const { grade, reason, played, best } = appraise(view, seat, [`${view.papayoo[0]}10`]);
    expect([grade, reason]).toMatchObject(['BLUNDER', { code: 'PAPAYOO_RISK', played: 1, better: 0 }]);
    expect(reasonText(reason, played.cards, best.cards)).toContain(
      `After ${played.cards[0]} you take the Papayoo 100% of the time, against 0% after ${best.cards[0]}.`,
    );
  });

  it('says what it has always said under this version', () => {
    const digest = createHash('sha256').update(JSON.stringify(moves)).digest('hex').slice(0, 16);
    // If the analyser has changed on purpose, raise ANALYSER_VERSION as well as changing the digest.
    expect({ version: ANALYSER_VERSION, digest }).toEqual({ version: 4, digest: 'e4af174422ed7286' });
  });
});
