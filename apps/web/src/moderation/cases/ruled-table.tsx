import type { RuledGameQuery } from '../../generated/graphql';
import { useText } from '../../language';
import { Icon, PlayerName } from '../../ui';
import styles from './cases.module.css';
import { messages } from './messages';

type Ruled = NonNullable<RuledGameQuery['game']>;

export default function RuledTable({
  played,
  ruled,
}: {
  played: Ruled['standings'];
  ruled: NonNullable<Ruled['ruled']>;
}) {
  const t = useText(messages);
  const total = (result?: { total: number; won: boolean }) => (
    <td>
      {result?.won && <Icon name="trophy" label={t('winner')} />} {result?.total ?? '–'}
    </td>
  );
  return (
    <div className={styles.ruled}>
      <table className={styles.figures}>
        <caption>{t(ruled.voided ? 'voided' : 'ruled')}</caption>
        <thead>
          <tr>
            <th scope="col">{t('player')}</th>
            <th scope="col">{t('asPlayed')}</th>
            <th scope="col">{t('asRuled')}</th>
          </tr>
        </thead>
        <tbody>
          {ruled.standings.map((standing) => (
            <tr key={standing.seat}>
              <th scope="row">
                <PlayerName player={standing.player} />
              </th>
              {total(played.find(({ seat }) => seat === standing.seat))}
              {total(ruled.voided ? undefined : standing)}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
