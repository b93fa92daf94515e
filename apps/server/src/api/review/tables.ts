import { type Holding, personal, rowsOf, type TableDeclarations } from '@papayoo/store';

const MISTAKES: Holding = {
  en: {
    title: 'Reviews of your games',
    what: 'The review’s verdict on each move, and which of your mistakes you have solved.',
    seenBy: 'Whoever can open a game can read its review. Only you see the list of your mistakes.',
    kept: 'As long as the game. What you solved goes when you erase your account.',
  },
  fr: {
    title: 'L’analyse de vos parties',
    what: 'L’avis de l’analyse sur chaque coup, et les erreurs que vous avez corrigées.',
    seenBy: 'Quiconque peut ouvrir une partie peut lire son analyse. La liste de vos erreurs n’est montrée qu’à vous.',
    kept: 'Aussi longtemps que la partie. Vos corrections disparaissent à l’effacement de votre compte.',
  },
};

const ANSWERS: Holding = {
  en: {
    title: 'Answers to questions',
    what: 'Your answers to “What would you play?”.',
    seenBy: 'Only you. Others see how many people gave each answer.',
    kept: 'Until you erase your account.',
  },
  fr: {
    title: 'Les réponses aux questions',
    what: 'Vos réponses à « Que joueriez-vous ? ».',
    seenBy: 'Vous uniquement. Les autres ne voient que le nombre de chaque réponse.',
    kept: 'Jusqu’à l’effacement de votre compte.',
  },
};

export const TABLES: TableDeclarations = {
  // It is worked out from a game’s record, and names only seats.
  reviews: personal('SIDE', MISTAKES, null),
  reviewed_rounds: personal('SIDE', MISTAKES, {
    where: rowsOf('player_id'),
    columns: 'played_at, round',
    privateColumns: 'game_id',
  }),
  review_mistakes: personal('SIDE', MISTAKES, {
    where: rowsOf('player_id'),
    columns: 'played_at, kind, solved',
    privateColumns: 'game_id, seq, loss',
  }),
  question_answers: personal('SIDE', ANSWERS, { where: rowsOf('player_id'), privateColumns: 'game_id, step, cards' }),
};
