import { type Card, handSizeFor, seatAt, type View } from '@papayoo/engine';
import { CardBack, PlayingCard } from '../cards';
import { Felt, ScoreSheet, seatNames } from '../felt';
import { useText } from '../language';
import styles from './board.module.css';
import { messages } from './messages';
import { type Pointer, type Spot, type Thing, useMoment } from './moment';
import { strideFrom } from './outline';
import { useFit } from './use-fit';
import { thingUnder, usePointer } from './use-pointer';
import { useSwipe } from './use-swipe';

const ROUNDS_ON_THE_SHEET = 4;

export interface BoardProps {
  pointer?: Pointer | undefined;
  /** Told of a tap on a card or a seat. Whoever gives it must offer the same by keyboard. */
  onPick?: ((thing: Thing, at: Spot) => void) | undefined;
}

/** The table at this step. The seat whose view is shown sits at the bottom, or else the viewer's own. */
export function Board({ pointer, onPick }: BoardProps) {
  const { game, outline, step, seat, view, mySeat, notes, seek } = useMoment();
  const swipe = useSwipe((direction) => seek(strideFrom(outline, step, 'event', direction)));
  const frame = useFit();
  usePointer(frame, pointer?.step === step ? pointer : undefined);
  const names = seatNames(view, game.players);
  const bottom = Math.min(seat ?? mySeat ?? 1, view.seats.length);
  const better = notes.get(step)?.better;
  const scored = view.round > 0 && view.scores.length === view.round;
  const sheet = scored && (
    <div className={styles.sheet}>
      <ScoreSheet view={view} names={names} mySeat={mySeat} latest={ROUNDS_ON_THE_SHEET} />
    </div>
  );
  return (
    <div
      ref={frame}
      className={styles.board}
      data-picking={onPick ? true : undefined}
      onClick={({ target }) => {
        const thing = thingUnder(target);
        if (thing) onPick?.(thing, { step, seat });
      }}
      {...swipe}
    >
      <div className={styles.table}>
        <Felt
          {...{ view, names, bottom, mySeat }}
          swept={scored}
          {...(better && { highlighted: better })}
          overlay={sheet}
          hand={<NearHand view={view} seat={bottom} better={better ?? []} />}
        />
      </div>
    </div>
  );
}

/** Nobody has to touch these cards, so they fit one row and leave room for the controls. */
function NearHand({ view, seat, better }: { view: View; seat: number; better: readonly Card[] }) {
  const t = useText(messages);
  const { hand, handSize, received } = seatAt(view, seat);
  const size: Record<string, number> = { '--dealt': handSizeFor(view.seats.length) };
  if (!hand) {
    return (
      <div className={styles.hand} style={size} role="img" aria-label={t('hiddenCards', { count: handSize })}>
        {Array.from({ length: handSize }, (_, index) => (
          <CardBack key={index} />
        ))}
      </div>
    );
  }
  return (
    <div className={styles.hand} style={size}>
      {hand.map((card, index) => (
        <span key={index} data-highlighted={better.includes(card) || undefined}>
          <PlayingCard card={card} papayoo={view.papayoo} />
          {received?.includes(card) && <i role="img" aria-label={t('received')} />}
        </span>
      ))}
    </div>
  );
}
