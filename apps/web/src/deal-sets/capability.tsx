import type { Game } from '../game';
import { defineMessages, useText } from '../language';
import { type Capability, MenuLink } from '../slots';
import { ButtonLink, lazyPart } from '../ui';
import { setPath } from './paths';
import { refusals } from './refusal-messages';

const messages = defineMessages({
  en: { daily: 'Daily deals', challenges: 'Challenges', standings: 'See how you did' },
  fr: { daily: 'Donnes du jour', challenges: 'Défis', standings: 'Voir le classement' },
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
  refusals,
};
