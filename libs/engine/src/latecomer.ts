import { accept, type Command, refuse, refuseInput, type RuleRefusal, type Verdict, wrongPhase } from './command';
import type { Fact } from './event';
import { checkSeat } from './lobby';
import { isCasual, traitsOf } from './setup';
import { type GameState, isRunning, type Seat, seatAt } from './state';

/** The bots' seats that could still go to someone who came late. */
export function seatsToGive(state: GameState): Seat[] {
  const { setup } = state;
  const possible = isRunning(state) && state.round < setup.rounds && isCasual(setup) && traitsOf(setup).contested;
  return possible ? state.seats.filter(({ bot, promisedTo }) => bot !== null && promisedTo === null) : [];
}

export const seatPromisedTo = (state: GameState, playerId: string | null): Seat | null =>
  (playerId !== null && state.seats.find(({ promisedTo }) => promisedTo === playerId)) || null;

/** Why this player can be given no seat, if so. */
export function checkLatecomer(state: GameState, playerId: string): RuleRefusal | null {
  if (!isRunning(state)) return wrongPhase(state, "take over a bot's seat");
  if (state.seats.some((seat) => seat.playerId === playerId || seat.promisedTo === playerId)) {
    return refuse('ALREADY_SEATED', 'That player holds a seat in this game, or has been promised one.');
  }
  if (state.removed.includes(playerId)) return refuse('FORBIDDEN', 'The host removed that player from this table.');
  if (seatsToGive(state).length > 0) return null;
  return refuse('GAME_FULL', "It takes a bot's seat and a round to come, at a table that is not rated or arranged.");
}

export function promiseSeat(state: GameState, { seat, playerId }: Command<'PromiseSeat'>): Verdict {
  const refusal = checkSeat(state, 'seat', seat) ?? checkLatecomer(state, playerId);
  if (refusal) return refusal;
  return seatsToGive(state).includes(seatAt(state, seat))
    ? accept('PLAYER', { type: 'SeatPromised', seat, playerId })
    : refuseInput('seat', `Seat ${seat} is not a bot's, or is promised already.`);
}

export function withdrawPromise(state: GameState, { seat }: Command<'WithdrawPromise'>): Verdict {
  if (!isRunning(state)) return wrongPhase(state, 'withdraw a promise');
  const badSeat = checkSeat(state, 'seat', seat);
  if (badSeat) return badSeat;
  return seatAt(state, seat).promisedTo === null
    ? refuse('WRONG_PHASE', `Seat ${seat} is promised to nobody.`)
    : accept('PLAYER', { type: 'PromiseWithdrawn', seat });
}

/** Owed between a score and the next deal, when the seat holds no card that its new player could have seen. */
export function keptPromise({ seats }: GameState): Fact | null {
  for (const { number: seat, promisedTo: playerId } of seats) {
    if (playerId !== null) return { type: 'PlayerJoined', seat, playerId, bot: null };
  }
  return null;
}
