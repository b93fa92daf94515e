import { checkSelfRuled, closeEntropy, direct } from './arrangement';
import { leaveToStandIn, quit, reclaimSeat, replaceAbsent, resume, vote } from './attendance';
import { changeOptions } from './change-options';
import { accept, type Chance, type Command, refuse, type RuleRefusal, type Verdict, wrongPhase } from './command';
import type { Actor, Fact, GameEvent } from './event';
import { evolve, initialState } from './evolve';
import { promiseSeat, withdrawPromise } from './latecomer';
import { addEntropy, cancel, checkHosted, checkSetup, freeSeat, join, startEarly } from './lobby';
import { passCards, playCard } from './move';
import { arrangementOf, type Setup } from './setup';
import { putAside } from './slow';
import { deadlineOf, type GameState, hasEnded, isPerson, seatAt } from './state';
import { owedStep } from './step';

/** The first event records the command itself. `state` is the fold of them all. */
export interface Accepted {
  readonly ok: true;
  readonly events: readonly GameEvent[];
  readonly state: GameState;
}

export type Decision = Accepted | RuleRefusal;

/** Opens a log with its GameCreated. Nobody is seated yet. */
export function create(setup: Setup, now: number): Decision {
  const actor = setup.creator === null ? 'SERVER' : 'PLAYER';
  const created = { type: 'GameCreated', ...setup, seq: 1, at: now, actor } as const;
  return checkSetup(setup) ?? { ok: true, events: [created], state: initialState(created) };
}

/** The events of a command and of all that follows from it, through to the next time someone must act. */
export function decide(before: GameState, command: Command, chance: Chance, now: number): Decision {
  const at = Math.max(now, before.at);
  const verdict = judge(before, command, chance.secret, at);
  if (!verdict.ok) return verdict;

  const events: GameEvent[] = [];
  let state = before;
  const record = (fact: Fact, actor: Actor) => {
    const event = { seq: state.seq + 1, at, actor, ...fact };
    events.push(event);
    state = evolve(state, event);
  };
  for (const fact of verdict.facts) record(fact, verdict.actor);
  for (let step = owedStep(state, chance); step; step = owedStep(state, chance)) record(step, 'SERVER');
  return { ok: true, events, state };
}

/** A bot passes and plays, and gives no other command. */
const checkPerson = (state: GameState, { seat }: { seat: number }): RuleRefusal | null =>
  isPerson(seatAt(state, seat)) ? null : refuse('FORBIDDEN', `Seat ${seat} is not a person's.`);

function judge(state: GameState, command: Command, secret: string | null, now: number): Verdict {
  switch (command.type) {
    case 'Join':
      return join(state, command);
    case 'AddEntropy':
      return addEntropy(state, command);
    case 'Leave':
      return state.phase === 'LOBBY' && !arrangementOf(state.setup)
        ? freeSeat(state, command.seat, false, secret)
        : (checkPerson(state, command) ?? leaveToStandIn(state, command.seat));
    case 'RemovePlayer':
      return checkHosted(state) ?? freeSeat(state, command.seat, true, secret);
    case 'StartEarly':
      return checkHosted(state) ?? startEarly(state, command);
    case 'ChangeOptions':
      return checkHosted(state) ?? changeOptions(state, command);
    case 'Cancel':
      return checkHosted(state) ?? cancel(state, secret);
    case 'PassCards':
      return passCards(state, command);
    case 'PlayCard':
      return playCard(state, command);
    case 'ReplaceAbsent':
      return checkPerson(state, command) ?? replaceAbsent(state, command, now);
    case 'ReclaimSeat':
      return reclaimSeat(state, command);
    case 'PromiseSeat':
      return promiseSeat(state, command);
    case 'WithdrawPromise':
      return withdrawPromise(state, command);
    case 'Quit':
      return quit(state, secret);
    case 'Vote':
      return checkSelfRuled(state) ?? vote(state, command);
    case 'PutAside':
      return putAside(state, command);
    case 'Resume':
      return checkSelfRuled(state) ?? checkPerson(state, command) ?? resume(state, command);
    case 'RestartClock':
      if (deadlineOf(state) === null) return wrongPhase(state, 'restart the clock');
      return accept('SERVER', { type: 'ClockRestarted', round: state.round });
    case 'CloseEntropy':
      return closeEntropy(state, secret, now);
    case 'Pause':
    case 'Unpause':
    case 'EndAfterRound':
    case 'SeatStandIn':
      return direct(state, command);
    case 'Abandon':
      if (hasEnded(state)) return wrongPhase(state, 'abandon the game');
      return accept('SERVER', { type: 'GameAbandoned', reason: command.reason, secret });
  }
}
