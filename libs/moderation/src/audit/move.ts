import {
  type Actor,
  type Card,
  evolve,
  type GameEvent,
  type GameState,
  initialState,
  knownVoids,
  legalCards,
  type Play,
  seatAt,
  seatView,
  type Suit,
  unplayedCards,
} from '@papayoo/engine';

/** Each event with the state that it met. GameCreated meets the one that it makes. */
export function* walk(events: readonly GameEvent[]): Generator<readonly [GameEvent, GameState]> {
  const [created] = events;
  if (created?.type !== 'GameCreated') return;
  let state = initialState(created);
  for (const event of events) {
    yield [event, state];
    state = evolve(state, event);
  }
}

export type MoveEvent = GameEvent<'CardPlayed' | 'CardsPassed'>;

export const isMove = (event: GameEvent): event is MoveEvent =>
  event.type === 'CardPlayed' || event.type === 'CardsPassed';

export const cardsIn = (move: MoveEvent): readonly Card[] =>
  move.type === 'CardPlayed' ? [move.card] : (move.cards ?? []);

export const thinkingMs = (move: MoveEvent, before: GameState): number => move.at - before.turnStartedAt;

export interface AuditedMove {
  readonly seq: number;
  readonly round: number;
  readonly trickNumber: number | null;
  readonly seat: number;
  readonly actor: Actor;
  readonly at: Date;
  readonly thinkingMs: number;
  readonly cards: readonly Card[];
  readonly hand: readonly Card[];
  readonly legalCards: readonly Card[];
  readonly trick: readonly Play[];
  readonly papayoo: Card | null;
  readonly passed: readonly Card[];
  readonly received: readonly Card[];
  readonly unseen: readonly Card[];
  readonly voids: readonly (readonly Suit[])[];
}

/** A move from its seat's point of view, through the engine's own filter. Null if that seq is no move. */
export function auditMove(events: readonly GameEvent[], seq: number): AuditedMove | null {
  for (const [event, before] of walk(events)) {
    if (event.seq !== seq || !isMove(event)) continue;
    const view = seatView(before, event.seat);
    const own = seatAt(view, event.seat);
    const [hand, passed, received] = [own.hand ?? [], own.passed ?? [], own.received ?? []];
    const isPlay = event.type === 'CardPlayed';
    return {
      seq,
      round: view.round,
      trickNumber: isPlay ? view.tricks.length + 1 : null,
      seat: event.seat,
      actor: event.actor,
      at: new Date(event.at),
      thinkingMs: thinkingMs(event, before),
      cards: cardsIn(event),
      hand,
      legalCards: isPlay ? legalCards(view, event.seat) : hand,
      trick: view.trick,
      papayoo: view.papayoo,
      passed,
      received,
      unseen: unplayedCards(view).filter((card) => !hand.includes(card) && !passed.includes(card)),
      voids: knownVoids(view),
    };
  }
  return null;
}
