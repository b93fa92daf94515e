import { hash } from 'node:crypto';
import { type Card, type GameState, hasJustMoved, isAttending, legalCards, seatAt, winningPlay } from '@papayoo/engine';
import { type GameLog, type RetryKey, stateAt } from '@papayoo/games';

/** What a player has asked the server to play for them. Nobody else may learn any of it. */
export interface Choices {
  readonly playsForced: boolean;
  /** At most one of each suit. */
  readonly cards: readonly string[];
  /** The one turn that `cards` were left for. */
  readonly cardsTurn: string | null;
}

/** Like someone who is looking at the table. */
const PROMPT_MS = { least: 2000, most: 8000 };
/** Like someone who answers a notification at once. */
const SOONEST_MS = 30_000;

/** Names the card that a seat plays next, whoever plays in between. */
export const turnOf = (state: GameState, seat: number): string => `${state.round}/${seatAt(state, seat).handSize}`;

export function leftCardsOf(state: GameState, seat: number, choices: Choices | undefined): Card[] {
  const isForThisTurn = state.phase === 'PLAYING' && choices?.cardsTurn === turnOf(state, seat);
  return isForThisTurn ? (seatAt(state, seat).hand ?? []).filter((card) => choices.cards.includes(card)) : [];
}

const onlyOf = ([card, other]: readonly Card[]): Card | null => (card && !other ? card : null);

/** Someone who takes a trick with its last card leads at once. The server would stop there, and so give itself away. */
function mustThenLead(state: GameState, seat: number, card: Card): boolean {
  const trick = [...state.trick, { seat, card }];
  return trick.length === state.seats.length && winningPlay(trick)?.seat === seat && seatAt(state, seat).handSize > 2;
}

/** The card to play for a seat whose turn has come, if its player has settled that already. */
export function cardToPlay(state: GameState, seat: number, choices: Choices | undefined): Card | null {
  const place = seatAt(state, seat);
  const legal = isAttending(place) ? legalCards(state, seat) : [];
  // Several are legal when the player leads or cannot follow. Those turns matter most, and are theirs to decide.
  const left = onlyOf(leftCardsOf(state, seat, choices).filter((card) => legal.includes(card)));
  if (left) return left;
  const only = onlyOf(legal);
  if (!choices?.playsForced || !only) return null;
  // The table knows that someone whose time has run out is away, so it would know that the card was forced.
  return place.misses > 0 || mustThenLead(state, seat, only) ? null : only;
}

/** It comes from the game's secret, so every server agrees on it and no player can work it out during the game. */
const digestFor = ({ secret }: Pick<GameLog, 'secret'>, state: GameState, seat: number): string =>
  hash('sha256', JSON.stringify([secret, 'left card', seat, turnOf(state, seat)]));

/**
 * How long after the turn begins the server plays. A card that came at once would tell the table that it was forced, so
 * the wait is anything that a person might take. Its range follows from the public log, and never from the hand or from
 * who is connected. Everyone knows that a last card is forced.
 */
export function waitBeforePlaying(log: Pick<GameLog, 'secret' | 'state' | 'events'>, seat: number): number {
  const { state, events } = log;
  const isPrompt = hasJustMoved(events, seat, state.turnStartedAt) || seatAt(state, seat).handSize === 1;
  const { least, most } = isPrompt
    ? PROMPT_MS
    : { least: SOONEST_MS, most: ((state.setup.turnSeconds ?? 0) * 1000) / 4 };
  const share = Number.parseInt(digestFor(log, state, seat).slice(48, 56), 16) / 2 ** 32;
  return Math.round(least * (most / least) ** share);
}

/** The move is stored as if its player had sent a command id, and two servers make it once. */
export function retryKeyOf(log: GameLog, state: GameState, seat: number): RetryKey {
  const digest = digestFor(log, state, seat);
  return { command: digest.slice(0, 32), fingerprint: digest.slice(32, 48) };
}

/** The seq of the last move that a seat's player made in person, or 0, and those of the cards played as they asked since. */
export function movesOf(log: GameLog, last: number, seat: number): { lastInPerson: number; asAsked: number[] } {
  const asAsked: number[] = [];
  for (const event of log.events.slice(0, last).reverse()) {
    if (event.type !== 'CardsPassed' && event.type !== 'CardPlayed') continue;
    const { seq, actor } = event;
    if (event.seat !== seat || actor !== 'PLAYER') continue;
    if (log.commands.orNullAt(seq) !== retryKeyOf(log, stateAt(log, seq - 1), seat).command) {
      return { lastInPerson: seq, asAsked };
    }
    asAsked.unshift(seq);
  }
  return { lastInPerson: 0, asAsked };
}
