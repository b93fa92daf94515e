import { usePages } from '../api';
import { MyMistakeMonthsDocument, type ReviewedReasonFragment } from '../generated/graphql';
import { useFormatter, useText } from '../language';
import { Button, ErrorNotice } from '../ui';
import { progressMessages } from './progress-messages';
import styles from './review.module.css';

type Code = ReviewedReasonFragment['code'];

/** A row for each kind and a column for each month. Rates, since a month with more play has more mistakes. */
export function MistakeMonths({ codes }: { codes: readonly Code[] }) {
  const t = useText(progressMessages);
  const format = useFormatter();
  const months = usePages(MyMistakeMonthsDocument, {}, ({ myMistakeMonths: { nodes, pageInfo } }) => ({
    items: nodes,
    next: pageInfo.endCursor,
  }));
  if (months.items.length === 0) return <ErrorNotice error={months.error} onRetry={months.refresh} />;
  const row = (label: string, counted: readonly Code[], isTotal?: true) => (
    <tr key={label} data-total={isTotal}>
      <th scope="row">{label}</th>
      {months.items.map(({ month, rounds, kinds }) => {
        const count = kinds.reduce((sum, kind) => sum + (counted.includes(kind.code) ? kind.count : 0), 0);
        return <td key={month}>{format.number(count / rounds, { maximumFractionDigits: 2 })}</td>;
      })}
    </tr>
  );
  return (
    <>
      <div className={styles.months} role="region" aria-label={t('byMonth')} tabIndex={0}>
        <table className={styles.table}>
          <caption>{t('byMonth')}</caption>
          <thead>
            <tr>
              <th scope="col">{t('kind')}</th>
              {months.items.map(({ month }) => (
                <th key={month} scope="col">
                  {format.dateTime(new Date(`${month}-15`), { month: 'short', year: 'numeric' })}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {row(t('all'), codes, true)}
            {codes.map((code) => row(t(code), [code]))}
            <tr data-total>
              <th scope="row">{t('rounds')}</th>
              {months.items.map(({ month, rounds }) => (
                <td key={month}>{format.number(rounds)}</td>
              ))}
            </tr>
          </tbody>
        </table>
      </div>
      <ErrorNotice error={months.error} onRetry={months.refresh} />
      {months.more && (
        <div>
          <Button size="small" busy={months.loadingMore} onClick={months.more}>
            {t('earlier')}
          </Button>
        </div>
      )}
    </>
  );
}
