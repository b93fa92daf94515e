import { defineMessages } from '../../language';

export const safetyMessages = defineMessages({
  en: {
    block: 'Block',
    unblock: 'Unblock',
    blockNamed: 'Block {name}',
    unblockNamed: 'Unblock {name}',
    blocked: 'Blocked players',
    nobodyBlocked: 'You block nobody. You can block someone from their profile, or at a table.',
    aboutBlocks:
      'You get no chat or invitation from someone you block. They are not paired with you, and cannot join a table that you host.',
    myReports: 'My disputes and reports',
    report: 'Report',
    reportName: 'Report this name',
    blockOrReport: 'Block or report',
    who: 'Who?',
    choose: 'Choose a player',
    reportWhat: 'Report to the moderators',
    CHAT: 'Their messages',
    NAME: 'Their name',
    takeDown: 'Take down',
    aboutTakeDown:
      'Nobody will be able to open this imported game, and its names will be erased. This cannot be undone.',
    confirmTakeDown: 'Take it down for good',
  },
  fr: {
    block: 'Bloquer',
    unblock: 'Débloquer',
    blockNamed: 'Bloquer {name}',
    unblockNamed: 'Débloquer {name}',
    blocked: 'Joueurs bloqués',
    nobodyBlocked: 'Vous ne bloquez personne. Vous pouvez le faire depuis un profil ou à une table.',
    aboutBlocks:
      'Vous ne recevez ni message ni invitation d’un joueur bloqué. Il n’est pas placé avec vous, et ne peut pas rejoindre une table dont vous êtes l’hôte.',
    myReports: 'Mes litiges et signalements',
    report: 'Signaler',
    reportName: 'Signaler ce nom',
    blockOrReport: 'Bloquer ou signaler',
    who: 'Qui ?',
    choose: 'Choisissez un joueur',
    reportWhat: 'Signaler à la modération',
    CHAT: 'Ses messages',
    NAME: 'Son nom',
    takeDown: 'Retirer',
    aboutTakeDown: 'Plus personne ne pourra ouvrir cette partie importée, et ses noms seront effacés. C’est définitif.',
    confirmTakeDown: 'La retirer définitivement',
  },
});
