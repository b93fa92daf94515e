import {
  type Chance,
  type Command,
  create,
  deadlineOf,
  decide,
  type Decision,
  evolve,
  type GameEvent,
  type GameState,
  hasEnded,
  positionOf,
  seatAt,
} from '@papayoo/engine';
import { differingField } from './difference';
import { type Envelope, upgradedData } from './envelope';
import { type Check, fail, type Failure } from './failure';
import { loggedCommand } from './logged-command';
import { loggedSetup } from './logged-setup';

export interface Retraced {
  /** The events that the engine gave and the log agrees with, from seq 1 to just before the failure. */
  readonly events: readonly GameEvent[];
  /** After the last command that the log holds whole and right. */
  readonly state: GameState | null;
  readonly failure: Failure | null;
}

const CHECK_OF: Partial<Record<GameEvent['type'], Check>> = {
  SeatsDrawn: 'DEALS',
  CardsDealt: 'DEALS',
  DieRolled: 'ROLLS',
  TrickWon: 'SCORES',
  RoundScored: 'SCORES',
  GameFinished: 'SCORES',
};

function difference(decided: GameEvent, logged: Envelope | undefined, opensCommand: boolean): Failure | null {
  const { seq, type, at, actor, ...data } = decided;
  if (!logged) return fail('CHAIN', seq, 'CUT_OFF', {});
  const check = CHECK_OF[type] ?? 'MOVES';
  if (logged.type !== type) return fail(check, seq, 'UNEXPECTED_EVENT', { found: logged.type, expected: type });
  if (logged.at < at && opensCommand) return fail(check, seq, 'TIME_GOES_BACK', {});
  const stamp = { at, actor, command: opensCommand ? logged.command : null };
  const field =
    differingField(stamp, { at: logged.at, actor: logged.actor, command: logged.command }) ??
    differingField(data, upgradedData(logged) ?? {});
  return field === null ? null : fail(check, seq, 'WRONG_FIELD', { type, field });
}

const isMove = (command: Command) => command.type === 'PassCards' || command.type === 'PlayCard';

/** The engine takes a command's word for who is acting. Here nobody's word is taken. */
function imposture(state: GameState, event: GameEvent, copying: boolean): Failure | null {
  const { seq } = event;
  if (event.type === 'EntropyAdded') {
    const { seat } = event;
    const { bot, playerId } = seatAt(state, seat);
    if (playerId === null) return fail('MOVES', seq, 'WRONG_FIELD', { type: event.type, field: 'seat' });
    return bot === null ? null : fail('DEALS', seq, 'BOT_ENTROPY', { seat });
  }
  if (event.type !== 'CardsPassed' && event.type !== 'CardPlayed') return null;
  if (event.actor === 'CLOCK' && event.at < (deadlineOf(state) ?? Infinity)) {
    return fail('MOVES', seq, 'CLOCK_TOO_EARLY', {});
  }
  const uninvited = event.actor === 'STAND_IN' && seatAt(state, event.seat).standIn === null && !copying;
  return uninvited ? fail('MOVES', seq, 'NO_STAND_IN', { seat: event.seat }) : null;
}

/** Decides the game again, command by command, and stops at the first event that the engine would not have written. */
export function retrace(envelopes: readonly Envelope[], chance: Chance): Retraced {
  const events: GameEvent[] = [];
  let state: GameState | null = null;
  // A practice game opens with the moves of the game that it copies, made for every seat by a stand-in.
  let copying = false;

  for (let logged = envelopes[0]; logged; logged = envelopes[events.length]) {
    const stop = (failure: Failure) => ({ events, state, failure });
    let decision: Decision;
    if (state === null) {
      const setup = loggedSetup(logged);
      if ('code' in setup) return stop(setup);
      copying = positionOf(setup) !== null;
      decision = create(setup, logged.at);
    } else {
      if (hasEnded(state)) return stop(fail('CHAIN', logged.seq, 'AFTER_END', {}));
      const command = loggedCommand(state, logged, envelopes[logged.seq]);
      if ('code' in command) return stop(command);
      if (isMove(command) && command.by !== 'STAND_IN') copying = false;
      decision = decide(state, command, chance, logged.at);
    }
    if (!decision.ok)
      return stop(fail('MOVES', logged.seq, 'AGAINST_RULES', { type: logged.type, rule: decision.code }));

    for (const [index, event] of decision.events.entries()) {
      // Entropy that comes with a join is judged once its seat is filled, and before the seats are drawn.
      const before = state && decision.events.slice(0, index).reduce(evolve, state);
      const failure =
        difference(event, envelopes[event.seq - 1], index === 0) ?? (before && imposture(before, event, copying));
      if (failure) return stop(failure);
      events.push(event);
    }
    state = decision.state;
  }
  return { events, state, failure: null };
}
