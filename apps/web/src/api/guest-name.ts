import type { Language } from '../language';

// The French animals are all masculine, so that any adjective agrees with any of them.
const WORDS = {
  en: {
    animals: 'Otter Heron Badger Lynx Puffin Gecko Toucan Panda Falcon Beaver Koala Ibis Lemur Walrus Fox Finch',
    adjectives: 'Merry Nimble Bold Sly Lucky Calm Dapper Keen Jolly Plucky Wise Breezy Gentle Swift Sunny Daring',
  },
  fr: {
    animals: 'Héron Blaireau Lynx Macareux Gecko Toucan Panda Faucon Castor Koala Ibis Morse Renard Pinson Hibou Lama',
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
  const animal = pick(WORDS[language].animals);
  const adjective = pick(WORDS[language].adjectives);
  return language === 'fr' ? `${animal} ${adjective}` : `${adjective} ${animal}`;
}
