import { type Card, PAPAYOO_POINTS, rankOf, suitOf } from '@papayoo/engine';
import { memo } from 'react';
import { classes } from '../ui';
import styles from './cards.module.css';
import { useCardNames } from './names';
import { SIGNS } from '@papayoo/picture/shapes';
import { Pip } from './suit-symbol';

interface CardProps {
  card: Card;
  /** The round's Papayoo. If it is this card, the card is drawn in gold with its 40. */
  papayoo?: Card | null | undefined;
}

/** A burst of `points` rays around the origin. */
function rays(points: number, outer: number, inner: number): string {
  return Array.from({ length: points * 2 }, (_, index) => {
    const radius = index % 2 === 0 ? outer : inner;
    const angle = (Math.PI * index) / points;
    return `${(radius * Math.sin(angle)).toFixed(1)},${(-radius * Math.cos(angle)).toFixed(1)}`;
  }).join(' ');
}

const SUNBURST = rays(14, 27, 21);

function useFace({ card, papayoo }: CardProps) {
  const names = useCardNames();
  return {
    role: 'img',
    'aria-label': names.card(card, papayoo),
    'data-card': card,
    'data-suit': suitOf(card),
    'data-papayoo': card === papayoo || undefined,
  };
}

/** A card, as wide as the CSS variable `--card-width`. All that it says is in its left 45%, which shows in a fan. */
export const PlayingCard = memo(function PlayingCard(props: CardProps) {
  const suit = suitOf(props.card);
  const rank = rankOf(props.card);
  const isPapayoo = props.card === props.papayoo;
  const squeeze = rank >= 10 ? { textLength: 38, lengthAdjust: 'spacingAndGlyphs' } : {};
  return (
    <svg className={classes(styles.card, styles.face)} viewBox="0 0 100 140" {...useFace(props)}>
      <path className={styles.wash} d="M100 44v96H14C20 92 52 54 100 44Z" />
      <text className={styles.rank} x="24" y="37" {...squeeze}>
        {rank}
      </text>
      <Pip suit={suit} x={24} y={58} size={27} />
      {isPapayoo && (
        <>
          <text className={styles.worth} x="24" y="97">
            {PAPAYOO_POINTS}
          </text>
          <polygon transform="translate(69 108)" points={SUNBURST} />
        </>
      )}
      {isPapayoo ? (
        <Pip suit={suit} x={69} y={108} size={26} className={styles.cutOut} />
      ) : (
        <Pip suit={suit} x={66} y={105} size={48} />
      )}
    </svg>
  );
});

export const CardBack = () => <span className={classes(styles.card, styles.back)} aria-hidden />;

/**
 * A card as a small tile that takes the size of the text around it: for open hands, lists and sentences. A replay shows
 * over a hundred, so each is plain text, with its suit from our own font. Drawings are slower to lay out and paint.
 */
export const MiniCard = memo(function MiniCard(props: CardProps & { stacked?: boolean }) {
  return (
    <span className={classes(styles.mini, styles.face)} data-stacked={props.stacked || undefined} {...useFace(props)}>
      {`${rankOf(props.card)}${props.stacked ? '\n' : ''}${SIGNS[suitOf(props.card)]}`}
    </span>
  );
});
