import {
  arrangementOf,
  deadlineOf,
  entropyDeadlineOf,
  type GameState,
  hasEnded,
  isAttending,
  isKept,
  isPerson,
  isSlow,
  seatAt,
  waitingFor,
} from '@papayoo/engine';

const HOUR_MS = 3_600_000;
export const DESERTED_AFTER_MS = 24 * HOUR_MS;
/** Someone alone with pinned bots holds nobody up, so the game waits for them, even if they have left. */
const SOLO_PATIENCE_MS = 8 * 24 * HOUR_MS;
/** Friends who play at their own pace may take weeks to sit down, and months to come back to a game. */
const SLOW_LOBBY_MS = 30 * 24 * HOUR_MS;
const KEPT_ASIDE_MS = 365 * 24 * HOUR_MS;
/** After a start or an outage, people get this long to come back before anything is abandoned, or a slow clock plays. */
export const GRACE_MS = HOUR_MS;

/** The step that a server next owes a game. It follows from the stored state alone, so it outlives any server. */
export type Duty = { readonly at: number } & (
  | { readonly kind: 'BOT_MOVE' | 'CLOCK_MOVE'; readonly seat: number }
  | { readonly kind: 'RESTART_CLOCK' | 'CLOSE_ENTROPY' | 'PUT_ASIDE' | 'ABANDON' }
);

export interface Pace {
  readonly botDelayMs: number;
  /** Since when the service has been answering. */
  readonly upSince: number;
}

/** How many people play against pinned bots. Null for any other game. */
const peopleAgainstPinned = ({ setup, seats }: GameState): number | null =>
  setup.botVersion === null ? null : seats.filter(isPerson).length;

/** A listed lobby clutters the home page. One shared by link may wait for friends all day. */
function idleLimit(state: GameState): number {
  if (peopleAgainstPinned(state) === 1) return SOLO_PATIENCE_MS;
  if (state.phase !== 'LOBBY') return state.paused && isKept(state) ? KEPT_ASIDE_MS : DESERTED_AFTER_MS;
  const isListed = state.setup.visibility === 'PUBLIC';
  if (isSlow(state.setup)) return isListed ? DESERTED_AFTER_MS : SLOW_LOBBY_MS;
  return isListed ? HOUR_MS : DESERTED_AFTER_MS;
}

/** A restart takes little of a slow turn, so only a deadline that passed while the service was away starts it afresh. */
function slowClockDuty(state: GameState, seat: number, deadline: number, upSince: number): Duty {
  if (deadline <= upSince) return { kind: 'RESTART_CLOCK', at: upSince };
  const at = Math.max(deadline, upSince + GRACE_MS);
  // The clock would otherwise play the whole game while everyone is on holiday.
  const hasEveryoneMissed = state.seats.filter(isAttending).every(({ misses }) => misses > 0);
  return hasEveryoneMissed && isKept(state) ? { kind: 'PUT_ASIDE', at } : { kind: 'CLOCK_MOVE', seat, at };
}

export function dutyOf(state: GameState, { botDelayMs, upSince }: Pace): Duty | null {
  if (hasEnded(state)) return null;
  const entropyDeadline = entropyDeadlineOf(state);
  if (entropyDeadline !== null) {
    // After an outage people get the whole window again.
    const again = upSince + (arrangementOf(state.setup)?.entropySeconds ?? 0) * 1000;
    return { kind: 'CLOSE_ENTROPY', at: Math.max(entropyDeadline, again) };
  }
  const awaited = waitingFor(state);
  const people = peopleAgainstPinned(state);
  const bot = awaited.find((seat) => !(people === 1 ? isPerson : isAttending)(seatAt(state, seat)));
  if (bot !== undefined) {
    if (people === 0) return { kind: 'BOT_MOVE', seat: bot, at: state.turnStartedAt };
    // Longer before a lead, while people read the last trick or the die.
    const pauses = state.phase === 'PLAYING' && state.trick.length === 0 ? 2.5 : 1;
    return { kind: 'BOT_MOVE', seat: bot, at: state.turnStartedAt + botDelayMs * pauses };
  }
  const deadline = deadlineOf(state);
  const [seat] = awaited;
  if (deadline !== null && seat !== undefined) {
    if (isSlow(state.setup)) return slowClockDuty(state, seat, deadline, upSince);
    return state.turnStartedAt < upSince
      ? { kind: 'RESTART_CLOCK', at: upSince }
      : { kind: 'CLOCK_MOVE', seat, at: deadline };
  }
  const kind = seat !== undefined && isKept(state) ? 'PUT_ASIDE' : 'ABANDON';
  return { kind, at: Math.max(state.at + idleLimit(state), upSince + GRACE_MS) };
}
