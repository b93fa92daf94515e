import { type Holding, personal, rowsOf, type TableDeclarations } from '@papayoo/store';

const STATISTICS: Holding = {
  en: {
    title: 'Your statistics',
    what: 'Your games, wins, points and tricks, added up in all and for each month.',
    seenBy: 'Whoever can use the site, on your profile.',
    kept: 'For as long as the site exists. Once you erase your account, it is no longer tied to your name.',
  },
  fr: {
    title: 'Vos statistiques',
    what: 'Le total de vos parties, victoires, points et plis, en tout et pour chaque mois.',
    seenBy: 'Quiconque peut utiliser le site, sur votre profil.',
    kept: 'Tant que le site existe. Après l’effacement de votre compte, ce n’est plus lié à votre nom.',
  },
};

export const TABLES: TableDeclarations = {
  counted_seats: personal('READ_MODEL', STATISTICS, {
    where: rowsOf('player_id'),
    columns: 'heading, month, figures',
    privateColumns: 'game_id',
  }),
  player_totals: personal('READ_MODEL', STATISTICS, { where: rowsOf('player_id'), columns: 'heading, figures' }),
};
