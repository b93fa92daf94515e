import { defineMessages } from '../language';

export const messages = defineMessages({
  en: {
    title: 'Privacy',
    lead: 'What this site stores about you, who sees it, and for how long. It shows no advertising, and uses no tracker.',
    who: 'Who answers for your data',
    publisher: 'Publisher',
    contact: 'Contact',
    hostedBy: 'Host',
    notWritten: 'The admins have not filled this in yet.',
    operator: 'Whoever runs the server, and an admin who downloads a backup, can read all that is stored.',
    rights: 'What you can do',
    rightsText:
      'On your account page you can change your name, download your data, and erase your account. If you can no longer sign in, ask the contact above. You can also complain to your country’s data protection authority, which in France is the CNIL.',
    backups:
      'What is erased stays in the server’s own backups for about {days} days at most. A copy that an admin has downloaded lasts until they delete it.',
    guestsErased:
      'A guest’s account is erased after {days, number} days without a visit. An account with a handle is kept.',
    toAccount: 'Go to my account',
    what: 'What is stored',
    seenBy: 'Who sees it',
    kept: 'For how long',
    template: 'This page is a template, which the software and the site’s admins fill in. It is not legal advice.',
    myData: 'My data',
    myDataLead: 'One archive holds all that this site stores about you, with the record of each of your games.',
    download: 'Download my data',
    damaged:
      '{damaged, plural, one {One game is damaged, and its record is} other {# games are damaged, and their records are}} left out.',
    peoplesData: 'People’s data',
    onRequestLead:
      'If a member asks for their data, or to be erased, and cannot do it from their own account, find them here.',
    export: 'Export their data',
    exportText:
      'The file leaves out their cards, complaints and blocks, which only they may read. They can download everything from their own account page. This export is logged.',
    erase: 'Erase their account',
    eraseText:
      'Their name, their words and their ways to sign in go for good. Their games stay, under no name. This is logged, and cannot be undone.',
    eraseConfirm: 'Erase for good',
    erased: 'The account is erased.',
    password: 'Your password',
    eraseGuests: 'Erase guests who stay away',
    eraseGuestsHelp:
      'Absence is counted from the day on which you choose. Accounts with a handle, a role or a program are kept. Erased data stays in the server’s backups for about {days} days at most.',
    never: 'Never',
    afterDays: 'After {days, number} days',
    afterYears: 'After {years, plural, one {# year} other {# years}}',
    save: 'Save',
    saved: 'Saved.',
  },
  fr: {
    title: 'Confidentialité',
    lead: 'Ce que ce site enregistre sur vous, qui le voit, et pour combien de temps. Il n’affiche aucune publicité et n’utilise aucun traceur.',
    who: 'Qui répond de vos données',
    publisher: 'Éditeur',
    contact: 'Contact',
    hostedBy: 'Hébergeur',
    notWritten: 'Les admins ne l’ont pas encore indiqué.',
    operator:
      'La personne qui fait tourner le serveur, et un admin qui télécharge une sauvegarde, peuvent lire tout ce qui est enregistré.',
    rights: 'Ce que vous pouvez faire',
    rightsText:
      'Sur la page de votre compte, vous pouvez changer de nom, télécharger vos données et effacer votre compte. Si vous ne pouvez plus vous connecter, adressez-vous au contact ci-dessus. Vous pouvez aussi saisir l’autorité de protection des données de votre pays, la CNIL en France.',
    backups:
      'Ce qui est effacé reste dans les sauvegardes du serveur pendant environ {days} jours au plus. Une copie téléchargée par un admin dure jusqu’à ce qu’il la supprime.',
    guestsErased:
      'Le compte d’un invité est effacé après {days, number} jours sans visite. Un compte qui a un identifiant est conservé.',
    toAccount: 'Aller à mon compte',
    what: 'Ce qui est enregistré',
    seenBy: 'Qui le voit',
    kept: 'Pour combien de temps',
    template:
      'Cette page est un modèle, rempli par le logiciel et par les admins du site. Ce n’est pas un avis juridique.',
    myData: 'Mes données',
    myDataLead:
      'Une archive réunit tout ce que ce site enregistre sur vous, avec la feuille de chacune de vos parties.',
    download: 'Télécharger mes données',
    damaged:
      '{damaged, plural, one {Une partie est endommagée : sa feuille manque} other {# parties sont endommagées : leurs feuilles manquent}}.',
    peoplesData: 'Les données personnelles',
    onRequestLead:
      'Si un membre demande ses données ou son effacement, et ne peut pas le faire depuis son compte, cherchez-le ici.',
    export: 'Exporter ses données',
    exportText:
      'Le fichier omet ses cartes, ses plaintes et ses blocages, que seule cette personne peut lire. Elle peut tout télécharger depuis la page de son compte. Cet export est inscrit au journal.',
    erase: 'Effacer son compte',
    eraseText:
      'Son nom, ses textes et ses moyens de connexion disparaissent pour toujours. Ses parties restent, sans nom. L’effacement est inscrit au journal et ne peut pas être annulé.',
    eraseConfirm: 'Effacer définitivement',
    erased: 'Le compte est effacé.',
    password: 'Votre mot de passe',
    eraseGuests: 'Effacer les invités absents',
    eraseGuestsHelp:
      'L’absence est comptée à partir du jour de votre choix. Les comptes qui ont un identifiant, un rôle ou un programme sont conservés. Les données effacées restent dans les sauvegardes du serveur pendant environ {days} jours au plus.',
    never: 'Jamais',
    afterDays: 'Après {days, number} jours',
    afterYears: 'Après {years, plural, one {# an} other {# ans}}',
    save: 'Enregistrer',
    saved: 'Enregistré.',
  },
});
