import { accept, type Command, refuse, type RuleRefusal, type Verdict, wrongPhase } from './command';
import type { GameEvent } from './event';
import { arrangementOf, rulesOf } from './setup';
import { type GameState, isAttending, isPerson, isRunning, type Seat, seatAt, waitingFor } from './state';
import { isSlow } from './table';

/** Whether the table waits for its players to come back: it is slow, or friends share it by its link. */
export function isKept({ setup, seats }: GameState): boolean {
  if (!rulesOf(setup).ownPace || setup.rated || arrangementOf(setup) || !seats.some(isAttending)) return false;
  return isSlow(setup) || (setup.visibility !== 'PUBLIC' && seats.filter(isPerson).length > 1);
}

/** Whether the clock has played so often for this person that another may hand their seat to a bot. */
export const isLongGone = ({ setup }: GameState, seat: Seat): boolean =>
  isSlow(setup) && isAttending(seat) && seat.misses >= rulesOf(setup).missesAllowed;

/** A lap of a table at which everyone is sitting takes less than this. */
const LAP_MS = 180_000;

/** Whether a seat's player moved so lately that they may well still be at the table. The whole table can tell. */
export function hasJustMoved(events: readonly (GameEvent | null)[], seat: number, now: number): boolean {
  const last = events.findLast((it) => (it?.type === 'CardPlayed' || it?.type === 'CardsPassed') && it.seat === seat);
  return last?.actor === 'PLAYER' && now - last.at < LAP_MS;
}

/** Why this seat may not put the table aside, if so. Null stands for the server. */
export function checkPutAside(state: GameState, seat: number | null): RuleRefusal | null {
  if (!isRunning(state) || state.paused) return wrongPhase(state, 'put the table aside');
  if (seat !== null && !isAttending(seatAt(state, seat))) {
    return refuse('WRONG_PHASE', 'A bot is playing your seat. Take it back to put the table aside.');
  }
  if (!isKept(state)) {
    return refuse('FORBIDDEN', 'Only a slow table, or a casual one among friends, can be put aside. Propose a pause.');
  }
  // Taking a table up starts the turn afresh, so a stranger could otherwise keep their own clock from ever running out.
  const stalls = state.setup.visibility === 'PUBLIC' && seat !== null && waitingFor(state).includes(seat);
  return stalls ? refuse('WRONG_PHASE', 'At a public table, make your move before you put it aside.') : null;
}

/** It is a pause that needs no vote. Any one player ends it, as they do any pause. */
export const putAside = (state: GameState, { seat }: Command<'PutAside'>): Verdict =>
  checkPutAside(state, seat) ??
  accept(
    seat === null ? 'SERVER' : 'PLAYER',
    { type: 'TablePutAside', bySeat: seat },
    { type: 'GamePaused', round: state.round },
  );
