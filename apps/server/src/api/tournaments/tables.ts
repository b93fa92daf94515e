import { type Holding, impersonal, personal, rowsOf, type TableDeclarations } from '@papayoo/store';

const EVENINGS: Holding = {
  en: {
    title: 'Tournaments and seasons',
    what: 'The tournaments that you enter or organise, your results and penalties, and the names and reasons that an organiser types.',
    seenBy: 'Whoever has the link of the tournament or of its season.',
    kept: 'Your name and the reasons, until you or an organiser erases them. The results stay for as long as the site exists.',
  },
  fr: {
    title: 'Les tournois et les saisons',
    what: 'Les tournois que vous jouez ou organisez, vos résultats et pénalités, et les noms et motifs saisis par l’organisation.',
    seenBy: 'Quiconque a le lien du tournoi ou de sa saison.',
    kept: 'Votre nom et les motifs, jusqu’à leur effacement par vous ou par l’organisation. Les résultats restent tant que le site existe.',
  },
};

export const TABLES: TableDeclarations = {
  tournament_events: personal('LOG', EVENINGS, {
    where: rowsOf('author_id'),
    columns: 'type, at',
    privateColumns: 'tournament_id',
  }),
  tournament_texts: personal('SIDE', EVENINGS, {
    where: rowsOf('author_id', 'copied_from'),
    columns: 'kind, text',
    privateColumns: 'tournament_id',
  }),
  tournament_deals: impersonal('SIDE'),
  tournaments: impersonal('READ_MODEL'),
  tournament_players: personal('READ_MODEL', EVENINGS, { where: rowsOf('player_id'), privateColumns: 'tournament_id' }),
};
