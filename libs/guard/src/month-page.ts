import { checkPageSize } from './limits';
import { badInput } from './refusal';

export interface MonthQuery {
  readonly first: number;
  readonly after?: string | null;
}

export interface MonthPage<Item> {
  readonly nodes: Item[];
  /** Null on the last page. */
  readonly next: string | null;
}

/** One page of a list that has an item for each month, YYYY-MM, with the latest first. A month is its own cursor. */
export function monthPage<Item extends { month: string }>(items: readonly Item[], query: MonthQuery): MonthPage<Item> {
  const after = query.after ?? '9999-99';
  if (!/^\d{4}-\d\d$/.test(after)) throw badInput('after', '`after` is not a cursor. Send the `endCursor` of a page.');
  const rest = items.filter(({ month }) => month < after).sort((a, b) => b.month.localeCompare(a.month));
  const nodes = rest.slice(0, checkPageSize(query.first));
  return { nodes, next: rest.length > nodes.length ? (nodes.at(-1)?.month ?? null) : null };
}
