import { defineMessages } from '../language';

export const refusals = defineMessages({
  en: {
    PASSWORD_NEEDED: 'Give your account a password first.',
    NO_BACKUP: 'That backup is no longer on this server’s disk. Choose another.',
    GAME_IN_BACKUP:
      'That backup holds the cards of a game that you sit in. Finish or leave that game first, or ask another admin.',
    KEY_NOT_OFFERED: 'The key can no longer be downloaded. Copy the file keys/signing.key from the data folder.',
    SIGN_UP_FIXED:
      'The server was started with PAPAYOO_SIGN_UP=invitation, so it cannot be opened to everyone from here.',
    signUpLinks: '{max} invitation links are out already. Withdraw one first.',
    peopleByLink: 'One link signs up {max} people at most.',
    signUpLinkDays: 'A link lasts {max} days at most.',
  },
  fr: {
    PASSWORD_NEEDED: 'Donnez d’abord un mot de passe à votre compte.',
    NO_BACKUP: 'Cette sauvegarde n’est plus sur le disque de ce serveur. Choisissez-en une autre.',
    GAME_IN_BACKUP:
      'Cette sauvegarde contient les cartes d’une partie où vous jouez. Terminez ou quittez d’abord cette partie, ou demandez à un autre admin.',
    KEY_NOT_OFFERED:
      'La clé ne peut plus être téléchargée. Copiez le fichier keys/signing.key depuis le dossier de données.',
    SIGN_UP_FIXED:
      'Le serveur a été lancé avec PAPAYOO_SIGN_UP=invitation : il ne peut pas être ouvert à tous depuis cette page.',
    signUpLinks: 'Il y a déjà {max} liens d’invitation en cours. Retirez-en un d’abord.',
    peopleByLink: 'Un lien inscrit {max} personnes au plus.',
    signUpLinkDays: 'Un lien dure {max} jours au plus.',
  },
});
