import { type Holding, impersonal, personal, rowsOf, type TableDeclarations } from '@papayoo/store';

const RATINGS: Holding = {
  en: {
    title: 'Your rating',
    what: 'Your rating after each rated game, and whether you hide it.',
    seenBy: 'Whoever can use the site, unless you hide it on your account page.',
    kept: 'For as long as the site exists, since other players’ ratings follow from it. Nobody is shown it once you erase your account.',
  },
  fr: {
    title: 'Votre cote',
    what: 'Votre cote après chaque partie classée, et votre choix de la masquer.',
    seenBy: 'Quiconque peut utiliser le site, sauf si vous la masquez sur la page de votre compte.',
    kept: 'Tant que le site existe, car la cote des autres en dépend. Personne ne la voit plus après l’effacement de votre compte.',
  },
};

export const TABLES: TableDeclarations = {
  // It repeats the points of the games’ records.
  rated_games: personal('READ_MODEL', RATINGS, null),
  ratings: personal('READ_MODEL', RATINGS, {
    where: rowsOf('player_id'),
    columns: 'value, variance, rounds, games, played_at',
  }),
  // The capability’s `export` unpacks it.
  rating_pages: personal('READ_MODEL', RATINGS, null),
  rating_work: impersonal('SIDE'),
  rating_notices: personal('SIDE', RATINGS, { where: rowsOf('player_id'), columns: 'at, before, after' }),
  rating_preferences: personal('SIDE', RATINGS, { where: rowsOf('player_id'), columns: 'hide_mine, hide_all' }),
};
