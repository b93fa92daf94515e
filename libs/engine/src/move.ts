import { sortCards } from './card';
import { accept, type Command, type Mover, refuse, type Verdict, wrongPhase } from './command';
import type { Fact } from './event';
import { type GameState, type Seat, seatAt, waitingFor } from './state';
import { leftOf } from './table';
import { ledSuit, playableCards } from './trick';

export function passCards(state: GameState, command: Command<'PassCards'>): Verdict {
  const { round, passCount } = state;
  const expected = command.expectedRound ?? round;
  if (expected !== round) {
    return refuse('STALE', `The game is in round ${round}, not ${expected}. Read its state again.`);
  }
  if (state.phase !== 'PASSING' || state.paused) return wrongPhase(state, 'pass cards');
  const seat = seatAt(state, command.seat);
  if (seat.hasPassed) return refuse('ALREADY_PASSED', 'You have already passed this round. Wait for the others.');
  const different = new Set(command.cards).size;
  if (command.cards.length !== passCount || different !== passCount) {
    const repeated = different < command.cards.length ? ', with a card repeated' : '';
    return refuse(
      'WRONG_PASS_COUNT',
      `Pass ${passCount} different cards. You sent ${command.cards.length}${repeated}.`,
    );
  }
  const missing = command.cards.find((card) => !seat.hand?.includes(card));
  if (missing) return refuse('CARD_NOT_IN_HAND', `You do not hold ${missing}. Pass cards from your hand.`);
  const to = leftOf(seat.number, state.seats.length, state.passOffset);
  return moved(seat, command.by, {
    type: 'CardsPassed',
    round,
    seat: seat.number,
    to,
    cards: sortCards(command.cards),
  });
}

export function playCard(state: GameState, command: Command<'PlayCard'>): Verdict {
  const seen = command.expectedSeq ?? state.seq;
  if (seen < state.movedAtSeq || seen > state.seq) {
    return refuse('STALE', `The game is at seq ${state.seq}, not ${seen}. Read its state again.`);
  }
  const [turn] = waitingFor(state);
  if (state.phase !== 'PLAYING' || turn === undefined) return wrongPhase(state, 'play a card');
  if (turn !== command.seat) return refuse('NOT_YOUR_TURN', `It is seat ${turn}'s turn. Wait for yours.`);
  const seat = seatAt(state, turn);
  const { card } = command;
  if (!seat.hand?.includes(card)) return refuse('CARD_NOT_IN_HAND', `You do not hold ${card}. Play from your hand.`);
  const playable = playableCards(seat.hand, state.trick);
  const led = ledSuit(state.trick)?.toLowerCase();
  if (led && !playable.includes(card)) {
    return refuse('MUST_FOLLOW_SUIT', `You hold ${led} and must follow suit. Play one of ${playable.join(' ')}.`);
  }
  return moved(seat, command.by, { type: 'CardPlayed', seat: turn, card });
}

/** A player who moves while a stand-in holds their seat has come back for it. */
function moved(seat: Seat, by: Mover, move: Fact): Verdict {
  const returns = by === 'PLAYER' && seat.standIn !== null;
  return returns ? accept(by, move, { type: 'SeatReclaimed', seat: seat.number }) : accept(by, move);
}
