import { type Holding, personal, rowsOf, type TableDeclarations } from '@papayoo/store';

const QUEUE: Holding = {
  en: {
    title: 'Play now',
    what: 'What kind of table you are waiting for, and since when.',
    seenBy: 'Only you. Others see how many people are waiting.',
    kept: 'Until shortly after your game starts, or you stop waiting.',
  },
  fr: {
    title: 'La file d’attente',
    what: 'Le genre de table que vous attendez, et depuis quand.',
    seenBy: 'Vous seulement. Les autres voient combien de personnes attendent.',
    kept: 'Jusqu’à peu après le début de votre partie, ou la fin de votre attente.',
  },
};

export const TABLES: TableDeclarations = {
  pairing_tickets: personal('SIDE', QUEUE, {
    where: rowsOf('player_id'),
    columns: 'seat_count, rated, joined_at, seen_at',
  }),
  pairing_tables: personal('SIDE', QUEUE, {
    where: '$1 = ANY(player_ids)',
    columns: 'rated',
    privateColumns: 'game_id',
  }),
};
