import { accept, type Command, refuse, refuseInput, type RuleRefusal, type Verdict, wrongPhase } from './command';
import type { Fact } from './event';
import { arrangementOf, rulesOf, type Setup, sharedDealsOf } from './setup';
import { type GameState, hasEnded, isPerson, seatAt, seatOf } from './state';
import { END_AT_POINTS, LONGEST_TURN_SECONDS, ROUNDS, SEAT_COUNT, type Table, TURN_SECONDS } from './table';

const ENTROPY_SECONDS = { min: 0, max: 600 } as const;

function outOfRange(
  name: string,
  value: number | null,
  { min, max }: { min: number; max: number },
): RuleRefusal | null {
  if (value === null) return null;
  if (Number.isInteger(value) && value >= min && value <= max) return null;
  return refuseInput(name, `${name} must be a whole number from ${min} to ${max}, not ${value}.`);
}

export const checkTable = (table: Table, longestTurn: number = LONGEST_TURN_SECONDS): RuleRefusal | null =>
  outOfRange('seatCount', table.seatCount, SEAT_COUNT) ??
  outOfRange('rounds', table.rounds, ROUNDS) ??
  outOfRange('turnSeconds', table.turnSeconds, { min: TURN_SECONDS.min, max: longestTurn }) ??
  outOfRange('endAtPoints', table.endAtPoints, END_AT_POINTS);

export function checkSetup(setup: Setup): RuleRefusal | null {
  const closed = setup.opens === 'WITH_SET';
  if (closed && !sharedDealsOf(setup)) return refuseInput('opens', 'Only a game dealt from a set opens with it.');
  // Lists show a public game's scores to everyone.
  if (closed && setup.visibility === 'PUBLIC') return refuseInput('visibility', 'A closed game cannot be public.');
  const entropySeconds = arrangementOf(setup)?.entropySeconds ?? null;
  // Other tables may be waiting on an arranged one.
  const longestTurn = rulesOf(setup).ownPace && !arrangementOf(setup) ? LONGEST_TURN_SECONDS : TURN_SECONDS.max;
  return checkTable(setup, longestTurn) ?? outOfRange('entropySeconds', entropySeconds, ENTROPY_SECONDS);
}

/** The seats of an arranged table are given, and nobody hosts it. */
export const checkHosted = (state: GameState): RuleRefusal | null =>
  arrangementOf(state.setup) && refuse('FORBIDDEN', 'This table was arranged, so its seats cannot be changed.');

export const checkSeat = (state: GameState, name: string, seat: number): RuleRefusal | null =>
  outOfRange(name, seat, { min: 1, max: state.seats.length });

export function join(state: GameState, { playerId, bot, entropy }: Command<'Join'>): Verdict {
  const held = seatOf(state, playerId);
  if (held !== null) return refuse('ALREADY_SEATED', `You already hold seat ${held} in this game.`);
  if (state.removed.includes(playerId)) return refuse('FORBIDDEN', 'The host removed you. Join another table.');
  if (hasEnded(state)) return wrongPhase(state, 'take a seat');
  const seat = state.seats.find((each) => each.playerId === null)?.number;
  if (seat === undefined) return refuse('GAME_FULL', 'Every seat is taken. Watch this game, or join another.');
  const added: Fact[] = entropy === null ? [] : [{ type: 'EntropyAdded', seat, digest: entropy }];
  return accept(
    arrangementOf(state.setup) ? 'SERVER' : 'PLAYER',
    { type: 'PlayerJoined', seat, playerId, bot },
    ...added,
  );
}

export function addEntropy(state: GameState, { seat, digest }: Command<'AddEntropy'>): Verdict {
  if (state.phase !== 'LOBBY') return wrongPhase(state, 'add entropy');
  if (seatAt(state, seat).hasEntropy) {
    return refuse('WRONG_PHASE', 'Your seat has already added its entropy, and may do so only once.');
  }
  return accept('PLAYER', { type: 'EntropyAdded', seat, digest });
}

export function freeSeat(state: GameState, seat: number, removed: boolean, secret: string | null): Verdict {
  if (state.phase !== 'LOBBY') return wrongPhase(state, 'free a seat');
  const badSeat = checkSeat(state, 'seat', seat);
  if (badSeat) return badSeat;
  const { playerId, bot } = seatAt(state, seat);
  if (playerId === null) return refuseInput('seat', `Seat ${seat} is already empty.`);
  if (removed && playerId === state.host) return refuseInput('seat', 'That is your own seat. Leave instead.');
  const left: Fact = { type: 'PlayerLeft', seat, playerId, removed: removed && bot === null };
  const someoneStays = state.seats.some((other) => other.number !== seat && isPerson(other));
  if (someoneStays) return accept('PLAYER', left);
  return accept('PLAYER', left, { type: 'GameAbandoned', reason: 'CANCELLED', secret });
}

export function startEarly(state: GameState, command: Command<'StartEarly'>): Verdict {
  if (state.phase !== 'LOBBY') return wrongPhase(state, 'start the game');
  const seatCount = state.seats.filter((seat) => seat.playerId !== null).length;
  if (seatCount < SEAT_COUNT.min) {
    return refuse('WRONG_PHASE', `A game needs ${SEAT_COUNT.min} players. Wait for more, or add a bot.`);
  }
  const rounds = command.rounds ?? state.setup.rounds;
  return outOfRange('rounds', rounds, ROUNDS) ?? accept('PLAYER', { type: 'TableShrunk', seatCount, rounds });
}

export function cancel(state: GameState, secret: string | null): Verdict {
  if (state.phase !== 'LOBBY') return wrongPhase(state, 'cancel the table');
  return accept('PLAYER', { type: 'GameAbandoned', reason: 'CANCELLED', secret });
}
