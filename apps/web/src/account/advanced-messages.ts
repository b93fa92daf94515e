import { defineMessages } from '../language';

export const advancedMessages = defineMessages({
  en: {
    title: 'Advanced',
    lead: 'Files, proofs and programs. None of this is needed to play.',
    tools: 'Tools',
    open: 'Open a file',
    openDetail: 'Replay a record, check a proof, or enter a game card by card',
    explorer: 'API explorer',
    explorerDetail: 'Read the schema and try queries',
    signIn: 'Sign in',
    signInDetail: 'To make API tokens and programs, and to download your games',
  },
  fr: {
    title: 'Avancé',
    lead: 'Fichiers, preuves et programmes. Rien de tout cela n’est nécessaire pour jouer.',
    tools: 'Outils',
    open: 'Ouvrir un fichier',
    openDetail: 'Revoir une feuille de partie, vérifier une preuve, ou saisir une partie carte par carte',
    explorer: 'Explorateur de l’API',
    explorerDetail: 'Lire le schéma et essayer des requêtes',
    signIn: 'Se connecter',
    signInDetail: 'Pour créer des jetons d’API et des programmes, et télécharger vos parties',
  },
});
