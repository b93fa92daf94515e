import { defineMessages } from '../language';

export const recoveryMessages = defineMessages({
  en: {
    title: 'If you lose this browser',
    lead: 'A recovery code brings you back, with your games, on any phone or computer.',
    inForce: 'You have a recovery code. If you have lost it, make another: the old one will stop working.',
    make: 'Make a recovery code',
    replace: 'Replace my recovery code',
    yours: 'Your recovery code',
    warning: 'Write it down or photograph it now: it will not be shown again. Whoever has it can play as you.',
    useTitle: 'Played as a guest elsewhere?',
    code: 'Recovery code or personal link',
    help: 'If you have neither, an admin of this server can make you a link.',
    replacesGuest: 'This leaves the present guest and their games behind.',
    use: 'Use this code',
  },
  fr: {
    title: 'Si vous perdez ce navigateur',
    lead: 'Un code de secours vous permet de revenir, avec vos parties, sur tout téléphone ou ordinateur.',
    inForce: 'Vous avez un code de secours. Si vous l’avez perdu, créez-en un autre : l’ancien cessera de fonctionner.',
    make: 'Créer un code de secours',
    replace: 'Remplacer mon code de secours',
    yours: 'Votre code de secours',
    warning:
      'Notez-le ou photographiez-le maintenant : il ne sera plus affiché. Quiconque le détient peut jouer à votre place.',
    useTitle: 'Déjà joué sans compte ailleurs ?',
    code: 'Code de secours ou lien personnel',
    help: 'Si vous n’avez ni l’un ni l’autre, un admin de ce serveur peut vous créer un lien.',
    replacesGuest: 'Vous quitterez ainsi le joueur actuel et ses parties.',
    use: 'Utiliser ce code',
  },
});
