import type { Language } from '../language';

// Guests are fruit, since the bots are animals. The French ones are all masculine, so that any adjective agrees.
const WORDS = {
  en: {
    fruits: 'Mango Papaya Kiwi Lychee Guava Quince Plum Fig Melon Lemon Cherry Peach Apricot Pomelo Kumquat Damson',
    adjectives: 'Merry Nimble Bold Sly Lucky Calm Dapper Keen Jolly Plucky Wise Breezy Gentle Swift Sunny Daring',
  },
  fr: {
    fruits:
      'Kiwi Litchi Coing Melon Citron Abricot Pomelo Kumquat Ananas Cassis Raisin Kaki Brugnon Pruneau Marron Yuzu',
    adjectives:
      'joyeux agile hardi rusé chanceux serein élégant futé jovial vaillant sage malin rêveur vif radieux zélé',
  },
};

function pick(words: string): string {
  const list = words.split(' ');
  return list[Math.floor(Math.random() * list.length)] ?? '';
}

/** A name to play under until the guest chooses one. */
export function guestName(language: Language): string {
  const fruit = pick(WORDS[language].fruits);
  const adjective = pick(WORDS[language].adjectives);
  return language === 'fr' ? `${fruit} ${adjective}` : `${adjective} ${fruit}`;
}
