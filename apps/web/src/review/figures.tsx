import type { Card } from '@papayoo/engine';
import { MiniCard } from '../cards';
import type { ReviewedChoiceFragment } from '../generated/graphql';
import { useText } from '../language';
import type { Move } from './move';
import styles from './review.module.css';
import { verdictMessages } from './verdict-messages';

/** Standard errors in a 95% margin. */
const MARGIN = 1.96;

/** The estimates behind a verdict, for whoever asks. */
export default function Figures({ move, papayoo }: { move: Move; papayoo: Card | null }) {
  const t = useText(verdictMessages);
  const { played, alternatives, reason, trick } = move;
  const isPlayed = ({ cards }: ReviewedChoiceFragment) => cards.every((card) => played.cards.includes(card));
  return (
    <>
      {reason && <Sum reason={reason} loss={Math.round(played.loss * 10) / 10} />}
      <table className={styles.table}>
        <thead>
          <tr>
            <th scope="col">{t(trick === null ? 'ecart' : 'card')}</th>
            <th scope="col">{t('expected')}</th>
            <th scope="col">{t('loss')}</th>
          </tr>
        </thead>
        <tbody>
          {alternatives.map((each, index) => (
            <tr key={index} data-played={isPlayed(each) || undefined}>
              <th scope="row">
                <span className={styles.cards}>
                  {each.cards.map((card) => (
                    <MiniCard key={card} card={card} papayoo={papayoo} />
                  ))}
                  {isPlayed(each) && <small>{t('played')}</small>}
                </span>
              </th>
              <td>{t('figure', { points: each.expected })}</td>
              <td>
                {index === 0 ? t('best') : t('lossFigure', { points: each.loss, margin: each.lossError * MARGIN })}
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      <p className={styles.small}>
        {t('method')} {t('noEvidence')}
      </p>
    </>
  );
}

/** What each reason's figures count. */
const PARTS = {
  PAPAYOO_RISK: 'papayooPart',
  COSTLY_TRICK: 'trickPart',
  DUCKED_TRICK: 'laterPart',
  KEPT_HIGH_CARD: 'suitPart',
  MISSED_VOID: 'laterPart',
  SPENT_LOW_CARD: 'suitPart',
  TOOK_LEAD: 'leadPart',
  GAVE_UP_LEAD: 'laterPart',
  SPENT_EXIT: 'leadPart',
  KEPT_SUIT_LONG: 'laterPart',
  LATER_TRICKS: 'suitPart',
  UNEXPLAINED: 'roundPart',
} as const;

function Sum({ reason: { code, points }, loss }: { reason: NonNullable<Move['reason']>; loss: number }) {
  const t = useText(verdictMessages);
  const rows = [
    [PARTS[code], points],
    ['otherPart', loss - points],
    ['loss', loss],
  ] as const;
  return (
    <table className={styles.table}>
      <caption>{t('sum')}</caption>
      <tbody>
        {rows
          .filter(([, figure]) => Math.abs(figure) > 0.05)
          .map(([label, figure]) => (
            <tr key={label} data-total={label === 'loss' || undefined}>
              <th scope="row">{t(label)}</th>
              <td>{t('signed', { points: figure })}</td>
            </tr>
          ))}
      </tbody>
    </table>
  );
}
