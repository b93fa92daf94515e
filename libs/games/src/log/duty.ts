import {
  arrangementOf,
  deadlineOf,
  entropyDeadlineOf,
  type GameState,
  hasEnded,
  isAttending,
  isPerson,
  seatAt,
  waitingFor,
} from '@papayoo/engine';

const HOUR_MS = 3_600_000;
export const DESERTED_AFTER_MS = 24 * HOUR_MS;
/** Someone alone with pinned bots holds nobody up, so the game waits for them, even if they have left. */
const SOLO_PATIENCE_MS = 8 * 24 * HOUR_MS;
/** After a start or an outage, people get this long to come back before anything is abandoned. */
const GRACE_MS = HOUR_MS;

/** The step that a server next owes a game. It follows from the stored state alone, so it outlives any server. */
export type Duty = { readonly at: number } & (
  | { readonly kind: 'BOT_MOVE' | 'CLOCK_MOVE'; readonly seat: number }
  | { readonly kind: 'RESTART_CLOCK' | 'CLOSE_ENTROPY' | 'ABANDON' }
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
  return state.phase === 'LOBBY' && state.setup.visibility === 'PUBLIC' ? HOUR_MS : DESERTED_AFTER_MS;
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
    return state.turnStartedAt < upSince
      ? { kind: 'RESTART_CLOCK', at: upSince }
      : { kind: 'CLOCK_MOVE', seat, at: deadline };
  }
  return { kind: 'ABANDON', at: Math.max(state.at + idleLimit(state), upSince + GRACE_MS) };
}
