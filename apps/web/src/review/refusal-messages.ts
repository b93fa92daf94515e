import { defineMessages } from '../language';

export const refusals = defineMessages({
  en: { queuedReviews: 'Too many reviews are waiting. Try again in a few minutes.' },
  fr: { queuedReviews: 'Trop d’analyses sont en attente. Réessayez dans quelques minutes.' },
});
