import { usePages } from '../api';
import { ProfileMonthsDocument, type ProfileMonthsQueryVariables } from '../generated/graphql';
import { useFormatter, useText } from '../language';
import { Button, ErrorNotice } from '../ui';
import { messages } from './messages';
import styles from './profile.module.css';

/** A bar reaches the edge at no less than this many points from par, so that a small gap looks small. */
const LEAST_SCALE = 30;

/** Points a round against par, month by month. */
export function Months(variables: Pick<ProfileMonthsQueryVariables, 'playerId' | 'opponents'>) {
  const t = useText(messages);
  const format = useFormatter();
  const months = usePages(ProfileMonthsDocument, variables, ({ profile }) => ({
    items: profile?.months.nodes ?? [],
    next: profile?.months.pageInfo.endCursor ?? null,
  }));
  const rows = months.items.map(({ month, statistics: { rounds, pointsPerRound, parPerRound } }) => {
    return { month, rounds, gap: (pointsPerRound ?? 0) - (parPerRound ?? 0) };
  });
  const scale = Math.max(LEAST_SCALE, ...rows.map(({ gap }) => Math.abs(gap)));
  return (
    <>
      {rows.length > 0 && (
        <table className={styles.months}>
          <caption>{t('byMonth')}</caption>
          <thead>
            <tr>
              <th scope="col">{t('month')}</th>
              <th scope="col">{t('rounds')}</th>
              <th scope="col">{t('againstPar')}</th>
            </tr>
          </thead>
          <tbody>
            {rows.map(({ month, rounds, gap }) => (
              <tr key={month}>
                <th scope="row">{format.dateTime(new Date(`${month}-15`), { month: 'short', year: 'numeric' })}</th>
                <td>{format.number(rounds)}</td>
                <td>
                  <div className={styles.gap}>
                    {format.number(gap, { maximumFractionDigits: 1, signDisplay: 'exceptZero' })}
                    <span aria-hidden>
                      <i data-better={gap < 0 || undefined} style={{ width: `${(50 * Math.abs(gap)) / scale}%` }} />
                    </span>
                  </div>
                </td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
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
