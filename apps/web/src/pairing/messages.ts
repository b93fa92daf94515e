import { defineMessages } from '../language';

export const messages = defineMessages({
  en: {
    title: 'Play now',
    lead: 'Four rounds with whoever is online, near your strength.',
    seats: 'Players',
    any: 'Any',
    kind: 'Game',
    casual: 'Casual',
    rated: 'Rated',
    needsHandle: 'Rated games need <link>an account with a handle</link>.',
    find: 'Find a table',
    size: '{seats} players',
    anySize: 'Any table size',
    looking: 'Looking for players…',
    others:
      '{count, plural, =0 {Nobody else is waiting yet.} one {# other player is waiting.} other {# other players are waiting.}}',
    found: 'Table found. Waiting for everyone to sit down…',
    noShow: 'Someone did not turn up. You have kept your place.',
    dropped:
      'This device did not answer in time, so you have left the queue. Try again, and keep this page on the screen.',
    lost: 'The connection is lost. Trying again…',
    soon: 'If nobody comes within 20 seconds, you can start with bots.',
    withBots: '{count, plural, =0 {Start with bots} other {Start now, and fill up with bots}}',
    cancel: 'Cancel',
    waiting: '{count, plural, one {# player is} other {# players are}} looking for a game',
  },
  fr: {
    title: 'Jouer maintenant',
    lead: 'Quatre manches avec des joueurs en ligne, proches de votre niveau.',
    seats: 'Joueurs',
    any: '3 à 8',
    kind: 'Partie',
    casual: 'Amicale',
    rated: 'Classée',
    needsHandle: 'Les parties classées demandent <link>un compte avec un identifiant</link>.',
    find: 'Trouver une table',
    size: '{seats} joueurs',
    anySize: 'De 3 à 8 joueurs',
    looking: 'Recherche de joueurs…',
    others:
      '{count, plural, =0 {Personne d’autre n’attend pour l’instant.} one {# autre personne attend.} other {# autres personnes attendent.}}',
    found: 'Table trouvée. Tout le monde s’installe…',
    noShow: 'Quelqu’un n’est pas venu. Vous gardez votre place.',
    dropped:
      'Cet appareil n’a pas répondu à temps : vous n’êtes plus dans la file d’attente. Réessayez en gardant cette page à l’écran.',
    lost: 'La connexion est perdue. Nouvel essai…',
    soon: 'Si personne ne vient d’ici 20 secondes, vous pourrez commencer avec des robots.',
    withBots: '{count, plural, =0 {Commencer avec des robots} other {Commencer, et compléter avec des robots}}',
    cancel: 'Annuler',
    waiting: '{count, plural, one {# personne cherche} other {# personnes cherchent}} une partie',
  },
});
