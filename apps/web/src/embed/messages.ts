import { defineMessages } from '../language';

export const messages = defineMessages({
  en: {
    open: 'Open in Papayoo',
    missing: 'This game of Papayoo does not exist, or is not open to visitors.',
    running: 'Still being played',
    ruled: 'Result changed by a ruling',
  },
  fr: {
    open: 'Ouvrir dans Papayoo',
    missing: 'Cette partie de Papayoo n’existe pas, ou n’est pas ouverte aux visiteurs.',
    running: 'Partie en cours',
    ruled: 'Résultat modifié par une décision',
  },
});
