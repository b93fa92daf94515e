import { defineMessages } from '../language';

export const messages = defineMessages({
  en: {
    about: 'Contact and house rules',
    legal: 'Legal notice',
    contactLine: 'Whom to ask: <contact></contact>',
    dismiss: 'Hide this',
    trouble:
      '{count, plural, one {Something on this server needs} other {# things on this server need}} an admin’s attention.',
    seeStatus: 'See the status',
    contact: 'Contact',
    houseRules: 'House rules',
    announcement: 'Announcement',
    noContact: 'The admins have not given a contact yet.',
    noRules: 'The admins have not written any house rules.',
    rulesForMembers: 'Sign in to read the house rules.',
    edit: 'Edit',
    publisher: 'Publisher of this site',
    registration: 'Registration number',
    director: 'Director of publication',
    hostedBy: 'Host',
    notWritten: 'The admins have not filled this in yet.',
    game: 'The game',
    gameText: 'Papayoo is a card game published by Gigamic. This site is unofficial, and draws its own cards.',
    report: 'Reporting content',
    reportText:
      'Players write their own names and messages. To report one that is unlawful, write to the publisher, and say where it appears.',
    template: 'This page is a template that the site’s admins fill in. It is not legal advice.',
  },
  fr: {
    about: 'Contact et règlement',
    legal: 'Mentions légales',
    contactLine: 'À qui s’adresser : <contact></contact>',
    dismiss: 'Masquer',
    trouble:
      '{count, plural, one {Un point sur ce serveur demande} other {# points sur ce serveur demandent}} l’attention d’un admin.',
    seeStatus: 'Voir l’état du serveur',
    contact: 'Contact',
    houseRules: 'Règlement',
    announcement: 'Annonce',
    noContact: 'Les admins n’ont pas encore indiqué de contact.',
    noRules: 'Les admins n’ont pas rédigé de règlement.',
    rulesForMembers: 'Connectez-vous pour lire le règlement.',
    edit: 'Modifier',
    publisher: 'Éditeur du site',
    registration: 'Numéro d’immatriculation',
    director: 'Directeur ou directrice de la publication',
    hostedBy: 'Hébergeur',
    notWritten: 'Les admins n’ont pas encore rempli cette rubrique.',
    game: 'Le jeu',
    gameText:
      'Papayoo est un jeu de cartes édité par Gigamic. Ce site n’est pas officiel, et dessine ses propres cartes.',
    report: 'Signaler un contenu',
    reportText:
      'Les joueurs écrivent eux-mêmes leur nom et leurs messages. Pour signaler un contenu illicite, écrivez à l’éditeur en précisant où il apparaît.',
    template:
      'Cette page est un modèle que remplissent les admins du site. Elle ne constitue pas un conseil juridique.',
  },
});
