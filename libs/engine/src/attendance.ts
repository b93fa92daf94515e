import { accept, type Command, refuse, type Verdict, wrongPhase } from './command';
import { checkSeat } from './lobby';
import { takesVotes } from './rated';
import { arrangementOf, rulesOf } from './setup';
import { isLongGone } from './slow';
import { type GameState, isAloneWithBots, isAttending, isRunning, seatAt, waitingFor } from './state';
import { isSlow } from './table';

export function leaveToStandIn(state: GameState, seat: number): Verdict {
  const keepsSeat = isRunning(state) || (state.phase === 'LOBBY' && arrangementOf(state.setup));
  if (!keepsSeat) return wrongPhase(state, 'leave');
  if (seatAt(state, seat).standIn) return refuse('WRONG_PHASE', 'A bot is already playing your seat.');
  return accept('PLAYER', { type: 'StandInSeated', seat, reason: 'LEFT', bySeat: seat });
}

export function quit(state: GameState, secret: string | null): Verdict {
  if (!isRunning(state)) return wrongPhase(state, 'quit');
  if (isAloneWithBots(state)) return accept('PLAYER', { type: 'GameAbandoned', reason: 'QUIT', secret });
  return refuse('FORBIDDEN', 'This game concerns others too. Leave your seat to a bot instead.');
}

export function replaceAbsent(state: GameState, { seat, absent }: Command<'ReplaceAbsent'>, now: number): Verdict {
  if (!isRunning(state) || state.paused) return wrongPhase(state, 'hand a seat to a bot');
  const badSeat = checkSeat(state, 'seat', absent);
  if (badSeat) return badSeat;
  const handedOver = accept('PLAYER', { type: 'StandInSeated', seat: absent, reason: 'ABSENT', bySeat: seat });
  if (isSlow(state.setup)) {
    if (absent !== seat && isLongGone(state, seatAt(state, absent))) return handedOver;
    return refuse('WRONG_PHASE', `Seat ${absent} is not another person whose time has run out twice in a row.`);
  }
  if (state.setup.turnSeconds !== null) {
    return refuse('WRONG_PHASE', 'This table has a clock, which moves for an absent player. Wait for it.');
  }
  if (absent === seat || !isAttending(seatAt(state, absent)) || !waitingFor(state).includes(absent)) {
    return refuse('WRONG_PHASE', `Seat ${absent} is not another person whom the table is waiting for.`);
  }
  const seconds = Math.ceil((state.turnStartedAt + rulesOf(state.setup).absenceMs - now) / 1000);
  if (seconds > 0) return refuse('WRONG_PHASE', `Seat ${absent} has not been away long. Try again in ${seconds} s.`);
  return handedOver;
}

export function reclaimSeat(state: GameState, { seat }: Command<'ReclaimSeat'>): Verdict {
  if (!isRunning(state)) return wrongPhase(state, 'take your seat back');
  if (!seatAt(state, seat).standIn) return refuse('WRONG_PHASE', 'You are already playing your own seat.');
  return accept('PLAYER', { type: 'SeatReclaimed', seat });
}

export function vote(state: GameState, { seat, proposal, agree }: Command<'Vote'>): Verdict {
  if (!takesVotes(state.setup)) return refuse('FORBIDDEN', 'A rated game is played to its end, with no pause.');
  if (!isRunning(state) || (state.paused && proposal === 'PAUSE')) return wrongPhase(state, 'vote');
  const voter = seatAt(state, seat);
  if (!isAttending(voter)) return refuse('WRONG_PHASE', 'A bot is playing your seat. Take it back to vote.');
  if (proposal === 'END_AFTER_ROUND' && state.round === state.setup.rounds) {
    return refuse('WRONG_PHASE', 'This is already the last round.');
  }
  if (agree && voter.votes.includes(proposal)) return refuse('WRONG_PHASE', 'You have agreed. Wait for the others.');
  if (!agree && !state.seats.some((other) => other.votes.includes(proposal))) {
    return refuse('WRONG_PHASE', 'Nobody has proposed that, so there is nothing to decline.');
  }
  return accept('PLAYER', { type: 'VoteCast', seat, proposal, agree });
}

/** Pausing takes everyone. Resuming takes one, so that nobody can hold a table hostage. */
export const resume = (state: GameState, { seat }: Command<'Resume'>): Verdict =>
  state.paused ? accept('PLAYER', { type: 'GameResumed', seat }) : refuse('WRONG_PHASE', 'The game is not paused.');
