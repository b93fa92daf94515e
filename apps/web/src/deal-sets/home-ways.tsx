import { useMe, useQuery } from '../api';
import { isolated } from '../felt/seat-names';
import { DailyCardDocument, MyChallengesDocument } from '../generated/graphql';
import { defineMessages, useText } from '../language';
import { Badge, RelativeTime, Way } from '../ui';
import { setPath } from './paths';

const messages = defineMessages({
  en: {
    daily: 'Daily deals',
    pitch: 'The same cards for everyone',
    resume: 'You are on deal {round} of {count}',
    played: 'Played today. See the standings',
    streak: '{days, plural, one {# day} other {# days}}',
    challenge: 'Challenge your friends',
    challengeDetail: 'Each in their own time',
    challengeBy: '{name}’s challenge',
    toPlay: 'To play. It closes <time></time>',
  },
  fr: {
    daily: 'Donnes du jour',
    pitch: 'Les mêmes cartes pour tous',
    resume: 'Vous en êtes à la donne {round} sur {count}',
    played: 'Jouées aujourd’hui. Voir le classement',
    streak: '{days, plural, one {# jour} other {# jours}}',
    challenge: 'Défier ses amis',
    challengeDetail: 'Chacun à son rythme',
    challengeBy: 'Défi lancé par {name}',
    toPlay: 'À jouer. Il se termine <time></time>',
  },
});

export function DailyWay() {
  const t = useText(messages);
  const { data } = useQuery(DailyCardDocument, {});
  const set = data?.dailyDeals;
  const days = data?.myDailyStreak ?? 0;
  const underWay = set?.myGame?.status === 'RUNNING' && t('resume', { round: set.myGame.round, count: set.dealCount });
  return (
    <Way
      icon="sun"
      title={t('daily')}
      detail={underWay || t(set?.myGame?.status === 'FINISHED' ? 'played' : 'pitch')}
      to="/daily/"
      aside={days > 1 && <Badge tone="good">{t('streak', { days })}</Badge>}
    />
  );
}

export function ChallengeWay() {
  const t = useText(messages);
  return <Way icon="flag" title={t('challenge')} detail={t('challengeDetail')} to="/challenges/" />;
}

/** One that the reader has begun is already listed, as a game. */
export function ChallengesToPlay() {
  const t = useText(messages);
  const mine = useQuery(MyChallengesDocument, useMe().me && {}).data?.myChallenges ?? [];
  return mine
    .filter(({ closed, myGame }) => !closed && !myGame)
    .map(({ id, creator, closesAt }) => (
      <Way
        key={id}
        icon="flag"
        title={t('challengeBy', { name: isolated(creator?.name) })}
        detail={t.rich('toPlay', { time: () => <RelativeTime at={closesAt} /> })}
        to={setPath(id)}
      />
    ));
}
