import { papayooOf, sortCards, suitOf } from './card';
import type { Actor, Cards, GameEvent, Proposal } from './event';
import { optionsOf, rulesOf } from './setup';
import { type GameState, isPerson, type Seat, seatAt } from './state';
import { handSizeFor, isSlow, leftOf, passCountFor } from './table';

const emptySeat = (number: number): Seat => ({
  number,
  playerId: null,
  bot: null,
  promisedTo: null,
  hasEntropy: false,
  dealt: [],
  passed: [],
  received: [],
  hand: [],
  handSize: 0,
  hasPassed: false,
  roundPoints: 0,
  totalPoints: 0,
  tally: { tricks: 0, payoos: 0, papayoos: 0, cleanRounds: 0 },
  standIn: null,
  misses: 0,
  votes: [],
});

export function initialState(created: GameEvent<'GameCreated'>): GameState {
  const { type: _type, actor: _actor, seq, at, ...setup } = created;
  return {
    seq,
    at,
    setup,
    phase: 'LOBBY',
    host: setup.creator,
    removed: [],
    entropy: [],
    entropyClosed: false,
    seatsDrawn: false,
    seats: Array.from({ length: setup.seatCount }, (_, index) => emptySeat(index + 1)),
    round: 0,
    dealer: null,
    passOffset: 0,
    passCount: 0,
    papayoo: null,
    turn: null,
    turnStartedAt: at,
    movedAtSeq: 0,
    trick: [],
    tricks: [],
    scores: [],
    paused: false,
    winners: [],
    abandonedFor: null,
  };
}

/** Applies one event, whole or filtered. It never refuses: the event has already happened. */
export const evolve = (state: GameState, event: GameEvent): GameState => ({
  ...state,
  ...changes(state, event),
  seq: event.seq,
  at: event.at,
});

/** The state after each event of a log: `frames[seq - 1]`. */
export function framesOf(events: readonly GameEvent[]): GameState[] {
  let state = fold(events.slice(0, 1));
  return events.map((event, index) => (index === 0 ? state : (state = evolve(state, event))));
}

export function fold(events: readonly GameEvent[]): GameState {
  const [created, ...rest] = events;
  if (created?.type !== 'GameCreated') throw new RangeError('A log starts with GameCreated');
  return rest.reduce(evolve, initialState(created));
}

function changes(state: GameState, event: GameEvent): Partial<GameState> {
  const change = (number: number, to: (seat: Seat) => Partial<Seat>) =>
    state.seats.map((seat) => (seat.number === number ? { ...seat, ...to(seat) } : seat));

  switch (event.type) {
    case 'GameCreated':
      return initialState(event);
    case 'OptionsChanged': {
      const seated = state.seats.filter((seat) => seat.playerId !== null);
      const seats = Array.from({ length: event.seatCount }, (_, i) => ({
        ...(seated[i] ?? emptySeat(0)),
        number: i + 1,
      }));
      return { setup: { ...state.setup, ...optionsOf(event) }, seats };
    }
    case 'PlayerJoined':
      return { seats: change(event.seat, () => ({ playerId: event.playerId, bot: event.bot, promisedTo: null })) };
    case 'EntropyAdded':
      return { seats: change(event.seat, () => ({ hasEntropy: true })), entropy: [...state.entropy, event.digest] };
    case 'PlayerLeft': {
      const seats = change(event.seat, () => emptySeat(event.seat));
      const host = state.host === event.playerId ? (seats.find(isPerson)?.playerId ?? null) : state.host;
      return { seats, host, removed: event.removed ? [...state.removed, event.playerId] : state.removed };
    }
    case 'TableShrunk':
      return {
        setup: { ...state.setup, seatCount: event.seatCount, rounds: event.rounds },
        seats: state.seats.filter((seat) => seat.playerId !== null).map((seat, i) => ({ ...seat, number: i + 1 })),
      };
    case 'SeatsDrawn':
      return { seatsDrawn: true, seats: event.order.map((from, i) => ({ ...seatAt(state, from), number: i + 1 })) };
    case 'EntropyClosed':
      return { entropyClosed: true };
    case 'CardsDealt':
      return dealt(state, event);
    case 'CardsPassed':
      return {
        seats: change(event.seat, (seat) => ({
          passed: event.cards,
          hasPassed: true,
          hand: without(seat.hand, event.cards),
          handSize: seat.handSize - state.passCount,
          misses: missesAfter(seat, event.actor),
        })),
      };
    case 'CardsExchanged':
      return {
        phase: 'PLAYING',
        turnStartedAt: event.at,
        seats: state.seats.map((seat, index) => {
          const received = event.received[index] ?? null;
          const hand = seat.hand && received && sortCards([...seat.hand, ...received]);
          return { ...seat, received, hand, handSize: seat.handSize + state.passCount };
        }),
      };
    case 'DieRolled':
      return { papayoo: papayooOf(event.suit), turnStartedAt: event.at };
    case 'CardPlayed':
      return {
        trick: state.trick.concat({ seat: event.seat, card: event.card }),
        turn: leftOf(event.seat, state.seats.length),
        turnStartedAt: event.at,
        movedAtSeq: event.seq,
        seats: change(event.seat, (seat) => ({
          hand: without(seat.hand, [event.card]),
          handSize: seat.handSize - 1,
          misses: missesAfter(seat, event.actor),
        })),
      };
    case 'TrickWon':
      return {
        trick: [],
        tricks: state.tricks.concat({ plays: state.trick, winner: event.seat, points: event.points }),
        turn: event.seat,
        seats: change(event.seat, (seat) => ({ roundPoints: seat.roundPoints + event.points })),
      };
    case 'RoundScored':
      return {
        turn: null,
        scores: [...state.scores, event.pointsBySeat],
        seats: state.seats.map((seat, index) => scored(state, seat, event.pointsBySeat[index] ?? 0)),
      };
    case 'StandInSeated':
      return { seats: change(event.seat, () => ({ standIn: event.reason, votes: [] })) };
    case 'SeatReclaimed':
      return { seats: change(event.seat, () => ({ standIn: null, misses: 0 })) };
    case 'SeatPromised':
      return { seats: change(event.seat, () => ({ promisedTo: event.playerId })) };
    case 'PromiseWithdrawn':
      return { seats: change(event.seat, () => ({ promisedTo: null })) };
    case 'VoteCast':
      return event.agree
        ? { seats: change(event.seat, (seat) => ({ votes: [...seat.votes, event.proposal] })) }
        : { seats: withoutVotes(state, event.proposal) };
    case 'TablePutAside':
      return {};
    case 'GamePaused':
      return { paused: true, seats: withoutVotes(state, 'PAUSE') };
    case 'GameResumed': {
      // Whoever takes up a slow table has shown that they are still there.
      const seats = isSlow(state.setup) ? change(event.seat, () => ({ misses: 0 })) : state.seats;
      return { paused: false, turnStartedAt: event.at, seats };
    }
    case 'PauseLifted':
      return { paused: false, turnStartedAt: event.at };
    case 'LastRoundAgreed':
      return { setup: { ...state.setup, rounds: event.round }, seats: withoutVotes(state, 'END_AFTER_ROUND') };
    case 'ClockRestarted':
      return { turnStartedAt: event.at };
    case 'GameFinished':
      return { phase: 'FINISHED', winners: event.winners };
    case 'GameAbandoned':
      return { phase: 'ABANDONED', paused: false, abandonedFor: event.reason };
  }
}

function dealt(state: GameState, event: GameEvent<'CardsDealt'>): Partial<GameState> {
  const seatCount = state.seats.length;
  const passes = event.passOffset > 0;
  return {
    phase: passes ? 'PASSING' : 'PLAYING',
    round: event.round,
    dealer: event.dealer,
    passOffset: event.passOffset,
    passCount: passes ? passCountFor(seatCount) : 0,
    papayoo: null,
    turn: event.dealer,
    turnStartedAt: event.at,
    movedAtSeq: event.seq,
    trick: [],
    tricks: [],
    seats: state.seats.map((seat, index) => {
      const hand = event.hands[index] ?? null;
      const none = hand && [];
      const cards = { dealt: hand, hand, passed: none, received: none };
      const votes = rulesOf(state.setup).votesLapse ? [] : seat.votes;
      return { ...seat, ...cards, handSize: handSizeFor(seatCount), hasPassed: false, roundPoints: 0, votes };
    }),
  };
}

function scored(state: GameState, seat: Seat, points: number): Seat {
  const tricks = state.tricks.filter((trick) => trick.winner === seat.number);
  const cards = tricks.flatMap((trick) => trick.plays.map((play) => play.card));
  return {
    ...seat,
    totalPoints: seat.totalPoints + points,
    tally: {
      tricks: seat.tally.tricks + tricks.length,
      payoos: seat.tally.payoos + cards.filter((card) => suitOf(card) === 'PAYOO').length,
      papayoos: seat.tally.papayoos + cards.filter((card) => card === state.papayoo).length,
      cleanRounds: seat.tally.cleanRounds + (points === 0 ? 1 : 0),
    },
  };
}

const without = (hand: Cards, cards: Cards): Cards => hand && cards && hand.filter((card) => !cards.includes(card));

function missesAfter(seat: Seat, actor: Actor): number {
  if (actor === 'CLOCK') return seat.misses + 1;
  return actor === 'PLAYER' ? 0 : seat.misses;
}

const withoutVotes = (state: GameState, proposal: Proposal): Seat[] =>
  state.seats.map((seat) => ({ ...seat, votes: seat.votes.filter((vote) => vote !== proposal) }));
