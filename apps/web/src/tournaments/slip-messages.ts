import { defineMessages } from '../language';

/** For when people come, go or sit in the wrong place, and for slips that are taken back. */
export const slipMessages = defineMessages({
  en: {
    since: 'In sitting {sitting}',
    fromNow: 'From now on',
    fromStart: 'From the start',
    fromNowMeans: 'They change seats, and each keeps the points written under their name.',
    fromStartMeans: 'Each has been playing in the other’s place, so the points under one name go to the other.',
    reseat: 'Seat everyone again',
    reseatMeans:
      'The tables are drawn again among the {count} people who are here. The printed codes still open each table’s sheet.',
    tooFew: 'Table {table} has too few players to go on. Tap a name to move someone.',
    tooFewBadge: 'Too few',
    gone: 'played here',
    cancelSitting: 'Cancel sitting {number}',
    cancelMeans:
      '{count, plural, =0 {No round is written in it.} one {It has # round written.} other {It has # rounds written.}} It will count for nothing, and nobody will have missed it. You can put it back.',
    cancelGamesMeans: 'It will count for nothing, and its unfinished games will be abandoned. This cannot be undone.',
    cancelledSittings: 'Cancelled sittings',
    cancelledSitting: 'Sitting {number}, with {count, plural, =0 {no round} one {# round} other {# rounds}}',
    restore: 'Put back',
    makeFinal: 'Make the standings final',
    makeFinalMeans:
      'The tables can then write no more, even one that has had no network. You can still correct their sheets.',
    deleteEntrant: 'Delete: entered by mistake',
    arriving: 'Waiting for players',
    missing: 'Not here yet: {names}. At {time}, bots take the empty seats.',
  },
  fr: {
    since: 'Dans la séance {sitting}',
    fromNow: 'Désormais',
    fromStart: 'Depuis le début',
    fromNowMeans: 'Ils changent de place, et chacun garde les points notés sous son nom.',
    fromStartMeans: 'Chacun a joué à la place de l’autre : les points notés sous un nom vont à l’autre.',
    reseat: 'Replacer tout le monde',
    reseatMeans:
      'Les tables sont tirées à nouveau entre les {count} personnes présentes. Les codes imprimés ouvrent toujours la feuille de chaque table.',
    tooFew: 'La table {table} n’a plus assez de joueurs. Touchez un nom pour déplacer quelqu’un.',
    tooFewBadge: 'Trop peu',
    gone: 'a joué ici',
    cancelSitting: 'Annuler la séance {number}',
    cancelMeans:
      '{count, plural, =0 {Aucune manche n’y est notée.} one {# manche y est notée.} other {# manches y sont notées.}} Elle ne comptera pas, et personne ne l’aura manquée. Vous pourrez la rétablir.',
    cancelGamesMeans: 'Elle ne comptera pas, et ses parties en cours seront abandonnées. C’est sans retour.',
    cancelledSittings: 'Séances annulées',
    cancelledSitting:
      'Séance {number}, {count, plural, =0 {sans aucune manche} one {avec # manche} other {avec # manches}}',
    restore: 'Rétablir',
    makeFinal: 'Rendre le classement définitif',
    makeFinalMeans:
      'Les tables ne pourront plus rien écrire, même celle qui était sans réseau. Vous pourrez toujours corriger leurs feuilles.',
    deleteEntrant: 'Supprimer : inscription par erreur',
    arriving: 'En attente des joueurs',
    missing: 'Pas encore là : {names}. À {time}, des robots prennent les places vides.',
  },
});
