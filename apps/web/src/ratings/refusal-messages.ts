import { defineMessages } from '../language';

export const refusals = defineMessages({
  en: {
    RATED_NEEDS_HANDLE:
      'Rated games need an account with a handle. Choose one on your account page, or play a casual game.',
    RATED_ONE_AT_A_TIME:
      'You already have a seat at a rated table, which is on your home page. Leave it if it has not started, or wait for its end. You can play a casual game meanwhile.',
    RATED_NEEDS_CLOCK: 'A rated table needs a clock of ten minutes a move at most.',
    RATED_NOT_PRIVATE: 'A rated table cannot be private.',
    RATED_NEEDS_STANDARD_RULES: 'A rated table plays by the standard rules.',
  },
  fr: {
    RATED_NEEDS_HANDLE:
      'Les parties classées demandent un compte avec un identifiant. Choisissez-en un sur la page de votre compte, ou jouez une partie amicale.',
    RATED_ONE_AT_A_TIME:
      'Vous avez déjà une place à une table classée, qui figure sur votre page d’accueil. Quittez-la si elle n’a pas commencé, ou attendez sa fin. D’ici là, vous pouvez jouer une partie amicale.',
    RATED_NEEDS_CLOCK: 'Une table classée se joue en temps limité, à dix minutes par coup au plus.',
    RATED_NOT_PRIVATE: 'Une table classée ne peut pas être privée.',
    RATED_NEEDS_STANDARD_RULES: 'Une table classée suit les règles habituelles.',
  },
});
