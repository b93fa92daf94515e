import { type Holding, impersonal, personal, rowsOf, type TableDeclarations } from '@papayoo/store';

const ENTRIES: Holding = {
  en: {
    title: 'Daily deals and challenges',
    what: 'The challenges that you make, and your points and écarts in each set of deals.',
    seenBy:
      'Those who have finished the same deals, and after the close whoever can find them. The daily standings list only players who have a handle.',
    kept: 'For as long as the site exists. Once you erase your account, it is no longer tied to your name.',
  },
  fr: {
    title: 'Les donnes du jour et les défis',
    what: 'Les défis que vous créez, vos points et vos écarts dans chaque série de donnes.',
    seenBy:
      'Ceux qui ont fini les mêmes donnes, puis, après la clôture, quiconque peut les trouver. Le classement du jour ne nomme que les joueurs qui ont un identifiant.',
    kept: 'Tant que le site existe. Après l’effacement de votre compte, ce n’est plus lié à votre nom.',
  },
};

export const TABLES: TableDeclarations = {
  deal_set_events: personal('LOG', ENTRIES, {
    where: rowsOf('author_id'),
    columns: 'type, at',
    privateColumns: 'set_id',
  }),
  deal_set_looks: personal('LOG', ENTRIES, { where: rowsOf('staff_id'), columns: 'at', privateColumns: 'set_id' }),
  deal_sets: personal('READ_MODEL', ENTRIES, {
    where: rowsOf('creator_id'),
    columns: 'deal_count, opens_at, closes_at',
    privateColumns: 'id',
  }),
  deal_set_entries: personal('READ_MODEL', ENTRIES, {
    where: rowsOf('player_id'),
    columns: 'field, unranked',
    privateColumns: 'set_id, game_id, points, adjustment, passes',
  }),
  deal_set_secrets: impersonal('SIDE'),
};
