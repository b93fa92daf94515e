import type { Game } from '../game';
import { defineMessages, useText } from '../language';
import { type Capability, MenuLink } from '../slots';
import { lazyPart } from '../ui';
import { refusals } from './refusal-messages';
import { useRatingSettings } from './settings';

const Notices = lazyPart(() => import('./notices'));
const Changes = lazyPart(() => import('./changes'));
const Terms = lazyPart(() => import('./terms'));

const TermsIfRated = ({ game }: { game: Game }) => game.latest.setup.rated && <Terms game={game} />;

const messages = defineMessages({ en: { leaderboard: 'Leaderboard' }, fr: { leaderboard: 'Classement' } });

function Menu() {
  const t = useText(messages);
  return !useRatingSettings().hideAll && <MenuLink href="/leaderboard/">{t('leaderboard')}</MenuLink>;
}

function UnreadNotices({ className }: { className?: string | undefined }) {
  const { notices, shown } = useRatingSettings();
  return shown && notices.length > 0 && <Notices notices={notices} className={className} />;
}

export const ratings: Capability = {
  menu: Menu,
  notices: UnreadNotices,
  profile: lazyPart(() => import('./profile-rating')),
  account: lazyPart(() => import('./preferences')),
  waitingRoom: TermsIfRated,
  leaving: TermsIfRated,
  result: ({ game }) => game.latest.setup.rated && <Changes gameId={game.id} mySeat={game.mySeat} />,
  refusals,
};
