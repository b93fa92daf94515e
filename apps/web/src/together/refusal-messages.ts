import { defineMessages } from '../language';

export const refusals = defineMessages({
  en: {
    NOT_A_NOTE_WRITER: 'Only this game’s players, and those whom they invite, can write notes on it.',
    NOT_YOUR_NOTE: 'Only its author can remove this note.',
    NO_SUCH_REPLAY: 'This shared replay has ended. You can start another.',
    NOT_THE_LEADER: 'Someone else is leading now.',
    NOT_IN_REPLAY: 'That person is no longer here.',
    NOT_IN_ROOM: 'Join in first, to use the chat.',
    NOT_WELCOME: 'You can follow this shared replay, but not join it.',
    NOT_SHAREABLE_YET: 'This game must end before you can go through it together.',
    CARD_STILL_HIDDEN: 'This round is still being played, so you can point only at cards that are on the table.',
    notesOnGame: 'You already have {max} notes on this game. Remove one first.',
    noteWriters: '{max} people are already invited to write. Withdraw an invitation first.',
    peopleInReplay: '{max} people are already here. You can still follow, without the chat.',
  },
  fr: {
    NOT_A_NOTE_WRITER: 'Seuls les joueurs de cette partie et leurs invités peuvent l’annoter.',
    NOT_YOUR_NOTE: 'Cette note ne peut être retirée que par la personne qui l’a écrite.',
    NO_SUCH_REPLAY: 'Cette séance est terminée. Vous pouvez en lancer une autre.',
    NOT_THE_LEADER: 'Quelqu’un d’autre mène à présent.',
    NOT_IN_REPLAY: 'Cette personne n’est plus là.',
    NOT_IN_ROOM: 'Participez d’abord, pour utiliser la discussion.',
    NOT_WELCOME: 'Vous pouvez suivre cette séance, mais pas y participer.',
    NOT_SHAREABLE_YET: 'Cette partie doit être terminée pour être revue ensemble.',
    CARD_STILL_HIDDEN: 'Cette manche est en cours : vous ne pouvez montrer que les cartes déjà jouées.',
    notesOnGame: 'Vous avez déjà {max} notes sur cette partie. Retirez-en une d’abord.',
    noteWriters: '{max} personnes sont déjà invitées à écrire. Retirez d’abord une invitation.',
    peopleInReplay: '{max} personnes sont déjà là. Vous pouvez tout de même suivre, sans la discussion.',
  },
});
