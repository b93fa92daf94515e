import type { Accounts, Transaction } from '@papayoo/accounts';
import { type Group, rootsOf } from '../group';
import { readLines } from './lines';

/** One person. */
export interface LineView {
  readonly number: number;
  /** Its own number, and those of the lines that are merged into it. */
  readonly numbers: readonly number[];
  /** Empty once erased. */
  readonly name: string;
  /** The account that the name came from, and is erased with. */
  readonly nameOwner: string | null;
  /** The accounts that hold it, the latest last. */
  readonly playerIds: readonly string[];
  readonly alike: readonly number[];
}

export interface RosterView {
  /** By name. */
  readonly lines: readonly LineView[];
  /** The person that any line, merged or not, stands for. */
  lineAt(number: number): LineView | undefined;
  /** A line's own name, even if it is merged into another. */
  nameAt(number: number): string;
}

export interface Doubt {
  readonly line: LineView;
  readonly candidates: readonly LineView[];
}

const { compare } = new Intl.Collator('fr');

export async function readRoster(
  db: Transaction,
  accounts: Accounts,
  groupId: string,
  group: Group,
): Promise<RosterView> {
  const rootOf = rootsOf(group);
  const all = await readLines(db, groupId, group);
  const people = new Map(
    all
      .filter(({ number, root }) => number === root)
      .map(({ number, name, playerId, alike }) => [
        number,
        { number, name, nameOwner: playerId, alike, numbers: [] as number[], playerIds: [] as string[] },
      ]),
  );
  for (const { number, root } of all) people.get(root)?.numbers.push(number);
  for (const { line, playerId } of group.claims) {
    const person = people.get(rootOf(line));
    if (!person || person.playerIds.includes(playerId)) continue;
    person.playerIds.push(playerId);
    // Its name went with the account of another phone.
    if (person.name === '') [person.name, person.nameOwner] = [(await accounts.player(playerId)).name, playerId];
  }
  const names = new Map(all.map(({ number, name }) => [number, name]));
  return {
    lines: [...people.values()].sort((a, b) => compare(a.name, b.name) || a.number - b.number),
    lineAt: (number) => people.get(rootOf(number)),
    nameAt: (number) => names.get(number) ?? '',
  };
}

const MOST_DOUBTS = 50;

/** The lines that may be someone who is already on the roster. Two who were at one evening or one table are two people. */
export async function readDoubts(
  db: Transaction,
  groupId: string,
  roster: RosterView,
  lines: readonly LineView[],
): Promise<Doubt[]> {
  const doubts: Doubt[] = [];
  for (const line of lines) {
    const others = [...new Set(line.alike.flatMap((number) => roster.lineAt(number) ?? []))].filter(
      (other) => other !== line,
    );
    if (others.length === 0) continue;
    const together = await db.$queryRaw<{ line: number }[]>`
      SELECT DISTINCT other.line FROM group_places own JOIN group_places other USING (kind, id, group_id)
      WHERE group_id = ${groupId} AND own.line = ANY(${[...line.numbers]}::int[])
        AND other.line = ANY(${others.flatMap(({ numbers }) => numbers)}::int[])`;
    const candidates = others.filter((other) => !together.some((each) => other.numbers.includes(each.line)));
    if (candidates.length > 0 && doubts.push({ line, candidates }) === MOST_DOUBTS) break;
  }
  return doubts;
}
