import { type Card, seatAt, type View } from '@papayoo/engine';
import { useEffect, useEffectEvent, useRef, useState } from 'react';
import { ApiError } from '../api';
import { type Choice, choosableCards, choose, fateOf } from './choice';
import type { Press } from './hand';
import type { MoveSender } from './send-move';

/** After a card is chosen, the hand closes up under the pointer. A press this soon was meant for the card that left. */
export const SETTLE_MS = 450;
/** The move was made from another tab or by the clock, or the game was paused. The table shows which. */
const OVERTAKEN = ['STALE', 'NOT_YOUR_TURN', 'ALREADY_PASSED', 'WRONG_PHASE'];

export type Objection = 'tooMany' | 'mustFollow' | 'dropped';

export interface Move {
  readonly choosable: readonly Card[];
  /** For the écart. */
  readonly picked: readonly Card[];
  /** Touched once. A second touch chooses it. */
  readonly touched: Card | null;
  /** To be played as soon as it may be. */
  readonly chosen: Card | null;
  /** At a slow table, the cards that the server holds for the next turn. */
  readonly left?: readonly Card[];
  /** The move is on its way, and can no longer be changed. */
  readonly sent: boolean;
  readonly objection: Objection | null;
  readonly error: unknown;
  readonly press: (card: Card, press: Press) => void;
  /** Passes the picked cards, or chooses the touched one. */
  readonly confirm: () => void;
  readonly undo: () => void;
  readonly dismissError: () => void;
}

interface Draft {
  readonly turn: string;
  readonly picked?: readonly Card[];
  readonly touched?: Card;
  readonly choice?: Choice;
  readonly passed?: boolean;
  readonly objection?: Objection;
  readonly error?: unknown;
}

/** Names the move that a seat makes next, whoever plays in between. */
export const turnOf = (view: View, seat: number): string =>
  `${view.round} ${view.phase} ${seatAt(view, seat).handSize}`;

/** The player's next move. They choose from what the table shows, `view`, and it is sent against the latest state. */
export function useMove(latest: View, view: View, seat: number, send: MoveSender): Move {
  const turn = turnOf(view, seat);
  const [stored, setDraft] = useState<Draft>({ turn });
  const draft = stored.turn === turn ? stored : { turn };
  const { picked = [], touched = null, choice } = draft;
  const settledAt = useRef(0);
  const sentChoice = useRef<Choice>(null);

  const choosable = choosableCards(view, seat);
  const dropped = choice !== undefined && !view.paused && !choosable.includes(choice.card);
  const fate = choice && fateOf(choice, latest, seat);
  const sent = draft.passed === true || fate === 'play' || (fate === 'past' && !dropped);

  const play = useEffectEvent(send.play);
  useEffect(() => {
    if (!choice || fate !== 'play' || sentChoice.current === choice) return;
    sentChoice.current = choice;
    play(choice.card, latest.seq).catch((error: unknown) =>
      setDraft((now) => (now.choice === choice ? { turn: now.turn, error: worthTelling(error) } : now)),
    );
  }, [choice, fate, latest.seq]);

  function pass() {
    if (picked.length !== view.passCount) return;
    setDraft({ turn, picked, passed: true });
    send
      .pass(picked, view.round)
      .catch((error: unknown) =>
        setDraft((now) => (now.turn === turn ? { turn, picked, error: worthTelling(error) } : now)),
      );
  }

  function afterPick(card: Card): Partial<Draft> {
    if (picked.includes(card)) return { picked: picked.filter((other) => other !== card) };
    return picked.length < view.passCount ? { picked: [...picked, card] } : { picked, objection: 'tooMany' };
  }

  function afterPress(card: Card, by: Press['by']): Partial<Draft> {
    if (view.phase === 'PASSING') return afterPick(card);
    if (!choosable.includes(card)) return { objection: 'mustFollow' };
    if (card === choice?.card) return {};
    // A finger is wider than a card's strip, so the first touch only shows which card it found.
    return by === 'finger' && card !== touched ? { touched: card } : { choice: choose(view, seat, card) };
  }

  function press(card: Card, { by, at, again }: Press) {
    if (sent || again || choosable.length === 0 || at < settledAt.current) return;
    const next = afterPress(card, by);
    if (next.choice) settledAt.current = at + SETTLE_MS;
    setDraft({ ...next, turn });
  }

  function confirm() {
    if (sent) return;
    if (view.phase === 'PASSING') pass();
    else if (touched) setDraft({ turn, choice: choose(view, seat, touched) });
  }

  return {
    choosable,
    picked,
    touched: touched && choosable.includes(touched) ? touched : null,
    chosen: choice && !dropped ? choice.card : null,
    sent,
    objection: dropped ? 'dropped' : (draft.objection ?? null),
    error: draft.error ?? null,
    press,
    confirm,
    dismissError: () => setDraft({ ...draft, error: null }),
    undo: () => sent || setDraft({ turn }),
  };
}

export const worthTelling = (error: unknown): unknown =>
  error instanceof ApiError && OVERTAKEN.includes(error.code) ? null : error;
