import type { Game } from '../game';
import { defineMessages, useFormatter, useText } from '../language';
import { type Capability, MenuLink } from '../slots';
import { ButtonLink, lazyPart } from '../ui';
import { setPath } from './paths';
import { refusals } from './refusal-messages';

const messages = defineMessages({
  en: {
    daily: 'Daily deals',
    challenges: 'Challenges',
    standings: 'See how you did',
    challenge: 'Challenge',
    day: 'Deals of {day} {month}',
  },
  fr: {
    daily: 'Donnes du jour',
    challenges: 'Défis',
    standings: 'Voir le classement',
    challenge: 'Défi',
    day: 'Donnes du {day, plural, =1 {1er} other {#}} {month}',
  },
});

function MenuLinks() {
  const t = useText(messages);
  return (
    <>
      <MenuLink href="/daily/">{t('daily')}</MenuLink>
      <MenuLink href="/challenges/">{t('challenges')}</MenuLink>
    </>
  );
}

function SetName({ id }: { id: string }) {
  const t = useText(messages);
  const format = useFormatter();
  const day = /^daily-(.*)/.exec(id)?.[1];
  if (day === undefined) return t('challenge');
  const date = new Date(day);
  return t('day', { day: date.getUTCDate(), month: format.dateTime(date, { month: 'long', timeZone: 'UTC' }) });
}

function StandingsLink({ game }: { game: Game }) {
  const t = useText(messages);
  const { belongsTo } = game.latest.setup;
  if (belongsTo?.kind !== 'DEAL_SET') return null;
  return (
    <ButtonLink href={setPath(belongsTo.id)} variant="primary" icon="trophy">
      {t('standings')}
    </ButtonLink>
  );
}

export const dealSets: Capability = {
  menuPlay: MenuLinks,
  waiting: lazyPart(async () => ({ default: (await import('./home-ways')).ChallengesToPlay })),
  alone: lazyPart(async () => ({ default: (await import('./home-ways')).DailyWay })),
  withOthers: lazyPart(async () => ({ default: (await import('./home-ways')).ChallengeWay })),
  result: StandingsLink,
  homeOf: ({ kind, id }) =>
    kind === 'DEAL_SET'
      ? { name: <SetName id={id} />, icon: id.startsWith('daily-') ? 'sun' : 'flag', path: setPath(id), solo: true }
      : null,
  refusals,
};
