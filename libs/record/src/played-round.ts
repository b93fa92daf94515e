import {
  type Card,
  type Cards,
  type ClassicSuit,
  CLASSIC_SUITS,
  framesOf,
  type GameEvent,
  type GameState,
  papayooOf,
  type Play,
  trickPoints,
} from '@papayoo/engine';

export interface PlayedTrick {
  readonly leader: number;
  readonly cards: readonly Card[];
  /** Null for a trick that stopped part way, whose points nobody has taken. */
  readonly winner: number | null;
  readonly points: number;
}

/** Lists by seat are in seat order, and hold null for cards that the events hid. */
export interface PlayedRound {
  readonly number: number;
  readonly dealer: number;
  readonly passOffset: number;
  readonly hands: readonly Cards[];
  /** Empty in a round with no écart. */
  readonly passes: readonly Cards[];
  readonly die: ClassicSuit | null;
  readonly tricks: readonly PlayedTrick[];
  readonly points: readonly number[];
  readonly scored: boolean;
}

function playedRound(state: GameState, dealer: number): PlayedRound {
  const trickOf = (plays: readonly Play[], winner: number | null) => ({
    leader: plays[0]?.seat ?? dealer,
    cards: plays.map(({ card }) => card),
    winner,
    points: trickPoints(plays, state.papayoo),
  });
  const unfinished = state.trick.length > 0 ? [trickOf(state.trick, null)] : [];
  return {
    number: state.round,
    dealer,
    passOffset: state.passOffset,
    hands: state.seats.map(({ dealt }) => dealt),
    passes: state.passOffset > 0 ? state.seats.map(({ passed }) => passed) : [],
    die: CLASSIC_SUITS.find((suit) => papayooOf(suit) === state.papayoo) ?? null,
    tricks: [...state.tricks.map(({ plays, winner }) => trickOf(plays, winner)), ...unfinished],
    points: state.seats.map(({ roundPoints }) => roundPoints),
    scored: state.scores.length === state.round,
  };
}

/** Every round that a log has dealt, as far as it went. */
export const playedRounds = (events: readonly GameEvent[]): PlayedRound[] =>
  framesOf(events).flatMap((state, index, frames) =>
    state.dealer === null || frames[index + 1]?.round === state.round ? [] : [playedRound(state, state.dealer)],
  );
