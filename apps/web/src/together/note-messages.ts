import { defineMessages } from '../language';

export const noteMessages = defineMessages({
  en: {
    all: 'Notes on this game',
    onStep: 'Note on step {step}',
    moveHere: 'Put it on step {step} instead',
    readers: 'Who reads it',
    mine: 'Only me',
    everyone: 'Everyone',
    sharedHelp:
      'Whoever can see this game reads it with your name, also in the record and on sites that show the game.',
    add: 'Add the note',
    where: '{round, plural, =0 {Step {step}} other {Round #, step {step}}}',
    heldForRound: 'Others will read it once this round is scored, since it may name hidden cards.',
    heldForGame: 'Others will read it once the game has ended, since it may name hidden cards.',
    remove: 'Remove this note',
    confirmRemove: 'Remove it for good',
    writers: 'Invite others to write',
    aboutWriters:
      'The game’s players can write notes, and so can those whom they invite here. Send them the game’s link.',
    invite: 'Invite {name}',
    withdraw: 'Withdraw the invitation of {name}',
  },
  fr: {
    all: 'Notes sur cette partie',
    onStep: 'Note sur le coup {step}',
    moveHere: 'La mettre plutôt sur le coup {step}',
    readers: 'Qui la lit',
    mine: 'Pour moi',
    everyone: 'Pour tous',
    sharedHelp:
      'Quiconque peut voir cette partie la lit avec votre nom, y compris dans la feuille et sur les sites qui affichent la partie.',
    add: 'Ajouter la note',
    where: '{round, plural, =0 {Coup {step}} other {Manche #, coup {step}}}',
    heldForRound: 'Les autres la liront à la fin de la manche, car elle pourrait dévoiler des cartes.',
    heldForGame: 'Les autres la liront à la fin de la partie, car elle pourrait dévoiler des cartes.',
    remove: 'Retirer cette note',
    confirmRemove: 'La retirer définitivement',
    writers: 'Inviter à écrire',
    aboutWriters:
      'Les joueurs de la partie peuvent écrire des notes, ainsi que les personnes invitées ici. Envoyez-leur le lien de la partie.',
    invite: 'Inviter {name}',
    withdraw: 'Ne plus inviter {name}',
  },
});
