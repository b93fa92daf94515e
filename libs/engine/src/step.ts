import { entropyDeadlineOf } from './arrangement';
import { sortCards } from './card';
import type { Chance } from './command';
import type { Fact, Proposal } from './event';
import { keptPromise } from './latecomer';
import { drawsSeats } from './rated';
import { positionOf, rulesOf } from './setup';
import { type GameState, hasEnded, isAttending, owesRoll, seatAt } from './state';
import { endsAfter, isSlow, leftOf, passOffsetFor, winnersOf } from './table';
import { trickPoints, winningPlay } from './trick';

/** The next step that the game takes by itself, or null when it is waiting for someone. */
export function owedStep(state: GameState, chance: Chance): Fact | null {
  if (hasEnded(state)) return null;
  if (state.phase !== 'LOBBY') return cardStep(state, chance) ?? attendanceStep(state);
  const full = state.seats.every((seat) => seat.playerId !== null);
  if (!full || entropyDeadlineOf(state) !== null) return null;
  if (state.seatsDrawn || !drawsSeats(state.setup)) return deal(state, chance);
  const order = chance.seatOrder?.(state);
  return order ? { type: 'SeatsDrawn', order } : null;
}

function cardStep(state: GameState, chance: Chance): Fact | null {
  const { seats, round, trick } = state;
  if (state.phase === 'PASSING') {
    if (!seats.every((seat) => seat.hasPassed)) return null;
    const received = seats.map((seat) => seatAt(state, leftOf(seat.number, seats.length, -state.passOffset)).passed);
    return { type: 'CardsExchanged', round, received };
  }
  if (owesRoll(state)) {
    const suit = chance.roll(state);
    return suit && { type: 'DieRolled', suit };
  }
  const winner = trick.length === seats.length ? winningPlay(trick) : null;
  if (winner) return { type: 'TrickWon', seat: winner.seat, points: trickPoints(trick, state.papayoo) };
  if (seats.some((seat) => seat.handSize > 0)) return null;
  if (state.scores.length < round) {
    return { type: 'RoundScored', round, pointsBySeat: seats.map((seat) => seat.roundPoints) };
  }
  const totals = seats.map((seat) => seat.totalPoints);
  if (!endsAfter(state.setup, round, totals)) return keptPromise(state) ?? deal(state, chance);
  return { type: 'GameFinished', totals, winners: winnersOf(totals), secret: chance.secret };
}

function deal(state: GameState, chance: Chance): Fact | null {
  const round = state.round + 1;
  const dealer = state.dealer === null ? chance.firstDealer(state) : leftOf(state.dealer, state.seats.length);
  const hands = chance.hands(state, round);
  if (dealer === null || hands === null) return null;
  const firstRotation = positionOf(state.setup)?.round ?? chance.firstRotation ?? 1;
  const passOffset = passOffsetFor(state.setup, firstRotation + round - 1);
  return { type: 'CardsDealt', round, dealer, passOffset, hands: hands.map(sortCards) };
}

function attendanceStep(state: GameState): Fact | null {
  const people = state.seats.filter(isAttending);
  const absent = people.find((seat) => seat.misses >= rulesOf(state.setup).missesAllowed);
  if (absent && !isSlow(state.setup))
    return { type: 'StandInSeated', seat: absent.number, reason: 'MISSED_TURNS', bySeat: null };
  const agreed = (proposal: Proposal) => people.length > 0 && people.every((seat) => seat.votes.includes(proposal));
  if (agreed('END_AFTER_ROUND')) return { type: 'LastRoundAgreed', round: state.round };
  return agreed('PAUSE') ? { type: 'GamePaused', round: state.round } : null;
}
