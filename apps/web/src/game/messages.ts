import { defineMessages } from '../language';

export const messages = defineMessages({
  en: {
    erased: 'Erased player',
    game: 'Game',
    missing: 'No such table',
    missingLead: 'The link may be cut short. If the table is private, ask its host for a new invite link.',
    home: 'Back to the home page',
    yourTurn: 'The table is waiting for you.',
    backToTable: 'Back to the table',
    shutOut: 'This table is closed to you now',
    shutOutLead: 'It is private, and this account has no seat at it. Ask its host for a new invite link.',
    ownTable: 'Open a table of my own',
    rematch: 'Rematch',
    joinRematch: 'Join the rematch',
    signedOut: 'You are not signed in',
    signedOutLead:
      'This table is closed to visitors. If you have a seat at it, sign in to get back to it. If not, ask its host for a new link.',
    signIn: 'Sign in',
  },
  fr: {
    erased: 'Joueur effacé',
    game: 'Partie',
    missing: 'Table introuvable',
    missingLead: 'Le lien est peut-être tronqué. Si la table est privée, demandez une nouvelle invitation à son hôte.',
    home: 'Retour à l’accueil',
    yourTurn: 'La table vous attend.',
    backToTable: 'Retour à la table',
    shutOut: 'Cette table vous est désormais fermée',
    shutOutLead: 'Elle est privée, et ce compte n’y a pas de place. Demandez une nouvelle invitation à son hôte.',
    ownTable: 'Ouvrir ma propre table',
    rematch: 'Revanche',
    joinRematch: 'Rejoindre la revanche',
    signedOut: 'Aucune session n’est ouverte',
    signedOutLead:
      'Cette table est fermée aux visiteurs. Si vous y avez une place, connectez-vous pour la retrouver. Sinon, demandez un nouveau lien à son hôte.',
    signIn: 'Se connecter',
  },
});
