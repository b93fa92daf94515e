import { handSizeFor, hasPapayoo, suitOf, type View } from '@papayoo/engine';
import { Die, MiniCard } from '../cards';
import { useText } from '../language';
import styles from './felt.module.css';
import { messages } from './messages';
import { nameAt, type SeatNames } from './seat-names';

/** A game to a score seldom reaches its most rounds, so those are named only in the last. */
export function useRoundTitle({ round, setup: { rounds, endAtPoints: points } }: View): string {
  const t = useText(messages);
  return points === null || round === rounds ? t('round', { round, rounds }) : t('roundTo', { round, points });
}

export function RoundMarker({ view, swept }: { view: View; swept: boolean }) {
  const t = useText(messages);
  const title = useRoundTitle(view);
  if (view.round === 0) return <p className={styles.round}>{t('notStarted')}</p>;
  const tricks = handSizeFor(view.seats.length);
  // A trick that has been taken keeps its number for as long as it lies on the table.
  const showsTaken = view.trick.length === 0 && view.tricks.length > 0 && !swept;
  const trick = Math.min(view.tricks.length + (showsTaken ? 0 : 1), tricks);
  return (
    <p className={styles.round}>
      <strong>{title}</strong>
      <small>{view.phase === 'PASSING' ? t('ecart') : t('trickNumber', { trick, tricks })}</small>
      {view.setup.rated && <small>{t('rated')}</small>}
    </p>
  );
}

/** The die, the card that it chose, and where that card is now. */
export function PapayooMarker({ view, names }: { view: View; names: SeatNames }) {
  const t = useText(messages);
  const { papayoo } = view;
  if (!hasPapayoo(view.setup)) return <p className={styles.papayoo}>{t('noPapayoo')}</p>;

  function whereabouts() {
    if (!papayoo) return t('notRolled');
    const fell = view.tricks.find(({ plays }) => plays.some((play) => play.card === papayoo));
    if (fell) return t('takenBy', { name: nameAt(names, fell.winner) });
    return view.trick.some((play) => play.card === papayoo) ? t('onTable') : t('stillOut');
  }

  return (
    <p className={styles.papayoo}>
      <span>
        <strong>Papayoo {papayoo && <MiniCard card={papayoo} papayoo={papayoo} />}</strong>
        <small>{whereabouts()}</small>
      </span>
      <Die suit={papayoo && suitOf(papayoo)} />
    </p>
  );
}
