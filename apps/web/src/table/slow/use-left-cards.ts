import { type Card, sortCards, suitOf, type View, waitingFor } from '@papayoo/engine';
import { useRef, useState } from 'react';
import { command, useActions } from '../../api';
import { LeaveCardsDocument } from '../../generated/graphql';
import { type Move, SETTLE_MS, turnOf, worthTelling } from '../use-move';

interface Place {
  readonly gameId: string;
  readonly view: View;
  readonly seat: number;
  /** The cards that the server holds. */
  readonly stored: readonly Card[];
}

/** The same move, but cards that are pressed before their turn are left with the server, so that the page can be closed. */
export function useLeftCards(move: Move, { gameId, view, seat, stored }: Place): Move {
  const turn = turnOf(view, seat);
  /** Shown until the server says the same. */
  const [asked, setAsked] = useState<{ cards: readonly Card[]; turn: string } | null>(null);
  const action = useActions();
  if (!action.pending && asked?.cards.join() === stored.join()) setAsked(null);
  const sent = useRef(0);
  const settledAt = useRef(0);

  function leave(cards: Card[]) {
    setAsked({ cards, turn });
    action.run(String(sent.current++), () =>
      command(LeaveCardsDocument, () => ({ gameId, cards, expectedSeq: view.seq })).catch((error: unknown) => {
        setAsked(null);
        throw error;
      }),
    );
  }

  const held = (asked?.turn === turn ? asked.cards : stored).filter((card) =>
    view.seats[seat - 1]?.hand?.includes(card),
  );
  const standing = held.filter((card) => move.choosable.includes(card));
  const isEarly = view.phase === 'PLAYING' && !waitingFor(view).includes(seat) && !move.sent;
  const isDropped = held.length > 0 && standing.length === 0 && !view.paused && !move.touched && !move.sent;
  return {
    ...move,
    left: isEarly ? standing : [],
    objection: move.objection ?? (isDropped ? 'dropped' : null),
    error: move.error ?? worthTelling(action.error),
    press(card, how) {
      if (!isEarly || !move.choosable.includes(card)) {
        settledAt.current = how.at + SETTLE_MS;
        move.press(card, how);
        return;
      }
      if (how.again || how.at < settledAt.current) return;
      move.undo();
      const others = standing.filter((other) => suitOf(other) !== suitOf(card));
      leave(sortCards(standing.includes(card) ? others : [...others, card]));
    },
    undo() {
      if (isEarly && held.length > 0) leave([]);
      move.undo();
    },
    dismissError() {
      move.dismissError();
      action.reset();
    },
  };
}
