import { isCard } from '@papayoo/engine';
import { type RefObject, useLayoutEffect } from 'react';
import type { Pointer, Thing } from './moment';

// The felt is also the live table's, and knows nothing of pointing. These go by the cards and seats that it has drawn.

/** Null for a tap on neither a card nor a seat. */
export function thingUnder(target: EventTarget): Thing | null {
  const drawn = target instanceof Element ? target.closest('[data-card], [data-seat]') : null;
  const card = drawn?.getAttribute('data-card');
  if (isCard(card)) return { card, seat: null };
  return drawn && { card: null, seat: Number(drawn.getAttribute('data-seat')) };
}

/** Marks what is pointed at. It runs after every render, since the felt reuses its elements for other cards. */
export function usePointer(board: RefObject<HTMLElement | null>, pointer: Pointer | undefined): void {
  useLayoutEffect(() => {
    if (!pointer) return undefined;
    const seat = pointer.seat === null ? [] : [`[data-seat="${pointer.seat}"] div:has(> bdi)`];
    const selectors = [...pointer.cards.map((card) => `[data-card="${card}"]`), ...seat];
    const marked = selectors.flatMap((selector) => [...(board.current?.querySelectorAll(selector) ?? [])]);
    for (const element of marked) element.setAttribute('data-pointed', '');
    return () => marked.forEach((element) => element.removeAttribute('data-pointed'));
  });
}
