import { type GameState, hasEnded, winnersOf } from '@papayoo/engine';
import { useText } from '../language';
import { messages } from './messages';
import styles from './score-sheet.module.css';
import type { SeatNames } from './seat-names';

interface ScoreSheetProps {
  view: GameState;
  names: SeatNames;
  mySeat?: number | null;
  /** Show only this many of the latest rounds. */
  latest?: number;
  /** Add a column for the round being played, which the totals leave out. */
  running?: boolean;
}

/** The scored rounds, one row for each player, from the lowest total to the highest. */
export function ScoreSheet({ view, names, mySeat = null, latest = Infinity, running }: ScoreSheetProps) {
  const t = useText(messages);
  const rounds = view.scores.map((points, index) => ({ round: index + 1, points })).slice(-latest);
  const lowest = rounds.length > 0 ? winnersOf(view.seats.map((seat) => seat.totalPoints)) : [];
  const leaders = lowest.filter((seat) => !hasEnded(view) || view.winners.includes(seat));
  const unscored = running && view.round > view.scores.length;
  const ranked = [...view.seats].sort((a, b) => a.totalPoints - b.totalPoints);
  return (
    // A long game scrolls sideways, which a keyboard can do only if the box takes the focus.
    <div className={styles.scroller} role="group" aria-label={t('sheet')} tabIndex={0}>
      <table className={styles.sheet}>
        <thead>
          <tr>
            <th scope="col">{t('player')}</th>
            {rounds.map(({ round }) => (
              <th key={round} scope="col">
                <abbr title={t('roundLong', { round })}>{t('roundShort', { round })}</abbr>
              </th>
            ))}
            {unscored && <th scope="col">{t('soFar')}</th>}
            <th scope="col">{t('totalColumn')}</th>
          </tr>
        </thead>
        <tbody>
          {ranked.map(({ number, roundPoints, totalPoints }) => (
            <tr key={number} data-mine={number === mySeat || undefined}>
              <th scope="row">
                <bdi>{names[number - 1]}</bdi>
                {number === mySeat && <small> ({t('you')})</small>}
              </th>
              {rounds.map(({ round, points }) => (
                <td key={round}>{points[number - 1]}</td>
              ))}
              {unscored && <td className="muted">+{roundPoints}</td>}
              <td>
                <b data-leads={leaders.includes(number) || undefined}>{totalPoints}</b>
                {leaders.includes(number) && <span className="visually-hidden"> ({t('lowest')})</span>}
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
