import type { Suit } from '@papayoo/engine';

export const FRENCH_SUITS: Readonly<Record<Suit, string>> = {
  SPADES: 'pique',
  HEARTS: 'cœur',
  DIAMONDS: 'carreau',
  CLUBS: 'trèfle',
  PAYOO: 'Payoo',
};

const FRENCH_WORDS: Readonly<Partial<Record<string, string>>> = {
  Seat: 'Joueur',
  Passing: 'Passe',
  Rounds: 'Manches',
  Players: 'Joueurs',
  Letters: 'Lettres',
  French: 'françaises',
  English: 'anglaises',
  Round: 'Manche',
  Dealer: 'Donneur',
  Hand: 'Main',
  Pass: 'Écart',
  Die: 'Dé',
  Trick: 'Pli',
  left: 'gauche',
  none: 'aucune',
  Removed: 'Retirées',
  ones: 'les 1',
  sevens: 'les 7',
  rotating: 'tournante',
  ...Object.fromEntries(Object.entries(FRENCH_SUITS).map(([suit, name]) => [suit.toLowerCase(), name])),
};

const SIGNS: Readonly<Partial<Record<string, string>>> = { S: '♠', H: '♥', D: '♦', C: '♣' };

/** Lines of a canonical record that hold no name, with the French keywords, and suits by symbol since their letters are English. */
export const inFrench = (lines: string): string =>
  lines
    .replace('End at', 'Fin')
    .replace(/\b([SHDC])(\d+)\b/g, (card, letter: string, rank: string) => `${rank}${SIGNS[letter] ?? card}`)
    .replace(/[a-z]+/gi, (word) => FRENCH_WORDS[word] ?? word)
    .replaceAll(':', ' :');
