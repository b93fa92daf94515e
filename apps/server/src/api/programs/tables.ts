import { type Holding, personal, rowsOf, type TableDeclarations } from '@papayoo/store';

const ONLINE: Holding = {
  en: {
    title: 'Programs online',
    what: 'Whether a program is listening for invitations.',
    seenBy: 'Whoever can use the site.',
    kept: 'For a few minutes after it stops.',
  },
  fr: {
    title: 'Les programmes en ligne',
    what: 'Le fait qu’un programme attende des invitations.',
    seenBy: 'Quiconque peut utiliser le site.',
    kept: 'Quelques minutes après son arrêt.',
  },
};

export const TABLES: TableDeclarations = {
  online_programs: personal('SIDE', ONLINE, { where: rowsOf('player_id'), columns: 'at' }),
};
