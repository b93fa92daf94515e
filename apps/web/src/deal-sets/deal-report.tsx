import type { Card } from '@papayoo/engine';
import { MiniCard } from '../cards';
import type { DealSetPageQuery, SetRowFragment } from '../generated/graphql';
import { useFormatter, useText } from '../language';
import { ButtonLink, Panel } from '../ui';
import styles from './deal-sets.module.css';
import { messages } from './messages';
import { comparePath } from './paths';
import { useWording } from './wording';

type Report = NonNullable<DealSetPageQuery['dealSet']>['deals'][number];

/** The least points of each bar. Most results are low, so the bars widen. */
const BARS = [0, 10, 25, 50, 75, 100, 150];
const PASSES_SHOWN = 6;

export const Cards = ({ cards }: { cards: readonly Card[] }) => (
  <span className={styles.cards}>
    {cards.map((card) => (
      <MiniCard key={card} card={card} />
    ))}
  </span>
);

function Spread({ spread, own }: { spread: Report['spread']; own: number | undefined }) {
  const t = useText(messages);
  const bars = BARS.map((from, index) => {
    const to = (BARS[index + 1] ?? 251) - 1;
    const holds = (points: number) => points >= from && points <= to;
    const count = spread.reduce((sum, each) => sum + (holds(each.points) ? each.count : 0), 0);
    return { from, to, count, isOwn: own !== undefined && holds(own) };
  });
  const most = Math.max(1, ...bars.map(({ count }) => count));
  return (
    <figure>
      <div className={styles.spread}>
        {bars.map(({ isOwn, ...bar }) => (
          <div key={bar.from} role="img" aria-label={t('bar', bar)} data-own={isOwn || undefined}>
            <span>{bar.count || ''}</span>
            <i style={{ height: `${(3.5 * bar.count) / most}rem` }} />
            <small>{bar.from}+</small>
          </div>
        ))}
      </div>
      <figcaption className={styles.help}>{t('spread')}</figcaption>
    </figure>
  );
}

export function DealReport({
  report,
  own,
  par,
}: {
  report: Report;
  own: SetRowFragment | null;
  par: SetRowFragment | null;
}) {
  const t = useText(messages);
  const format = useFormatter();
  const { percentOf } = useWording();
  const { number, spread, passes } = report;
  const [mine, expert] = [own?.deals[number - 1], par?.deals[number - 1]];
  const compare = own && par && mine && expert && (
    <ButtonLink href={comparePath(own.gameId, par.gameId, number)} size="small" icon="scales">
      {t('compare')}
    </ButtonLink>
  );
  return (
    <Panel title={t('deal', { number })} actions={compare}>
      <dl className={styles.pairs}>
        {own && (
          <div>
            <dt>{t('you')}</dt>
            <dd>
              {mine ? t('points', { points: mine.points }) : t('notPlayed')}
              {mine && mine.percent !== null && ` · ${percentOf(mine.percent)}`}
            </dd>
          </div>
        )}
        {expert && (
          <div>
            <dt>{t('par')}</dt>
            <dd>{t('points', { points: expert.points })}</dd>
          </div>
        )}
      </dl>
      {spread.length > 0 && <Spread spread={spread} own={mine?.points} />}
      {passes.length > 0 && (
        <table className={styles.table}>
          <thead>
            <tr>
              <th scope="col" className={styles.start}>
                {t('passes')}
              </th>
              <th scope="col">{t('passCount')}</th>
              <th scope="col">{t('passMean')}</th>
            </tr>
          </thead>
          <tbody>
            {passes.slice(0, PASSES_SHOWN).map(({ cards, count, meanPoints }) => (
              <tr key={cards.join()}>
                <th scope="row" className={styles.start}>
                  <Cards cards={cards} />
                </th>
                <td>{count}</td>
                <td>{format.number(meanPoints, { maximumFractionDigits: 1 })}</td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
    </Panel>
  );
}
