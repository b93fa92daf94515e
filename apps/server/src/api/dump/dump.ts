import type { DumpPage } from '@papayoo/dump';
import { Ctx, ID, ObjectType, Query, Resolver } from 'type-graphql';
import { ReadOnce } from '../answers/dependencies';
import { type Context, rateKey } from '../context';
import { Always, Maybe, Optional } from '../describe';
import { DateTimeScalar } from '../scalars';

@ObjectType('DumpPage', { description: 'About 200 rounds of finished public games.' })
class DumpPageType implements DumpPage {
  @Always(() => String, 'A line of JSON for each game, as `papayoo dump` writes it.') lines!: string;
  @Always(() => [ID], 'The games that were left out because their logs cannot be read.') damaged!: readonly string[];
  @Maybe(() => String, 'Send it as `after` to go on, now or later. Null if the last page is empty.') endCursor!:
    string | null;
  @Always(() => Boolean, 'Whether more games follow.') hasNextPage!: boolean;
}

@Resolver()
export class DumpResolver {
  @Query(() => DumpPageType, {
    // One page a request.
    complexity: 300_000,
    description:
      'Every finished public game, each once, in the order of their ends in `allEvents`. FORBIDDEN if the operator has switched it off.',
  })
  @ReadOnce()
  async dump(
    @Ctx() context: Context,
    @Optional('from', () => DateTimeScalar, 'Games that ended at or after this.') from?: Date | null,
    @Optional('to', () => DateTimeScalar, 'Games that ended before this.') to?: Date | null,
    @Optional('after', () => String, 'The `endCursor` of the last page.') after?: string | null,
  ): Promise<DumpPage> {
    await context.services.rates.take('dumps', rateKey(context));
    return context.services.dump.page({ from, to, after });
  }
}
