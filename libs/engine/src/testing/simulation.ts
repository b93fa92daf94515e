import { entropyDeadlineOf } from '../arrangement';
import type { Chance, Command } from '../command';
import { type Accepted, create, decide, type Decision } from '../decide';
import { type GameEvent, PROPOSALS } from '../event';
import { seatsToGive } from '../latecomer';
import { arrangementOf, newSetup, type Options, optionsOf, type Setup } from '../setup';
import { isKept } from '../slow';
import { deadlineOf, type GameState, hasEnded, isPerson, legalCards, seatAt, waitingFor } from '../state';
import { isSlow } from '../table';
import { type Luck, luckOf, luckyChance } from './luck';

export const START = 1_800_000_000_000;

/** Long enough for an absence at a live table, and for the shortest clock at a slow one. */
const LONG_WAIT_MS = { live: 130_000, slow: 700_000 };

export const setupOf = (changes: Partial<Setup> = {}): Setup =>
  newSetup({ rounds: 1, creator: 'p1', commitment: 'c0'.repeat(32), construction: 1, ...changes });

export const ARRANGED: Partial<Setup> = {
  creator: null,
  seating: { by: 'ARRANGEMENT', entropySeconds: 10, ifAbsent: 'STAND_IN' },
  belongsTo: { kind: 'tournament', id: 't1' },
};

export function accepted(decision: Decision): Accepted {
  if (!decision.ok) throw new Error(`${decision.code}: ${decision.message}`);
  return decision;
}

export interface SimulationOptions {
  readonly seed: number;
  readonly setup?: Partial<Setup>;
  readonly chance?: Chance;
  /** Adds all that may happen besides the cards: comings and goings, entropy, bots, clocks and votes. */
  readonly eventful?: boolean;
  /** Changes these options as soon as the creator is seated. */
  readonly changedOptions?: Partial<Options>;
  /** Abandons the game at the first chance after this seq. */
  readonly abandonAfter?: number;
}

export interface Simulation {
  readonly events: readonly GameEvent[];
  /** The same events, command by command. */
  readonly decisions: readonly Accepted[];
  readonly state: GameState;
}

/** Plays a game to its end with random legal moves. */
export function simulate(options: SimulationOptions): Simulation {
  const { seed, setup, chance, eventful, changedOptions, abandonAfter = Infinity } = options;
  const luck = luckOf(seed);
  const source = chance ?? luckyChance(luckOf(~seed));
  const decisions = [accepted(create(setupOf(setup), START))];
  let { state } = accepted(create(setupOf(setup), START));
  while (!hasEnded(state)) {
    if (changedOptions && decisions.length === 2) {
      const command: Command = { type: 'ChangeOptions', options: optionsOf({ ...state.setup, ...changedOptions }) };
      const changed = accepted(decide(state, command, source, state.at));
      decisions.push(changed);
      state = changed.state;
    }
    const wait =
      eventful && luck.below(12) === 0 ? LONG_WAIT_MS[isSlow(state.setup) ? 'slow' : 'live'] : luck.below(2000);
    const seating = arrangementOf(state.setup) !== null && state.seats.some(({ playerId }) => playerId === null);
    const odds = state.phase === 'LOBBY' || state.paused ? 2 : 6;
    const aside = eventful && state.seq > 1 && !seating && luck.below(odds) === 0;
    const now = Math.max(state.at + wait, aside || seating ? 0 : (entropyDeadlineOf(state) ?? 0));
    const usual = state.seq > abandonAfter ? ABANDON : nextCommand(state, luck, now, eventful);
    const decision = decide(state, aside ? asideCommand(state, luck) : usual, source, now);
    // An aside is drawn blindly, so the rules may refuse it.
    if (aside && !decision.ok) continue;
    decisions.push(accepted(decision));
    state = accepted(decision).state;
  }
  return { events: decisions.flatMap(({ events }) => events), decisions, state };
}

const ABANDON: Command = { type: 'Abandon', reason: 'BY_ADMIN' };
const digestFor = (state: GameState) => state.seq.toString(16).padStart(64, 'e');

function nextCommand(state: GameState, luck: Luck, now: number, eventful = false): Command {
  const arranged = arrangementOf(state.setup) !== null;
  if (state.phase === 'LOBBY') {
    if (state.seats.every(({ playerId }) => playerId !== null)) return { type: 'CloseEntropy' };
    const bot = eventful && state.seq > 1 && luck.below(4) === 0 ? 'EASY' : null;
    const entropy = eventful && !bot && !arranged && luck.below(2) === 0 ? digestFor(state) : null;
    return { type: 'Join', playerId: `p${state.seq}`, bot, entropy };
  }
  if (state.paused && arranged) return { type: 'Unpause' };
  if (state.paused) return { type: 'Resume', seat: luck.pick(state.seats.filter(isPerson)).number };
  const [bot] = eventful && state.tricks.length === 1 ? seatsToGive(state) : [];
  if (bot) return { type: 'PromiseSeat', seat: bot.number, playerId: `p${state.seq}` };
  const promised = state.tricks.length === 2 && state.seats.find(({ promisedTo }) => promisedTo !== null);
  if (promised && state.trick.length === 0 && luck.below(3) === 0)
    return { type: 'WithdrawPromise', seat: promised.number };
  const { number: seat, hand, standIn } = seatAt(state, luck.pick(waitingFor(state)));
  const late = now >= (deadlineOf(state) ?? Infinity);
  const by = standIn && luck.below(4) > 0 ? 'STAND_IN' : late && !standIn ? 'CLOCK' : 'PLAYER';
  return state.phase === 'PASSING'
    ? { type: 'PassCards', seat, by, cards: luck.shuffled(hand ?? []).slice(0, state.passCount) }
    : { type: 'PlayCard', seat, by, card: luck.pick(legalCards(state, seat)) };
}

function asideCommand(state: GameState, luck: Luck): Command {
  const seat = luck.pick(state.seats.filter(isPerson)).number;
  const other = luck.pick(state.seats).number;
  const entropy: Command = { type: 'AddEntropy', seat, digest: digestFor(state) };
  if (state.phase === 'LOBBY') {
    const leave: Command[] = state.seats.filter(isPerson).length > 1 ? [{ type: 'Leave', seat }] : [];
    const start: Command[] = luck.below(4) === 0 ? [{ type: 'StartEarly', rounds: null }] : [];
    return luck.pick<Command>([entropy, entropy, { type: 'RemovePlayer', seat: other }, ...leave, ...start]);
  }
  if (arrangementOf(state.setup) && luck.below(2) === 0) {
    return luck.pick<Command>([{ type: 'Pause' }, { type: 'EndAfterRound' }, { type: 'SeatStandIn', seat: other }]);
  }
  if (isKept(state) && luck.below(4) === 0) return { type: 'PutAside', seat: luck.pick([seat, null]) };
  const vote: Command = { type: 'Vote', seat, proposal: luck.pick(PROPOSALS), agree: luck.below(8) > 0 };
  return luck.pick<Command>([
    vote,
    vote,
    vote,
    { type: 'Leave', seat },
    { type: 'ReclaimSeat', seat },
    { type: 'ReplaceAbsent', seat, absent: other },
    { type: 'RestartClock' },
  ]);
}
