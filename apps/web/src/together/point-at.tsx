import { hasEnded, isCard } from '@papayoo/engine';
import { useCardNames } from '../cards';
import type { Game } from '../game';
import { useText } from '../language';
import { useMoment } from '../studio/moment';
import { messages } from './messages';
import styles from './together.module.css';
import type { SharedReplay } from './use-shared-replay';

/** The leader can tap a card or a seat on the table. This does the same by keyboard, and says that it can be done. */
export function PointAt({ game: { latest }, shared: { replay, point } }: { game: Game; shared: SharedReplay }) {
  const t = useText(messages);
  const cardNames = useCardNames();
  const { view, names, step, seat } = useMoment();
  const isOpen = hasEnded(latest) || view.round <= latest.scores.length;
  const plays = view.trick.length > 0 ? view.trick : (view.tricks.at(-1)?.plays ?? []);
  const groups = [
    { label: t('trick'), cards: plays.map(({ card }) => card) },
    ...view.seats.map(({ number, hand }) => ({ label: names[number - 1], cards: (isOpen && hand) || [] })),
  ];
  return (
    <select
      className={styles.point}
      aria-label={t('pointAt')}
      title={t('pointHelp')}
      value={(replay?.step === step && (replay.pointedCard ?? replay.pointedSeat)) || ''}
      onChange={({ target: { value } }) =>
        point(isCard(value) ? { card: value, seat: null } : { card: null, seat: Number(value) || null }, { step, seat })
      }
    >
      <option value="">{t('pointAt')}</option>
      {view.seats.map(({ number }) => (
        <option key={number} value={number}>
          {names[number - 1]}
        </option>
      ))}
      {groups.map(
        ({ label, cards }, index) =>
          cards.length > 0 && (
            <optgroup key={index} label={label}>
              {cards.map((card) => (
                <option key={card} value={card}>
                  {cardNames.card(card)}
                </option>
              ))}
            </optgroup>
          ),
      )}
    </select>
  );
}
