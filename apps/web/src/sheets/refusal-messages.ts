import { defineMessages } from '../language';

export const refusals = defineMessages({
  en: {
    NOT_AT_TABLE: 'You may not write on this sheet.',
    WRONG_SEAT_COUNT: 'The table’s players have changed.',
    sheetBackups: 'Your account already holds {max} sheets. Erase the copy of one first.',
    sheetBackupBytes: 'This sheet is too long to be copied to your account. It stays on this device.',
  },
  fr: {
    NOT_AT_TABLE: 'Vous ne pouvez pas écrire sur cette feuille.',
    WRONG_SEAT_COUNT: 'Les joueurs de la table ont changé.',
    sheetBackups: 'Votre compte garde déjà {max} feuilles. Effacez d’abord la copie de l’une d’elles.',
    sheetBackupBytes: 'Cette feuille est trop longue pour être copiée sur votre compte. Elle reste sur cet appareil.',
  },
});
