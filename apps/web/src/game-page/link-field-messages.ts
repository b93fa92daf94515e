import { defineMessages } from '../language';

export const messages = defineMessages({
  en: {
    privateLink: 'This game is private: the link works only for those who can already see it.',
    invitingLink: 'This game is private, and the link holds its invite code.',
  },
  fr: {
    privateLink: 'Cette partie est privée : le lien ne marche que pour ceux qui peuvent déjà la voir.',
    invitingLink: 'Cette partie est privée, et le lien contient son code d’invitation.',
  },
});
