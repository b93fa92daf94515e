import { defineMessages } from '../language/text';

/** The doorstep shows some of these too, and can fill in `{name}` but no plural. */
export const joinMessages = defineMessages({
  en: {
    title: '{name}’s table',
    untitled: 'Waiting room',
    name: 'Your name',
    join: 'Take a seat',
    joinTitle: 'Join this table',
    joinHint: 'No account is needed. <link>I already have one.</link>',
    joinAs: 'You will play as {name}.',
  },
  fr: {
    title: 'Chez {name}',
    untitled: 'Salle d’attente',
    name: 'Votre nom',
    join: 'Prendre place',
    joinTitle: 'Rejoindre cette table',
    joinHint: 'Aucun compte n’est nécessaire. <link>J’en ai déjà un.</link>',
    joinAs: 'Vous jouerez sous le nom de {name}.',
  },
});
