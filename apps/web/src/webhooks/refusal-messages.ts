import { defineMessages } from '../language';

export const refusals = defineMessages({
  en: {
    WEBHOOK_ADDRESS:
      'Give a public address that starts with https:// and holds no password. For a machine on your own network, first add it to the server’s PAPAYOO_WEBHOOK_HOSTS.',
    webhooks: 'The site already has {max} webhooks. Remove one first.',
  },
  fr: {
    WEBHOOK_ADDRESS:
      'Donnez une adresse publique qui commence par https:// et ne contient pas de mot de passe. Pour une machine de votre réseau, ajoutez-la d’abord au réglage PAPAYOO_WEBHOOK_HOSTS du serveur.',
    webhooks: 'Le site a déjà {max} webhooks. Retirez-en un d’abord.',
  },
});
