import { defineMessages } from '../language';

export const messages = defineMessages({
  en: {
    close: 'Close',
    copy: 'Copy',
    copied: 'Copied',
    copyByHand: 'Select the text and copy it yourself.',
    loading: 'Loading…',
    retry: 'Try again',
    erased: 'Former player',
    justNow: 'just now',
  },
  fr: {
    close: 'Fermer',
    copy: 'Copier',
    copied: 'Copié',
    copyByHand: 'Sélectionnez le texte et copiez-le vous-même.',
    loading: 'Chargement…',
    retry: 'Réessayer',
    erased: 'Ancien joueur',
    justNow: 'à l’instant',
  },
});
