import { type Holding, impersonal, personal, rowsOf, type TableDeclarations } from '@papayoo/store';

const VISITS: Holding = {
  en: {
    title: 'A guest’s last visit',
    what: 'When you last used the site. It is noted only for guests, and only if the admins have absent guests erased.',
    seenBy: 'Nobody.',
    kept: 'Until your account is erased, or the admins stop erasing absent guests.',
  },
  fr: {
    title: 'La dernière visite d’un invité',
    what: 'La date de votre dernière visite. Elle n’est notée que pour les invités, et seulement si les admins font effacer les invités absents.',
    seenBy: 'Personne.',
    kept: 'Jusqu’à l’effacement de votre compte, ou jusqu’à ce que les admins cessent d’effacer les invités absents.',
  },
};

export const TABLES: TableDeclarations = {
  guest_visits: personal('SIDE', VISITS, { where: rowsOf('player_id'), columns: 'at' }),
  guest_retention: impersonal('SIDE'),
};
