import { useQuery } from '../api';
import { GameRatingsDocument } from '../generated/graphql';
import { useFormatter, useText } from '../language';
import { classes, ErrorNotice, PlayerName } from '../ui';
import { messages, whole } from './messages';
import styles from './ratings.module.css';
import { useRatingSettings } from './settings';

/** What an ended game did to its players' ratings. */
export default function Changes({ gameId, mySeat }: { gameId: string; mySeat: number | null }) {
  const t = useText(messages);
  const format = useFormatter();
  const { shown } = useRatingSettings();
  const { data, error } = useQuery(GameRatingsDocument, shown ? { id: gameId } : null);
  const { status = 'PENDING', changes = [] } = data?.game?.ratings ?? {};

  if (!shown) return null;
  return (
    <div role="status" aria-label={t('ratings')} className={styles.changes}>
      <ErrorNotice error={error} />
      {status !== 'COUNTED' && !error && <small className="muted">{t(status)}</small>}
      <ul>
        {changes.map(({ seat, player, value, change, provisional }) => {
          // Of the figures as they are shown, so that one game's adds up to the next.
          const gain = Math.round(value) - Math.round(value - change);
          return (
            <li key={seat} className={classes(seat === mySeat && styles.mine)}>
              <PlayerName player={player} link />
              <span>
                {whole(value)}
                {provisional && '?'}
              </span>
              <b className={classes(gain > 0 && styles.up, gain < 0 && styles.down)}>
                {format.number(gain, { signDisplay: 'always' })}
              </b>
            </li>
          );
        })}
      </ul>
      {changes.some(({ provisional }) => provisional) && <small className="muted">{t('marked')}</small>}
      {changes.some(({ seat, helped }) => helped && seat === mySeat) && <small className="muted">{t('helped')}</small>}
    </div>
  );
}
