import { anchorsOf, isPartOf, looksAlike, type Spelling, spellingOf } from './names';

/** Someone to find on the roster. */
export interface Person {
  readonly name: string;
  readonly playerId: string | null;
  /** Who typed the name. Null if it is their account's. */
  readonly authorId: string | null;
  /** They play online, where an account says which of its lines it is. */
  readonly online: boolean;
}

export interface Candidate {
  readonly number: number;
  readonly root: number;
  readonly name: string;
  /** The account whose name it is. */
  readonly playerId: string | null;
}

export interface Roster {
  readonly lines: readonly Candidate[];
  /** The lines that an account holds, with the one that it plays as last. */
  heldBy(playerId: string): readonly number[];
  /** The lines that have been played from an account. */
  seenOn(playerId: string): readonly number[];
}

/** Either the line that someone surely is, or the lines that they may be. */
export type Match = { readonly line: number } | { readonly alike: readonly number[] };

/** Of the lines that share one anchor with a name, this many are compared with it, the newest. */
const MOST_COMPARED = 40;
const MOST_OFFERED = 5;

type Spelt = Candidate & Spelling;

/** Gives, for each key of a spelling, the lines that have that key, oldest first. */
function indexBy(lines: readonly Spelt[], keysOf: (spelling: Spelling) => string[]): (spelling: Spelling) => Spelt[][] {
  const index = new Map<string, Spelt[]>();
  for (const line of lines) {
    for (const key of keysOf(line)) (index.get(key) ?? index.set(key, []).get(key))?.push(line);
  }
  return (spelling) => keysOf(spelling).map((key) => index.get(key) ?? []);
}

function spelt(lines: readonly Spelt[], way: 'inOrder' | 'anyOrder'): (spelling: Spelling) => Spelt[] {
  const find = indexBy(lines, (spelling) => (spelling[way] === '' ? [] : [spelling[way]]));
  return (spelling) => find(spelling).flat();
}

/**
 * Says who each person of one evening, sheet or game is. They are different people, from each other and from the lines in
 * `taken`. A phone may be shared, so an account alone never outweighs a name.
 */
export function matchPeople(people: readonly Person[], roster: Roster, taken: ReadonlySet<number>): Match[] {
  const lines = roster.lines.map((line) => ({ ...line, ...spellingOf(line.name) }));
  const byNumber = new Map(lines.map((line) => [line.number, line]));
  const numbered = (numbers: readonly number[]) => numbers.flatMap((number) => byNumber.get(number) ?? []);
  const seekers = people.map((person) => ({
    ...person,
    ...spellingOf(person.name),
    held: numbered(person.playerId === null ? [] : roster.heldBy(person.playerId)),
    seen: numbered(person.playerId === null ? [] : roster.seenOn(person.playerId)),
  }));
  type Seeker = (typeof seekers)[number];

  /** Surest first. The first rule that finds any line decides: one line is a match, and several are a question. */
  const rules: ((seeker: Seeker) => readonly Spelt[])[] = [
    ({ online, held }) => (online ? held.slice(-1) : []),
    (seeker) => [...seeker.held, ...seeker.seen].filter(({ inOrder }) => inOrder !== '' && inOrder === seeker.inOrder),
    (seeker) => seeker.held.filter((line) => seeker.authorId === null && isPartOf(seeker, line)),
    spelt(lines, 'inOrder'),
    spelt(lines, 'anyOrder'),
    (seeker) => [...seeker.held, ...seeker.seen].filter((line) => isPartOf(seeker, line)),
    ({ authorId, held }) => (authorId === null ? held : []),
    ({ online, inOrder, seen }) => (online || inOrder === '' ? seen : []),
  ];

  const used = new Set(taken);
  const sure = new Map<Seeker, number>();
  const found = new Map<Seeker, readonly Spelt[]>();
  for (const rule of rules) {
    const hopes = seekers.flatMap((seeker) => {
      const hoped = found.has(seeker) ? [] : rule(seeker);
      return hoped.length > 0 ? { seeker, hoped } : [];
    });
    const wanted = hopes.flatMap(({ hoped }) => [...new Set(hoped.map(({ root }) => root))]);
    for (const { seeker, hoped } of hopes) {
      found.set(seeker, hoped);
      const [line] = hoped;
      if (!line || used.has(line.root) || hoped.some(({ root }) => root !== line.root)) continue;
      if (wanted.indexOf(line.root) !== wanted.lastIndexOf(line.root)) continue;
      sure.set(seeker, line.number);
      used.add(line.root);
    }
  }

  const free = lines.filter(({ root }) => !used.has(root));
  const anchored = indexBy(free, anchorsOf);
  return seekers.map((seeker) => {
    const line = sure.get(seeker);
    if (line !== undefined) return { line };
    const wasRenamed = ({ playerId }: Spelt) =>
      seeker.authorId === null && playerId !== null && playerId === seeker.playerId;
    const near = new Set(anchored(seeker).flatMap((some) => some.slice(-MOST_COMPARED)));
    const alike = [
      ...(found.get(seeker) ?? []),
      ...free.filter(wasRenamed),
      ...[...near].filter((each) => looksAlike(seeker, each)),
    ];
    const roots = new Set(alike.flatMap(({ root }) => (used.has(root) ? [] : root)));
    return { alike: [...roots].slice(0, MOST_OFFERED) };
  });
}
