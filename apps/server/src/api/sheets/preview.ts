import type { Sheets } from '@papayoo/sheets';
import type { Preview } from '../../sharing/previews';

const WORDS = {
  en: {
    title: 'A Papayoo score sheet',
    named: (names: string) => `The points of ${names}, round by round.`,
    unnamed: 'The points of a game with real cards, round by round.',
  },
  fr: {
    title: 'Une feuille de marque de Papayoo',
    named: (names: string) => `Les points pris par ${names}, manche après manche.`,
    unnamed: 'Les points d’une partie avec de vraies cartes, manche après manche.',
  },
};

export const previewSheet =
  (sheets: Sheets): Preview =>
  async ({ id, language }) => {
    const sheet = await sheets.find({ sheetId: id, caller: null, key: null });
    if (!sheet) return null;
    const { title, named, unnamed } = WORDS[language];
    const names = sheet.names.filter((name) => name !== '');
    return { title, description: names.length > 0 ? named(new Intl.ListFormat(language).format(names)) : unnamed };
  };
