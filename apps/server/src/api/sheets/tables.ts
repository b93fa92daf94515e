import { type Holding, personal, rowsOf, type TableDeclarations } from '@papayoo/store';

const SHEETS: Holding = {
  en: {
    title: 'Score sheets',
    what: 'The names and points on the sheets that you share, and a copy of those that are only on your device.',
    seenBy: 'Whoever has a shared sheet’s link. Only you can read the copies.',
    kept: 'Names and copies, until you erase them or your account. The points of a shared sheet stay for as long as the site exists.',
  },
  fr: {
    title: 'Les feuilles de score',
    what: 'Les noms et les points des feuilles que vous partagez, et une copie de celles qui ne sont que sur votre appareil.',
    seenBy: 'Quiconque a le lien d’une feuille partagée. Les copies ne sont lisibles que par vous.',
    kept: 'Les noms et les copies, jusqu’à leur effacement ou celui de votre compte. Les points d’une feuille partagée restent tant que le site existe.',
  },
};

export const TABLES: TableDeclarations = {
  sheet_events: personal('LOG', SHEETS, {
    where: rowsOf('author_id'),
    columns: 'type, at, data',
    privateColumns: 'sheet_id',
  }),
  sheets: personal('SIDE', SHEETS, { where: rowsOf('named_by'), columns: 'names', privateColumns: 'id' }),
  sheet_backups: personal('SIDE', SHEETS, {
    where: rowsOf('player_id'),
    columns: 'saved_at',
    privateColumns: 'names, text',
  }),
};
