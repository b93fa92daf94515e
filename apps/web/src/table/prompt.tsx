import { type Card, isSlow, ledSuit, type View, waitingFor } from '@papayoo/engine';
import { type ReactNode, useEffect, useRef } from 'react';
import { MiniCard, useCardNames } from '../cards';
import { useText } from '../language';
import { Button } from '../ui';

import { focusHand, isKeyboardInHand } from './hand';
import { playMessages } from './play-messages';
import styles from './prompt.module.css';
import type { Move } from './use-move';

interface PromptProps {
  urgent?: boolean;
  children: ReactNode;
  aside?: ReactNode;
  button?: ReactNode;
}

/** The line above the hand: what is awaited, and the one button that matters now. */
export function Prompt({ urgent, children, aside, button }: PromptProps) {
  return (
    <div className={styles.prompt}>
      <p className={styles.words} data-urgent={urgent || undefined}>
        <strong>{children}</strong>
        {aside && <small>{aside}</small>}
      </p>
      {button}
    </div>
  );
}

interface MovePromptProps {
  view: View;
  seat: number;
  move: Move;
  situation: string;
  /** What the player gave or received, while that is news. */
  ecart: ReactNode;
  tool: ReactNode;
}

export function MovePrompt({ view, seat, move, situation, ecart, tool }: MovePromptProps) {
  const t = useText(playMessages);
  const cardNames = useCardNames();
  const myTurn = waitingFor(view).includes(seat);
  const led = ledSuit(view.trick);
  const objection =
    move.objection && t(move.objection, { count: view.passCount, suit: led ? cardNames.suit(led) : '' });
  const { chosen, touched, sent, left = [] } = move;

  /** What will be played when the turn comes, if anything. */
  function ahead(nameOf: (card: Card) => string) {
    if (left.length > 0) return t('left', { count: left.length, cards: left.map((card) => nameOf(card)).join(', ') });
    return chosen && !sent && t('ahead', { card: nameOf(chosen) });
  }
  const planned = ahead(cardNames.short);

  function aside() {
    if (planned) return planned;
    if (ecart) return ecart;
    return (
      !myTurn &&
      !chosen &&
      !touched &&
      view.phase === 'PLAYING' &&
      move.choosable.length > 0 &&
      t(isSlow(view.setup) ? 'leftHelp' : 'aheadHelp')
    );
  }

  function button() {
    if (view.phase === 'PASSING') return move.choosable.length > 0 && <PassButton move={move} count={view.passCount} />;
    if (touched) {
      return (
        <Button variant="gold" className={styles.button} onClick={move.confirm}>
          {t(myTurn ? 'play' : 'playAhead')} <MiniCard card={touched} papayoo={view.papayoo} />
        </Button>
      );
    }
    return (
      planned && (
        <Button variant="felt" className={styles.button} onClick={move.undo}>
          {t('undo')}
        </Button>
      )
    );
  }

  return (
    <>
      <Prompt
        urgent={myTurn}
        aside={!objection && aside()}
        button={
          <>
            {tool}
            {button()}
          </>
        }
      >
        {objection ?? (chosen && sent && myTurn ? t('sending', { card: cardNames.short(chosen) }) : situation)}
      </Prompt>
      <span className="visually-hidden" role="status">
        {objection ?? ahead(cardNames.card)}
      </span>
    </>
  );
}

function PassButton({ move, count }: { move: Move; count: number }) {
  const t = useText(playMessages);
  const button = useRef<HTMLButtonElement>(null);
  const progress = { picked: move.picked.length, count };
  const ready = progress.picked === count;
  // Whoever picks by keyboard can then pass with one more Enter.
  useEffect(() => {
    if (ready && isKeyboardInHand()) button.current?.focus();
  }, [ready]);
  return (
    <Button
      ref={button}
      variant="gold"
      className={styles.button}
      disabled={!ready}
      busy={move.sent}
      onClick={({ detail }) => {
        move.confirm();
        if (detail === 0) focusHand();
      }}
    >
      {t('pass', progress)}
    </Button>
  );
}
