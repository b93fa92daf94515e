import type { GameEvent, View } from '@papayoo/engine';
import type { Players } from '../felt';

/** All that a replay needs. Both lists are indexed by `seq - 1`, and a step is a seq. */
export interface ReplayedGame {
  /** Null for a type that this version of the app does not know. */
  readonly events: readonly (GameEvent | null)[];
  /** The state just after each event, with every card that the viewer may see. Never empty. */
  readonly frames: readonly View[];
  readonly players: Players;
}

/** A run of steps, both ends included. */
export interface Span {
  readonly from: number;
  readonly to: number;
}

export interface RoundSpan extends Span {
  readonly round: number;
}

export type MarkKind = 'ecart' | 'roll' | 'trick' | 'costly' | 'papayoo';

/** Something that the timeline shows. It happens at `to`. */
export interface Mark extends Span {
  readonly kind: MarkKind;
  readonly points: number;
}

export type Stride = 'event' | 'trick' | 'round';

/** A game's landmarks, found once so that seeking never has to walk its log. */
export interface Outline {
  /** The first deal, or the last step of a game that had none. */
  readonly opening: number;
  readonly last: number;
  /** Each runs from its deal to the step before the next one. */
  readonly rounds: readonly RoundSpan[];
  readonly marks: readonly Mark[];
  readonly stops: Readonly<Record<Exclude<Stride, 'event'>, readonly number[]>>;
}

/** A tenth of a round's points. */
export const COSTLY_POINTS = 25;

const TRICK_STOPS = new Set(['CardsDealt', 'CardsExchanged', 'DieRolled', 'TrickWon', 'RoundScored']);

export function frameAt(game: Pick<ReplayedGame, 'frames'>, step: number): View {
  const frame = game.frames[step - 1];
  if (!frame) throw new RangeError(`No step ${step} in a game of ${game.frames.length}`);
  return frame;
}

function markOf(event: GameEvent, after: View, dealtAt: number): Mark | null {
  const { seq } = event;
  if (event.type === 'CardsExchanged') return { kind: 'ecart', from: dealtAt, to: seq, points: 0 };
  if (event.type === 'DieRolled') return { kind: 'roll', from: seq, to: seq, points: 0 };
  if (event.type !== 'TrickWon' || event.points === 0) return null;
  const fell = after.tricks.at(-1)?.plays.some(({ card }) => card === after.papayoo);
  const kind = fell ? 'papayoo' : event.points >= COSTLY_POINTS ? 'costly' : 'trick';
  return { kind, from: seq, to: seq, points: event.points };
}

export function outlineOf(game: Pick<ReplayedGame, 'events' | 'frames'>): Outline {
  const last = game.frames.length;
  const deals: number[] = [];
  const tricks: number[] = [];
  const marks: Mark[] = [];
  for (const event of game.events) {
    if (!event) continue;
    if (event.type === 'CardsDealt') deals.push(event.seq);
    if (TRICK_STOPS.has(event.type)) tricks.push(event.seq);
    const mark = markOf(event, frameAt(game, event.seq), deals.at(-1) ?? 1);
    if (mark) marks.push(mark);
  }
  const rounds = deals.map((from, index) => ({ round: index + 1, from, to: (deals[index + 1] ?? last + 1) - 1 }));
  return { opening: deals[0] ?? last, last, rounds, marks, stops: { trick: tricks, round: deals } };
}

/** The step one stride on from `step`, or back. `step` itself when there is nowhere to go. */
export function strideFrom(outline: Outline, step: number, stride: Stride, direction: 1 | -1): number {
  if (stride === 'event') return Math.min(Math.max(step + direction, 1), outline.last);
  const stops = outline.stops[stride];
  if (direction === 1) return stops.find((stop) => stop > step) ?? outline.last;
  return stops.findLast((stop) => stop < step) ?? step;
}

/** How far along `span` a step is, from 0 to 1. */
export const shareOf = ({ from, to }: Span, step: number): number =>
  to === from ? 1 : Math.min(Math.max((step - from) / (to - from), 0), 1);

export const stepAtShare = ({ from, to }: Span, share: number): number =>
  from + Math.round(Math.min(Math.max(share, 0), 1) * (to - from));
