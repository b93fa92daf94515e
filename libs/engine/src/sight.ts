import type { Cards, EventData, EventType, GameEvent } from './event';
import { DEFAULT_OPTIONS, newSetup, type Options, type Setup } from './setup';
import { type GameState, hasEnded, type Seat, seatOf } from './state';

/** What one viewer may know: the cards of their own seat, and everyone's in rounds 1 to `openRounds`. */
export interface Sight {
  readonly seat: number | null;
  readonly openRounds: number;
}

export const FULL_SIGHT: Sight = { seat: null, openRounds: Infinity };

/** The one door. Every hidden card that leaves the engine does so because this returned true. */
export const maySee = (sight: Sight, round: number, seat: number): boolean =>
  round <= sight.openRounds || seat === sight.seat;

/** A round opens when it is scored, and every round when the game ends. */
export const seatSight = (state: GameState, seat: number | null): Sight => ({
  seat,
  openRounds: hasEnded(state) ? state.round : state.scores.length,
});

export const playerSight = (latest: GameState, playerId: string | null): Sight =>
  seatSight(latest, seatOf(latest, playerId));

/** For viewing `state` alone: what `seat` knew at that step, and never more than `sight` allows. */
export function narrowSight(sight: Sight, state: GameState, seat: number): Sight {
  return {
    seat: maySee(sight, state.round, seat) ? seat : null,
    openRounds: Math.min(sight.openRounds, seatSight(state, seat).openRounds),
  };
}

declare const filtered: unique symbol;
/** A state that has been through the filter. Whatever faces a viewer or a bot takes this type. */
export type View = GameState & { readonly [filtered]: true };

/** Lists every field, so that a new one does not compile until someone decides who sees it. */
export function viewState(state: GameState, sight: Sight): View {
  const view: GameState = {
    seq: state.seq,
    at: state.at,
    setup: state.setup,
    phase: state.phase,
    host: state.host,
    removed: state.removed,
    entropy: state.entropy,
    seatsDrawn: state.seatsDrawn,
    entropyClosed: state.entropyClosed,
    seats: state.seats.map((seat) => viewSeat(seat, maySee(sight, state.round, seat.number))),
    round: state.round,
    dealer: state.dealer,
    passOffset: state.passOffset,
    passCount: state.passCount,
    papayoo: state.papayoo,
    turn: state.turn,
    turnStartedAt: state.turnStartedAt,
    movedAtSeq: state.movedAtSeq,
    trick: state.trick,
    tricks: state.tricks,
    scores: state.scores,
    paused: state.paused,
    winners: state.winners,
    abandonedFor: state.abandonedFor,
  };
  return view as View;
}

/** What `seat` knows at this step: all that a bot in that seat is given. */
export const seatView = (state: GameState, seat: number): View => viewState(state, seatSight(state, seat));

const viewSeat = (seat: Seat, open: boolean): Seat => ({
  number: seat.number,
  playerId: seat.playerId,
  bot: seat.bot,
  promisedTo: seat.promisedTo,
  hasEntropy: seat.hasEntropy,
  dealt: open ? seat.dealt : null,
  passed: open ? seat.passed : null,
  received: open ? seat.received : null,
  hand: open ? seat.hand : null,
  handSize: seat.handSize,
  hasPassed: seat.hasPassed,
  roundPoints: seat.roundPoints,
  totalPoints: seat.totalPoints,
  tally: seat.tally,
  standIn: seat.standIn,
  misses: seat.misses,
  votes: seat.votes,
});

/** The fields that every viewer gets. One that is not listed here or in `viewEvent` is never shown. */
const PUBLIC_FIELDS: { readonly [T in EventType]: readonly (keyof EventData[T])[] } = {
  // A setup is public as a whole, as it is in `viewState`.
  GameCreated: Object.keys(newSetup({})) as (keyof Setup)[],
  OptionsChanged: Object.keys(DEFAULT_OPTIONS) as (keyof Options)[],
  PlayerJoined: ['seat', 'playerId', 'bot'],
  EntropyAdded: ['seat', 'digest'],
  PlayerLeft: ['seat', 'playerId', 'removed'],
  TableShrunk: ['seatCount', 'rounds'],
  SeatsDrawn: ['order'],
  EntropyClosed: ['without'],
  CardsDealt: ['round', 'dealer', 'passOffset'],
  CardsPassed: ['round', 'seat', 'to'],
  CardsExchanged: ['round'],
  DieRolled: ['suit'],
  CardPlayed: ['seat', 'card'],
  TrickWon: ['seat', 'points'],
  RoundScored: ['round', 'pointsBySeat'],
  StandInSeated: ['seat', 'reason', 'bySeat'],
  SeatReclaimed: ['seat'],
  SeatPromised: ['seat', 'playerId'],
  PromiseWithdrawn: ['seat'],
  VoteCast: ['seat', 'proposal', 'agree'],
  TablePutAside: ['bySeat'],
  GamePaused: ['round'],
  GameResumed: ['seat'],
  PauseLifted: ['round'],
  LastRoundAgreed: ['round'],
  ClockRestarted: ['round'],
  GameFinished: ['totals', 'winners', 'secret'],
  GameAbandoned: ['reason', 'secret'],
};

export const EVENT_TYPES = Object.keys(PUBLIC_FIELDS) as readonly EventType[];

export function viewEvent(event: GameEvent, sight: Sight): GameEvent {
  const shown: Record<string, unknown> = { type: event.type, seq: event.seq, at: event.at, actor: event.actor };
  for (const field of PUBLIC_FIELDS[event.type]) shown[field] = Reflect.get(event, field);

  const bySeat = (round: number, lists: readonly Cards[]) =>
    lists.map((cards, index) => (maySee(sight, round, index + 1) ? cards : null));
  if (event.type === 'CardsDealt') shown['hands'] = bySeat(event.round, event.hands);
  if (event.type === 'CardsExchanged') shown['received'] = bySeat(event.round, event.received);
  if (event.type === 'CardsPassed') shown['cards'] = maySee(sight, event.round, event.seat) ? event.cards : null;
  // Built field by field above; the property tests show that a full sight gives the event back whole.
  return shown as unknown as GameEvent;
}
