import { ANCHORS, RANKING } from '@papayoo/rating-model';
import { useMe, useQuery } from '../api';
import { ProfileRatingDocument } from '../generated/graphql';
import { useText } from '../language';
import { Badge, ButtonLink, ErrorNotice, Panel, Row } from '../ui';
import { Graph } from './graph';
import { messages, whole } from './messages';
import styles from './ratings.module.css';
import { useRatingSettings } from './settings';

export default function ProfileRating({ playerId }: { playerId: string }) {
  const t = useText(messages);
  const { me } = useMe();
  const { shown, hideMine } = useRatingSettings();
  const { data, error, refresh } = useQuery(ProfileRatingDocument, shown ? { playerId } : null);
  if (!data?.profile) return <ErrorNotice error={error} onRetry={refresh} />;

  const { player, rating } = data.profile;
  const own = me?.id === playerId;
  if (player.botLevel) {
    return (
      <Panel title={t('rating')}>
        <strong className={styles.value}>{ANCHORS[player.botLevel]}</strong>
        <p className="muted">{t('anchor')}</p>
      </Panel>
    );
  }
  if (!rating) return own && me.handle !== null && <Panel title={t('rating')}>{t('none')}</Panel>;

  const { value, deviation, provisional, games, rounds, rank, recentGamesWithPeople: count } = rating;
  const lacks = provisional ? 'notSettled' : count < RANKING.games ? 'tooFewWithPeople' : 'notActive';
  const leaderboard = (
    <ButtonLink href="/leaderboard/" size="small" icon="trophy">
      {rank === null ? t('leaderboard') : t('place', { rank })}
    </ButtonLink>
  );
  return (
    <Panel title={t('rating')} actions={leaderboard}>
      <Row>
        <strong className={styles.value}>{whole(value)}</strong>
        <span className="muted">{t('margin', { margin: whole(deviation) })}</span>
        {provisional && <Badge tone="warning">{t('provisional')}</Badge>}
        {own && hideMine && <Badge icon="lock">{t('hidden')}</Badge>}
      </Row>
      <Graph points={rating.history} />
      <small className="muted">
        {t('basis', { games, rounds })} {own && !hideMine && rank === null && t(lacks, { ...RANKING, count })}
      </small>
    </Panel>
  );
}
