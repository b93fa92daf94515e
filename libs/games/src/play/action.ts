import type { Caller } from '@papayoo/accounts';
import {
  type BotLevel,
  type Card,
  type Command,
  type GameState,
  hostOf,
  type Options,
  optionsOf,
  type Proposal,
  seatOf,
} from '@papayoo/engine';
import { Refused } from '@papayoo/guard';
import { seatBot } from './draft';

/** What a player asks of a game. Their seat is found from who they are. */
export type Action =
  | { readonly type: 'Join'; readonly entropy: string | null }
  | { readonly type: 'AddEntropy'; readonly digest: string }
  | { readonly type: 'ChangeOptions'; readonly changes: Partial<Options> }
  | { readonly type: 'AddBot'; readonly level: BotLevel }
  | { readonly type: 'RemovePlayer'; readonly seat: number }
  | { readonly type: 'ReplaceAbsent'; readonly absent: number }
  | { readonly type: 'StartEarly'; readonly rounds: number | null }
  | { readonly type: 'PromiseSeat'; readonly seat: number; readonly playerId: string }
  | { readonly type: 'Cancel' | 'Quit' }
  | { readonly type: 'Leave' | 'ReclaimSeat' | 'PutAside' | 'Resume' }
  | { readonly type: 'Vote'; readonly proposal: Proposal; readonly agree: boolean }
  | { readonly type: 'PassCards'; readonly cards: readonly Card[]; readonly expectedRound: number | null }
  | { readonly type: 'PlayCard'; readonly card: Card; readonly expectedSeq: number | null };

export function cardsOf(action: Action): readonly Card[] {
  if (action.type === 'PassCards') return action.cards;
  return action.type === 'PlayCard' ? [action.card] : [];
}

/** What makes a retry the same command. A client may have moved its expectation on, or reordered an écart. */
export const requestOf = (action: Action): unknown =>
  action.type === 'PassCards' || action.type === 'PlayCard' ? [action.type, cardsOf(action).toSorted()] : action;

export function seatHeldBy(state: GameState, caller: Caller): number {
  const seat = seatOf(state, caller.id);
  if (seat === null)
    throw new Refused('FORBIDDEN', 'You have no seat in this game. Join it first.', { reason: 'NOT_SEATED' });
  return seat;
}

export function checkHost(state: GameState, caller: Caller): void {
  if (hostOf(state) !== caller.id)
    throw new Refused('FORBIDDEN', "Only the table's host may do that. Ask them.", { reason: 'NOT_HOST' });
}

export function commandFor(state: GameState, caller: Caller, action: Action): Command {
  switch (action.type) {
    case 'Join':
      return { type: 'Join', playerId: caller.id, bot: null, entropy: action.entropy };
    case 'AddBot':
      checkHost(state, caller);
      return seatBot(state, action.level);
    case 'ChangeOptions':
      checkHost(state, caller);
      return { type: 'ChangeOptions', options: optionsOf({ ...state.setup, ...action.changes }) };
    case 'RemovePlayer':
    case 'PromiseSeat':
    case 'StartEarly':
    case 'Cancel':
      checkHost(state, caller);
      return action;
    // The caller's own seat comes last, so that nothing in an action can replace it. A spread would be slow: see writer.ts.
    case 'PassCards':
    case 'PlayCard':
      return Object.assign({}, action, { seat: seatHeldBy(state, caller), by: 'PLAYER' as const });
    default:
      return Object.assign({}, action, { seat: seatHeldBy(state, caller) });
  }
}
