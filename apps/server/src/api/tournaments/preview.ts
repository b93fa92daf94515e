import type { Tournaments } from '@papayoo/tournaments';
import type { Preview } from '../../sharing/previews';

const WORDS = {
  en: {
    unnamed: 'A Papayoo tournament',
    open: 'A Papayoo tournament. Open the link to enter.',
    running: 'A Papayoo tournament is under way. Open the link to find your table and the standings.',
    finished: 'This Papayoo tournament is over. Open the link for the standings.',
    entrants: (count: number) => `Entrants: ${count}.`,
  },
  fr: {
    unnamed: 'Un tournoi de Papayoo',
    open: 'Un tournoi de Papayoo. Ouvrez le lien pour vous inscrire.',
    running: 'Un tournoi de Papayoo est en cours. Ouvrez le lien pour trouver votre table et le classement.',
    finished: 'Ce tournoi de Papayoo est terminé. Ouvrez le lien pour voir le classement.',
    entrants: (count: number) => `Inscrits : ${count}.`,
  },
};

export const previewTournament =
  (tournaments: Tournaments): Preview =>
  async ({ id, language }) => {
    const tournament = await tournaments.find(id, null);
    if (!tournament) return null;
    const { name, status, entrants } = tournament;
    const words = WORDS[language];
    const stage = status === 'OPEN' ? words.open : status === 'FINISHED' ? words.finished : words.running;
    return { title: name || words.unnamed, description: `${stage} ${words.entrants(entrants.length)}` };
  };
