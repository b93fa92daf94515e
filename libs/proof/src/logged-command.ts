import {
  ABANDON_REASONS,
  BOT_LEVELS,
  type Command,
  EIGHT_SEAT_DECKS,
  type GameState,
  isCard,
  ORIGINS,
  PASSINGS,
  PROPOSALS,
  type Setup,
  type Source,
  VISIBILITIES,
} from '@papayoo/engine';
import { CONSTRUCTION } from './chance';
import type { Envelope } from './envelope';
import { fail, type Failure } from './failure';
import {
  badField,
  type Guard,
  hasShape,
  isBoolean,
  isDigest,
  isId,
  isListOf,
  isOneOf,
  isWhole,
  orNull,
  type Shape,
} from './shape';

const isNull = (value: unknown): value is null => value === null;

const setupShape = (origin: unknown): Shape<Setup> => ({
  origin: isOneOf(ORIGINS),
  seatCount: isWhole,
  rounds: isWhole,
  passing: isOneOf(PASSINGS),
  eightSeatDeck: isOneOf(EIGHT_SEAT_DECKS),
  turnSeconds: orNull(isWhole),
  visibility: isOneOf(VISIBILITIES),
  creator: orNull(isId),
  demo: isBoolean,
  commitment: origin === 'IMPORTED' ? isNull : isDigest,
  construction: origin === 'IMPORTED' ? isNull : isWhole,
  source: origin === 'PRACTICE' ? hasShape<Source>({ gameId: isId, round: isWhole, seq: isWhole }) : isNull,
});

export function loggedSetup({ type, data }: Envelope): Setup | Failure {
  if (type !== 'GameCreated') return fail('MOVES', 1, 'UNEXPECTED_EVENT', { found: type, expected: 'GameCreated' });
  const field = badField(data, setupShape(data['origin']));
  if (field !== null) return fail('MOVES', 1, 'WRONG_FIELD', { type, field });
  // `badField` has just checked every field.
  const setup = data as unknown as Setup;
  const known = (setup.construction ?? CONSTRUCTION) === CONSTRUCTION;
  return known ? setup : fail('MOVES', 1, 'NEWER_FORMAT', { field: 'construction' });
}

/** The digest of the entropy that came with a join, as against that which the player added by a later command. */
function entropyWith(joined: Envelope, next: Envelope | undefined): string | null {
  if (next?.type !== 'EntropyAdded' || next.command !== null || next.at !== joined.at) return null;
  const { seat, digest } = next.data;
  return seat === joined.data['seat'] && isDigest(digest) ? digest : null;
}

/** The command that an event records. It reads only what a caller chose: the rest is for the engine to say. */
export function loggedCommand(state: GameState, event: Envelope, next: Envelope | undefined): Command | Failure {
  const { seq, type, data, actor } = event;
  const wrong = (field: string) => fail('MOVES', seq, 'WRONG_FIELD', { type, field });
  const read = <T>(shape: Shape<T>, command: (fields: T) => Command) => {
    const guards: [string, Guard<unknown>][] = Object.entries(shape);
    const bad = guards.find(([name, guard]) => !guard(data[name]));
    return bad ? wrong(bad[0]) : command(data as T);
  };
  const seat = isOneOf(state.seats.map(({ number }) => number));

  switch (type) {
    case 'PlayerJoined':
      return read({ playerId: isId, bot: orNull(isOneOf(BOT_LEVELS)) }, ({ playerId, bot }) => {
        return { type: 'Join', playerId, bot, entropy: entropyWith(event, next) };
      });
    case 'EntropyAdded':
      return read({ seat, digest: isDigest }, (it) => ({ type: 'AddEntropy', seat: it.seat, digest: it.digest }));
    case 'PlayerLeft':
      return read({ seat, removed: isBoolean }, (it) => ({
        type: it.removed ? 'RemovePlayer' : 'Leave',
        seat: it.seat,
      }));
    case 'TableShrunk':
      return read({ rounds: isWhole }, ({ rounds }) => ({ type: 'StartEarly', rounds }));
    case 'CardsPassed':
      if (actor === 'SERVER') return wrong('actor');
      return read({ seat, cards: isListOf(isCard) }, (it) => {
        return { type: 'PassCards', seat: it.seat, cards: it.cards, by: actor };
      });
    case 'CardPlayed':
      if (actor === 'SERVER') return wrong('actor');
      return read({ seat, card: isCard }, (it) => ({ type: 'PlayCard', seat: it.seat, card: it.card, by: actor }));
    case 'StandInSeated':
      return read({ reason: isOneOf(['LEFT', 'ABSENT']), seat, bySeat: seat }, (it) =>
        it.reason === 'LEFT'
          ? { type: 'Leave', seat: it.seat }
          : { type: 'ReplaceAbsent', seat: it.bySeat, absent: it.seat },
      );
    case 'SeatReclaimed':
      return read({ seat }, (it) => ({ type: 'ReclaimSeat', seat: it.seat }));
    case 'VoteCast':
      return read({ seat, proposal: isOneOf(PROPOSALS), agree: isBoolean }, (it) => {
        return { type: 'Vote', seat: it.seat, proposal: it.proposal, agree: it.agree };
      });
    case 'GameResumed':
      return read({ seat }, (it) => ({ type: 'Resume', seat: it.seat }));
    case 'ClockRestarted':
      return { type: 'RestartClock' };
    case 'GameAbandoned':
      if (actor === 'PLAYER') return { type: 'Cancel' };
      return read({ reason: isOneOf(ABANDON_REASONS) }, ({ reason }) => ({ type: 'Abandon', reason }));
    default:
      return fail('MOVES', seq, 'UNEXPECTED_EVENT', { found: type, expected: 'command' });
  }
}
