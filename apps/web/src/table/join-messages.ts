import { defineMessages } from '../language/text';

/** The early join script shows some of these too, and can fill in `{name}` but no plural. */
export const joinMessages = defineMessages({
  en: {
    title: '{name}’s table',
    untitled: 'Waiting room',
    name: 'Your name',
    join: 'Take a seat',
    joinTitle: 'Join this table',
    joinHelp: 'No account is needed. <link>I already have one.</link>',
    joinAs: 'You will play as {name}.',
    invitationOnly: 'This server is by invitation only. Sign in to take a seat, or ask an admin for an invitation.',
    signIn: 'Sign in',
    unreachable: 'The server did not answer. Check your connection, and try again.',
    badName: 'That name was refused. Try a shorter or a simpler one.',
    full: 'Every seat has just been taken.',
    refused: 'You could not be seated. The page is loading, and will say why.',
    haveAccount: '<link>I already have an account.</link>',
  },
  fr: {
    title: 'Chez {name}',
    untitled: 'Salle d’attente',
    name: 'Votre nom',
    join: 'Prendre place',
    joinTitle: 'Rejoindre cette table',
    joinHelp: 'Aucun compte n’est nécessaire. <link>J’en ai déjà un.</link>',
    joinAs: 'Vous jouerez sous le nom de {name}.',
    invitationOnly:
      'Ce serveur est sur invitation. Connectez-vous pour prendre place, ou demandez une invitation à un admin.',
    signIn: 'Se connecter',
    unreachable: 'Le serveur n’a pas répondu. Vérifiez votre connexion, puis réessayez.',
    badName: 'Ce nom est refusé. Essayez-en un plus court ou plus simple.',
    full: 'La dernière place vient d’être prise.',
    refused: 'Impossible de prendre place. La page se charge et vous dira pourquoi.',
    haveAccount: '<link>J’ai déjà un compte.</link>',
  },
});
