import { searchForm } from '@papayoo/accounts';
import { distance } from 'fastest-levenshtein';

/** A name without its case, accents and punctuation. */
export interface Spelling {
  readonly words: readonly string[];
  /** The same for "Jean-Luc d’Arc" and "jeanluc d'arc". */
  readonly inOrder: string;
  /** The same for "Hélène Martin" and "MARTIN Helene". */
  readonly anyOrder: string;
}

export function spellingOf(name: string): Spelling {
  const words = name
    .split(/[\s\p{Pd},.]+/u)
    .map(searchForm)
    .filter((word) => word !== '');
  return { words, inOrder: words.join(''), anyOrder: words.toSorted().join(' ') };
}

/** Whether each word of the shorter name has a word of its own in the other. */
function pairsOff(a: Spelling, b: Spelling, fits: (one: string, other: string) => boolean): boolean {
  const [fewer, more] = a.words.length <= b.words.length ? [a.words, [...b.words]] : [b.words, [...a.words]];
  const isPaired = (word: string) => {
    const at = more.includes(word) ? more.indexOf(word) : more.findIndex((other) => fits(word, other));
    return at >= 0 && more.splice(at, 1).length > 0;
  };
  return fewer.length > 0 && fewer.every(isPaired);
}

/** "Zoé" and "Zoé Martin". */
export const isPartOf = (a: Spelling, b: Spelling): boolean => pairsOff(a, b, () => false);

const sorted = (word: string) => Array.from(word).sort().join('');

/** A slip of the finger, an initial, or a name cut short. Numbers tell people apart, so they must be equal. */
function isNear(one: string, other: string): boolean {
  const [short, long] = one.length <= other.length ? [one, other] : [other, one];
  const slips = short.length < 4 ? 0 : short.length < 6 ? 1 : 2;
  const isShuffled =
    slips === 1 && short.length === long.length && distance(short, long) === 2 && sorted(short) === sorted(long);
  const isClose =
    long.startsWith(short) || isShuffled || (long.length - short.length <= slips && distance(short, long) <= slips);
  return isClose && !/\d/.test(long);
}

/** The ends of its words. A slip seldom changes them all, so only names that share one are compared. */
export const anchorsOf = ({ words }: Spelling): string[] =>
  words.flatMap((word) => [`${word.slice(0, 2)}*`, `*${word.slice(-2)}`, `${word.slice(0, 1)}*${word.slice(-1)}`]);

/** Whether to ask if these are one person. An initial alone is too little to ask about. */
export function looksAlike(a: Spelling, b: Spelling): boolean {
  if (a.inOrder === b.inOrder) return a.inOrder !== '';
  const isTelling = (one: string, other: string) =>
    one.length > 1 && other.length > 1 && (one === other || isNear(one, other));
  return pairsOff(a, b, isNear) && a.words.some((one) => b.words.some((other) => isTelling(one, other)));
}
