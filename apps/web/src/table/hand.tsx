import type { Card } from '@papayoo/engine';
import { useEffect, useEffectEvent, useLayoutEffect, useRef, useState } from 'react';
import { PlayingCard, useCardNames } from '../cards';
import { Fan } from '../felt';
import { useText } from '../language';
import styles from './hand.module.css';
import { playMessages } from './play-messages';

export interface Press {
  readonly by: 'finger' | 'mouse' | 'key';
  readonly at: number;
  /** The second click of a double click, however slow. */
  readonly again: boolean;
}

interface HandProps {
  cards: readonly Card[];
  papayoo: Card | null;
  choosable: readonly Card[];
  /** Raised: picked for the écart, touched once, or chosen to be played. */
  raised: readonly Card[];
  chosen: readonly Card[];
  /** Just arrived in the écart. */
  fresh: readonly Card[];
  /** Marked as the ones to choose. */
  advised: readonly Card[];
  /** The table is waiting for this hand. */
  awaited: boolean;
  onPress: (card: Card, press: Press) => void;
  onEscape: () => void;
}

const HAND_ID = 'hand';

export const isKeyboardInHand = (): boolean => document.querySelector(`#${HAND_ID} :focus-visible`) !== null;
export const focusHand = (): void => document.querySelector<HTMLElement>(`#${HAND_ID} [tabindex="0"]`)?.focus();

function cardAfterKey(key: string, from: number, cards: readonly Card[], choosable: readonly Card[]) {
  const onward = [...cards.slice(from + 1), ...cards.slice(0, from + 1)];
  const backward = [...cards.slice(from), ...cards.slice(0, from)].reverse();
  const moves: Record<string, Card | undefined> = {
    ArrowRight: onward[0],
    ArrowLeft: backward[0],
    ArrowDown: onward.find((card) => choosable.includes(card)),
    ArrowUp: backward.find((card) => choosable.includes(card)),
    Home: cards[0],
    End: cards.at(-1),
  };
  return moves[key];
}

/** The player's own cards: one stop for Tab, with the arrow keys moving inside it. */
export function Hand(props: HandProps) {
  const { cards, papayoo, choosable, raised, chosen, fresh, advised, awaited, onPress, onEscape } = props;
  const t = useText(playMessages);
  const names = useCardNames();
  const box = useRef<HTMLDivElement>(null);
  const focused = useRef<HTMLElement>(null);
  const pointer = useRef('mouse');
  const [last, setLast] = useState<{ card: Card | null; index: number }>({ card: null, index: 0 });
  const cursor = cards.find((card) => card === last.card) ?? cards[Math.min(last.index, cards.length - 1)];

  const focus = (card: Card | undefined) =>
    card && box.current?.querySelector<HTMLElement>(`[value="${card}"]`)?.focus({ preventScroll: true });

  // A played card takes the focus away with it. It goes to the card now in that place.
  useLayoutEffect(() => {
    if (focused.current?.isConnected === false && document.activeElement === document.body) focus(cursor);
  }, [cursor]);

  const onKeyDown = useEffectEvent((event: KeyboardEvent) => {
    const active = document.activeElement;
    // At the player's turn the arrows also reach the hand from nowhere, which saves tabbing to it.
    const fromNowhere = awaited && event.key.startsWith('Arrow') && (active?.matches('body, main') ?? true);
    if (!cursor || event.altKey || event.ctrlKey || event.metaKey) return;
    if (!fromNowhere && !box.current?.contains(active)) return;
    if (event.key === 'Escape') onEscape();
    const target = cardAfterKey(event.key, cards.indexOf(cursor), cards, choosable);
    if (target || (event.repeat && event.key === 'Enter')) event.preventDefault();
    focus(target);
  });
  useEffect(() => {
    const listener = (event: KeyboardEvent) => onKeyDown(event);
    document.addEventListener('keydown', listener);
    return () => document.removeEventListener('keydown', listener);
  }, []);

  const label = (card: Card) =>
    [names.card(card, papayoo), fresh.includes(card) && t('fresh'), advised.includes(card) && t('advised')]
      .filter(Boolean)
      .join(', ');

  return (
    <div
      ref={box}
      id={HAND_ID}
      className={styles.hand}
      role="toolbar"
      aria-label={t('hand')}
      aria-description={t('handKeys')}
      data-awaited={awaited || undefined}
      data-idle={choosable.length === 0 || undefined}
      onPointerDown={(event) => (pointer.current = event.pointerType)}
    >
      <Fan>
        {cards.map((card, index) => (
          <button
            key={card}
            type="button"
            className={styles.card}
            value={card}
            tabIndex={card === cursor ? 0 : -1}
            aria-label={label(card)}
            aria-pressed={raised.includes(card)}
            aria-disabled={!choosable.includes(card)}
            data-advised={advised.includes(card) || undefined}
            data-chosen={chosen.includes(card) || undefined}
            onFocus={(event) => {
              focused.current = event.currentTarget;
              setLast({ card, index });
            }}
            onClick={({ detail, timeStamp }) => {
              const by = detail === 0 ? 'key' : pointer.current === 'mouse' ? 'mouse' : 'finger';
              onPress(card, { by, at: timeStamp, again: by === 'mouse' && detail > 1 });
            }}
          >
            <span className={styles.lift} aria-hidden>
              <PlayingCard card={card} papayoo={papayoo} />
              {chosen.includes(card) && <span className={styles.chosen}>✓</span>}
              {fresh.includes(card) && <span className={styles.fresh} />}
            </span>
          </button>
        ))}
      </Fan>
    </div>
  );
}
