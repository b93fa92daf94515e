import { defineMessages } from '../language';

export const refusals = defineMessages({
  en: {
    NOT_A_QUESTION: 'There was no choice to make at that step, or its round is still being played.',
    queuedReviews: 'Too many reviews are waiting. Try again in a few minutes.',
  },
  fr: {
    NOT_A_QUESTION: 'Il n’y avait aucun choix à faire à ce coup, ou sa manche est encore en cours.',
    queuedReviews: 'Trop d’analyses sont en attente. Réessayez dans quelques minutes.',
  },
});
