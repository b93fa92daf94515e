import { badInput, checkPageSize } from '@papayoo/guard';

export interface Paging {
  readonly first: number;
  readonly after: string | null;
}

export interface Page<Item> {
  readonly nodes: readonly Item[];
  /** Null on the last page. */
  readonly next: string | null;
}

/** Every list here is in the order of a number, such as a time, and then of an id. */
interface Position {
  readonly rank: number;
  readonly id: string;
}

function positionAt(cursor: string): Position {
  const [, rank, id] = /^(\d{1,13})\.([\w-]{0,64})$/.exec(cursor) ?? [];
  if (rank === undefined || id === undefined)
    throw badInput('after', '`after` is not a cursor. Send the `endCursor` of a page.');
  return { rank: Number(rank), id };
}

export async function readPage<Item>(
  { first, after }: Paging,
  read: (take: number, after: Position | null) => Promise<readonly Item[]> | readonly Item[],
  positionOf: (item: Item) => Position,
): Promise<Page<Item>> {
  const items = await read(checkPageSize(first) + 1, after === null ? null : positionAt(after));
  const last = items.length > first ? items[first - 1] : undefined;
  const end = last && positionOf(last);
  return { nodes: items.slice(0, first), next: end ? `${end.rank}.${end.id}` : null };
}
