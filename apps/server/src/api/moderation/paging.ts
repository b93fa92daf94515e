import type { Page, Paging } from '@papayoo/moderation';
import { ArgsType, Int } from 'type-graphql';
import { Always, Maybe } from '../describe';
import { pageInfo } from '../games/listing';

@ArgsType()
export class PageArgs {
  @Always(() => Int, 'How many at most, up to 100.', { defaultValue: 20 }) first!: number;
  @Maybe(() => String, 'The `endCursor` of the page before.') after?: string | null;
}

export const pagingOf = ({ first, after }: PageArgs): Paging => ({ first, after: after ?? null });

export const pageNode = <T>({ nodes, next }: Page<T>) => ({ nodes, pageInfo: pageInfo(next) });
export type PageNode<T> = ReturnType<typeof pageNode<T>>;
