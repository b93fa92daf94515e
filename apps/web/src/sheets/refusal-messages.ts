import { defineMessages } from '../language';

export const refusals = defineMessages({
  en: {
    BAD_POINTS: 'Points are whole numbers, 0 or more.',
    BAD_SHEET_SETUP: 'Check the number of players, and when the game ends.',
    ENTRY_ID_REUSED: 'That entry was mixed up with an earlier one. Enter it again.',
    ROUND_SKIPPED: 'An earlier round is still to be written.',
    SHEET_FULL: 'This sheet is full. Start another.',
    SHEET_OVER: 'This game is already over.',
    WRONG_TOTAL: 'The points of a round must add up to {total}.',
    NOT_AT_TABLE: 'You may not write on this sheet.',
    WRONG_SEAT_COUNT: 'The table’s players have changed.',
    sheetBackups: 'Your account already holds {max} sheets. Erase the copy of one first.',
    sheetBackupBytes: 'This sheet is too long to be copied to your account. It stays on this device.',
  },
  fr: {
    BAD_POINTS: 'Les points sont des nombres entiers, 0 ou plus.',
    BAD_SHEET_SETUP: 'Vérifiez le nombre de joueurs et la fin de la partie.',
    ENTRY_ID_REUSED: 'Cette saisie a été confondue avec une précédente. Recommencez-la.',
    ROUND_SKIPPED: 'Une manche précédente reste à noter.',
    SHEET_FULL: 'Cette feuille est pleine. Commencez-en une autre.',
    SHEET_OVER: 'Cette partie est déjà terminée.',
    WRONG_TOTAL: 'Les points d’une manche doivent faire {total}.',
    NOT_AT_TABLE: 'Vous ne pouvez pas écrire sur cette feuille.',
    WRONG_SEAT_COUNT: 'Les joueurs de la table ont changé.',
    sheetBackups: 'Votre compte garde déjà {max} feuilles. Effacez d’abord la copie de l’une d’elles.',
    sheetBackupBytes: 'Cette feuille est trop longue pour être copiée sur votre compte. Elle reste sur cet appareil.',
  },
});
