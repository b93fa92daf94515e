import {
  type Cards,
  evolve,
  fold,
  FULL_SIGHT,
  type GameEvent,
  type GameState,
  leftOf,
  type View,
  viewState,
} from '@papayoo/engine';
import type { Named } from '../ui';

/** One event as the server sent it. */
export interface Arrival {
  readonly seq: number;
  readonly hash: string;
  /** Null for a type that this version of the app does not know. */
  readonly event: GameEvent | null;
  readonly player?: Named;
  /** What RoundScored reveals, by seat. */
  readonly opened?: { readonly round: number; readonly dealt: readonly Cards[]; readonly passed: readonly Cards[] };
}

/** A game as far as this viewer has received it. Each list is indexed by `seq - 1`. */
export interface History {
  readonly events: readonly (GameEvent | null)[];
  readonly hashes: readonly string[];
  /** The state just after each event, with every card that the viewer may see by now. */
  readonly frames: readonly View[];
  /** Everyone who has sat at the table, by id. */
  readonly players: ReadonlyMap<string, Named>;
}

export const NO_HISTORY: History = { events: [], hashes: [], frames: [], players: new Map() };

/** The server has filtered the events already, so a full sight hides nothing more and shows nothing more. */
function frameAfter(before: GameState | undefined, event: GameEvent | null, seq: number): View {
  if (!before) return viewState(fold(event ? [event] : []), FULL_SIGHT);
  return viewState(event ? evolve(before, event) : { ...before, seq }, FULL_SIGHT);
}

/** Adds the arrivals that come next. One that is here already is skipped, and a gap throws. */
export function extend(history: History, arrivals: readonly Arrival[]): History {
  const [events, hashes, frames] = [[...history.events], [...history.hashes], [...history.frames]];
  let { players } = history;
  for (const { seq, hash, event, player, opened } of arrivals) {
    if (seq <= events.length) continue;
    if (seq > events.length + 1) throw new RangeError(`Event ${seq} came after event ${events.length}`);
    events.push(event);
    hashes.push(hash);
    if (player) players = new Map(players).set(player.id, player);
    if (opened) frames.length = Math.min(frames.length, openRound(events, opened));
  }
  if (events.length === history.events.length) return history;
  while (frames.length < events.length) {
    frames.push(frameAfter(frames.at(-1), events[frames.length] ?? null, frames.length + 1));
  }
  return { events, hashes, frames, players };
}

/** A ruling is not in the log, so its winners are written into the last frame, where whatever draws that frame finds them. */
export function withWinners(history: History, winners: readonly number[]): History {
  const last = history.frames.at(-1);
  return last ? { ...history, frames: history.frames.with(-1, { ...last, winners }) } : history;
}

/** Writes a scored round's cards into its events. Returns the index from which frames are out of date. */
function openRound(events: (GameEvent | null)[], { round, dealt, passed }: NonNullable<Arrival['opened']>): number {
  const start = events.findLastIndex((event) => event?.type === 'CardsDealt' && event.round === round);
  const deal = events[start];
  if (deal?.type !== 'CardsDealt' || !deal.hands.includes(null)) return events.length;
  const received = passed.map((_, index) => passed[leftOf(index + 1, passed.length, -deal.passOffset) - 1] ?? null);
  events[start] = { ...deal, hands: dealt };
  for (let index = start + 1; index < events.length; index++) {
    const event = events[index];
    if (event?.type === 'CardsPassed') events[index] = { ...event, cards: passed[event.seat - 1] ?? null };
    if (event?.type === 'CardsExchanged') events[index] = { ...event, received };
  }
  return start;
}
