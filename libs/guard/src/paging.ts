import { checkPageSize, LIMITS } from './limits';
import { badInput, type Refused } from './refusal';

/** For a list that is not wrapped in a page. `after` is the id of the last item that the caller holds. */
export interface Slice {
  readonly first: number;
  readonly after?: string | null;
}

export const FIRST_PAGE: Slice = { first: LIMITS.pageSize };

export const notInList = (): Refused =>
  badInput('after', '`after` names nothing that is in this list now. Read it again from the start.');

/** All the items that follow the one with this id. */
export function itemsAfter<Item>(items: readonly Item[], idOf: (item: Item) => string, after: Slice['after']): Item[] {
  const index = after == null ? -1 : items.findIndex((item) => idOf(item) === after);
  if (after != null && index < 0) throw notInList();
  return items.slice(index + 1);
}

export const sliceOf = <Item>(items: readonly Item[], idOf: (item: Item) => string, { first, after }: Slice): Item[] =>
  itemsAfter(items, idOf, after).slice(0, checkPageSize(first));
