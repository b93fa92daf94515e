import type { Game } from '../game';
import { defineMessages, useText } from '../language';
import { type Capability, MenuLink } from '../slots';
import { lazyPart, Way } from '../ui';
import { refusals } from './refusal-messages';

const BackLink = lazyPart(() => import('./back-link'));

function Back({ game }: { game: Game }) {
  const { belongsTo } = game.latest.setup;
  return belongsTo?.kind === 'tournament' && <BackLink id={belongsTo.id} gameId={game.id} />;
}

const messages = defineMessages({
  en: {
    name: 'Tournament',
    tournaments: 'Tournaments',
    organise: 'Organise an evening',
    detail: 'For 6 to 200 people',
  },
  fr: { name: 'Tournoi', tournaments: 'Tournois', organise: 'Organiser une soirée', detail: 'De 6 à 200 personnes' },
});

const Menu = () => <MenuLink href="/tournaments/">{useText(messages)('tournaments')}</MenuLink>;

function Organise() {
  const t = useText(messages);
  return <Way icon="trophy" title={t('organise')} detail={t('detail')} to="/tournaments/" />;
}

const Name = () => useText(messages)('name');

export const tournaments: Capability = {
  menuPlay: Menu,
  waiting: lazyPart(() => import('./home-ways')),
  realCards: Organise,
  tableMenu: Back,
  result: Back,
  homeOf: ({ kind, id }) =>
    kind === 'tournament' ? { name: <Name />, icon: 'trophy', path: `/tournaments/${id}/`, solo: false } : null,
  refusals,
};
