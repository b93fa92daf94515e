import { seatAt } from '@papayoo/engine';
import { seatNames } from '../felt';
import { defineMessages, useText } from '../language';
import { Icon } from '../ui';
import styles from './ruled-table.module.css';
import type { Game } from './use-game';
import type { Ruled } from './use-ruled';

const messages = defineMessages({
  en: {
    adjusted: 'A moderator has changed this result',
    voided: 'A moderator has voided this game: it has no winner',
    player: 'Player',
    asPlayed: 'As played',
    asRuled: 'As ruled',
    winner: 'Winner',
  },
  fr: {
    adjusted: 'La modération a modifié ce résultat',
    voided: 'La modération a annulé cette partie : elle est sans vainqueur',
    player: 'Joueur',
    asPlayed: 'Tel que joué',
    asRuled: 'Après décision',
    winner: 'Vainqueur',
  },
});

export default function RuledTable({ game: { latest, players }, ruled }: { game: Game; ruled: Ruled }) {
  const t = useText(messages);
  const names = seatNames(latest, players);
  if (ruled.voided) return <p className={styles.ruled}>{t('voided')}</p>;
  return (
    <div className={styles.ruled}>
      <table>
        <caption>{t('adjusted')}</caption>
        <thead>
          <tr>
            <th scope="col">{t('player')}</th>
            <th scope="col">{t('asPlayed')}</th>
            <th scope="col">{t('asRuled')}</th>
          </tr>
        </thead>
        <tbody>
          {ruled.standings.map(({ seat, total, won }) => (
            <tr key={seat}>
              <th scope="row">
                <bdi>{names[seat - 1]}</bdi>
              </th>
              <td>{seatAt(latest, seat).totalPoints}</td>
              <td>
                {won && <Icon name="trophy" label={t('winner')} />} {total}
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
