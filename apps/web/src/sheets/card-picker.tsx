import { PAPAYOO_POINTS } from '@papayoo/engine';
import { useId, useState } from 'react';
import { useText } from '../language';
import type { Draft } from './draft';
import styles from './entry.module.css';
import { messages } from './messages';
import { colourOf } from './names';

interface CardPickerProps {
  readonly names: readonly string[];
  readonly players: readonly number[];
  readonly cards: readonly number[];
  readonly takers: Draft['takers'];
  /** One for each of `players`. */
  readonly points: readonly (number | null)[];
  readonly onChange: (takers: Draft['takers']) => void;
}

/** Choose a player, then tap the cards in their tricks. */
export function CardPicker({ names, players, cards, takers, points, onChange }: CardPickerProps) {
  const t = useText(messages);
  const group = useId();
  const [chosen, setSeat] = useState(0);
  const seat = players.includes(chosen) ? chosen : (players[0] ?? 0);

  function toggle(card: number) {
    const { [card]: taker, ...others } = takers;
    onChange(taker === seat ? others : { ...others, [card]: seat });
  }

  return (
    <>
      <fieldset className={styles.takers}>
        <legend className="muted">{t('pickHelp')}</legend>
        {players.map((column, index) => (
          <label key={column} data-seat={colourOf(column)}>
            <input type="radio" name={group} checked={seat === column} onChange={() => setSeat(column)} />
            <span dir="auto">{names[column - 1]}</span>
            <b>{points[index] ?? 0}</b>
          </label>
        ))}
      </fieldset>
      <div className={styles.cards}>
        {cards.map((card) => {
          const taker = players.find((column) => column === takers[card]);
          const name = card === PAPAYOO_POINTS ? 'Papayoo' : `Payoo ${card}`;
          const takerName = taker === undefined ? null : (names[taker - 1] ?? '');
          return (
            <button
              key={card}
              type="button"
              data-seat={taker && colourOf(taker)}
              aria-pressed={taker === seat}
              aria-label={takerName === null ? name : `${name}, ${takerName}`}
              onClick={() => toggle(card)}
            >
              {card === PAPAYOO_POINTS ? `Papayoo · ${card}` : card}
              <small>{takerName}</small>
            </button>
          );
        })}
      </div>
    </>
  );
}
