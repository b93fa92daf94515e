import { MiniCard } from '../cards';
import { useText } from '../language';
import { classes } from '../ui';
import { lessonMessages } from './lesson-messages';
import styles from './lesson.module.css';
import type { Choice } from './move';

interface EcartChoicesProps {
  ecarts: readonly Choice[];
  markOf: (ecart: Choice) => 'right' | 'wrong' | undefined;
  onPick: (ecart: Choice) => void;
}

/** The écarts that the review priced. They are put in the order of their cards, which does not give the best away. */
export function EcartChoices({ ecarts, markOf, onPick }: EcartChoicesProps) {
  const t = useText(lessonMessages);
  return (
    <div className={classes(styles.hand, styles.ecarts)} role="group" aria-label={t('ecarts')}>
      {ecarts
        .toSorted((a, b) => a.cards.join().localeCompare(b.cards.join()))
        .map((ecart) => (
          <button key={ecart.cards.join()} type="button" data-mark={markOf(ecart)} onClick={() => onPick(ecart)}>
            {ecart.cards.map((card) => (
              <MiniCard key={card} card={card} papayoo={null} />
            ))}
          </button>
        ))}
    </div>
  );
}
