import { Ctx, FieldResolver, ID, ObjectType, Query, Resolver, Root } from 'type-graphql';
import { ReadOnce } from '../answers/dependencies';
import { First } from '../arguments';
import { type Context, signedIn } from '../context';
import { Always, Optional } from '../describe';
import { pageInfo, PageInfoType } from '../games/listing';
import { DateTimeScalar } from '../scalars';
import { recordOf } from './exports';

@ObjectType('GameRecord', { description: "One of the caller's games, ready to be saved." })
class GameRecordType {
  @Always(() => ID, "The game's id.") gameId!: string;
  @Always(() => DateTimeScalar, 'When the game was made.') createdAt!: Date;
}

@ObjectType('GameRecordPage', { description: "Some of the caller's game records." })
class GameRecordPageType {
  @Always(() => [GameRecordType], 'Newest first. A page may be short, or empty, and still have a next.')
  nodes!: GameRecordType[];
  @Always(() => PageInfoType, 'How to go on.') pageInfo!: PageInfoType;
}

@Resolver(() => GameRecordType)
export class MyRecordsResolver {
  @Query(() => GameRecordPageType, {
    description:
      'The record of every game that the caller sits in or imported, and that was dealt. A page counts as one export.',
  })
  @ReadOnce()
  async myRecords(
    @Ctx() context: Context,
    @First() first: number,
    @Optional('after', () => String, 'The `endCursor` of the page before.') after?: string | null,
  ): Promise<GameRecordPageType> {
    const { id } = signedIn(context);
    await context.services.rates.take('exports', id);
    const { games, next } = await context.services.games.list(id, { mine: true }, first, after ?? null);
    const nodes = games.filter(({ round }) => round > 0).map(({ id: gameId, createdAt }) => ({ gameId, createdAt }));
    return { nodes, pageInfo: pageInfo(next) };
  }

  @FieldResolver(() => String, {
    nullable: true,
    complexity: 2000,
    description: 'As `Game.record`. Null, with an error, for a game that cannot be read: the others are still given.',
  })
  async text(@Root() { gameId }: GameRecordType, @Ctx() context: Context): Promise<string | null> {
    const { services } = context;
    return recordOf(services, await services.games.open(gameId, { caller: context.caller, inviteCode: null }));
  }
}
