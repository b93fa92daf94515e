import type { Card } from '@papayoo/engine';
import { MiniCard } from '../../cards';
import styles from './desk.module.css';

export const CardRow = ({ cards, papayoo }: { cards: readonly Card[]; papayoo?: Card | null }) => (
  <span className={styles.cards}>
    {cards.map((card, index) => (
      <MiniCard key={index} card={card} papayoo={papayoo} />
    ))}
  </span>
);
