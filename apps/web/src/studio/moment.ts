import { type Card, FULL_SIGHT, narrowSight, type Sight, type View, viewState } from '@papayoo/engine';
import type { StepComment } from '@papayoo/record';
import { createContext, use } from 'react';
import type { SeatNames } from '../felt';
import { frameAt, type Outline, type ReplayedGame } from './outline';
import type { Place } from './place';

export type Tone = 'inaccuracy' | 'mistake' | 'blunder' | 'unclear' | 'best';

/** A remark on one move, such as a review's. It shows in the move list and on the table. */
export interface Note {
  readonly seat: number;
  readonly tone: Tone;
  readonly label: string;
  readonly onTimeline: boolean;
  /** Outlined in that seat's hand, where the hand is open. */
  readonly better: readonly Card[];
}

/** By seq. */
export type Notes = ReadonlyMap<number, Note>;

/** What people have written about each step, by seq. */
export type Comments = ReadonlyMap<number, readonly StepComment[]>;

/** A step, and whose knowledge of it is shown. */
export type Spot = Pick<Standpoint, 'step' | 'seat'>;

/** A card or a seat on the table. */
export interface Thing {
  readonly card: Card | null;
  readonly seat: number | null;
}

/** What stands out on the table at one step. A card that is not drawn there stays hidden. */
export interface Pointer {
  readonly step: number;
  readonly cards: readonly Card[];
  readonly seat: number | null;
}

export interface Standpoint {
  readonly step: number;
  readonly seat: number | null;
  readonly sight: Sight;
  /** The state at this step, with only the cards of this point of view. */
  readonly view: View;
}

/** What the parts of a replay share, panels included. */
export interface Moment extends Standpoint {
  readonly game: ReplayedGame;
  readonly outline: Outline;
  /** Of those who sat for this step's round. A latecomer's seat has the bot's name before they came. */
  readonly names: SeatNames;
  readonly mySeat: number | null;
  readonly notes: Notes;
  readonly comments: Comments;
  /** The open panel's id. Null: the first one. */
  readonly panel: string | null;
  /** Stops autoplay and goes to a step. With `leap`, Back returns here if that step is in another round. */
  readonly seek: (step: number, leap?: boolean) => void;
  readonly viewAs: (seat: number | null) => void;
  /** Stops autoplay and goes there, with no entry for Back to undo. */
  readonly goTo: (spot: Spot) => void;
  readonly openPanel: (id: string) => void;
}

/** The nearest thing to `place` that the game has. Its frames are filtered already, so they bound a full sight. */
export function standpointAt(game: ReplayedGame, outline: Outline, place: Place): Standpoint {
  const step = Math.min(place.step ?? outline.opening, outline.last);
  const frame = frameAt(game, step);
  const seat = place.seat !== null && place.seat <= frameAt(game, outline.last).seats.length ? place.seat : null;
  if (seat === null) return { step, seat, sight: FULL_SIGHT, view: frame };
  const sight = narrowSight(FULL_SIGHT, frame, seat);
  return { step, seat, sight, view: viewState(frame, sight) };
}

export const MomentContext = createContext<Moment | null>(null);

export function useMoment(): Moment {
  const moment = use(MomentContext);
  if (!moment) throw new Error('useMoment is for the contents of a <Replay>');
  return moment;
}
