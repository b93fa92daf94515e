import { defineMessages } from '../language';

export const messages = defineMessages({
  en: {
    title: 'One-time link',
    spent: 'This link has been used or has expired. Ask for a new one.',
    incomplete: 'This link is incomplete. Copy all of it, including what follows the #.',
    home: 'Back to the tables',
    TRANSFER: 'Carry on here',
    TRANSFERLead: 'This link signs this browser in as <player></player>.',
    TRANSFERSubmit: 'Sign in here',
    RESET: 'Choose a new password',
    RESETLead: 'This link resets the password of <player></player>, and signs that account out everywhere else.',
    RESETSubmit: 'Save and sign in',
    ADMIN: 'Become an admin',
    ADMINLead: 'This link makes you an admin of this server. A short list then helps you to set the site up.',
    ADMINSubmit: 'Become an admin',
    INVITATION: 'You are invited',
    INVITATIONLead: 'Choose a name, and take a seat.',
    INVITATIONSubmit: 'Join',
    newPassword: 'New password',
    already: 'This browser is already signed in as <me></me>. Open the link in the other browser.',
    promotes: 'The account that becomes an admin is <me></me>.',
    replacesGuest:
      'This browser is now signed in as the guest <me></me>. If you go on, that guest and their games are left behind for good.',
    replacesMember: 'This browser is now signed in as <me></me>. If you go on, it is signed out of that account.',
    replace: 'Yes, replace who is signed in here',
    stay: 'Stay as I am',
  },
  fr: {
    title: 'Lien à usage unique',
    spent: 'Ce lien a déjà servi ou a expiré. Demandez-en un nouveau.',
    incomplete: 'Ce lien est incomplet. Copiez-le en entier, avec ce qui suit le #.',
    home: 'Retour aux tables',
    TRANSFER: 'Continuer ici',
    TRANSFERLead: 'Ce lien connecte ce navigateur en tant que « <player></player> ».',
    TRANSFERSubmit: 'Se connecter ici',
    RESET: 'Choisissez un nouveau mot de passe',
    RESETLead:
      'Ce lien réinitialise le mot de passe du compte « <player></player> », et le déconnecte partout ailleurs.',
    RESETSubmit: 'Enregistrer et se connecter',
    ADMIN: 'Devenir admin',
    ADMINLead:
      'Ce lien fait de vous un admin de ce serveur. Une courte liste vous aide ensuite à préparer le site.',
    ADMINSubmit: 'Devenir admin',
    INVITATION: 'Une place vous attend',
    INVITATIONLead: 'Choisissez un nom, et installez-vous.',
    INVITATIONSubmit: 'Rejoindre',
    newPassword: 'Nouveau mot de passe',
    already: 'Ce navigateur est déjà connecté en tant que « <me></me> ». Ouvrez le lien dans l’autre navigateur.',
    promotes: 'Le compte qui devient admin est <me></me>.',
    replacesGuest:
      'Ce navigateur joue pour l’instant en tant que « <me></me> », sans compte. Si vous continuez, ce profil et ses parties sont abandonnés pour de bon.',
    replacesMember:
      'Ce navigateur est pour l’instant connecté au compte « <me></me> ». Si vous continuez, il en est déconnecté.',
    replace: 'Oui, remplacer le profil connecté ici',
    stay: 'Ne rien changer',
  },
});
