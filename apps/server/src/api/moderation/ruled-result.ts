import { Ctx, FieldResolver, Int, ObjectType, Resolver, Root } from 'type-graphql';
import { WithPlayer } from '../accounts/player-field';
import type { Context } from '../context';
import { Always } from '../describe';
import { type GameNode, GameType } from '../games/game';

interface RuledStanding {
  readonly playerId: string;
  readonly seat: number;
  readonly total: number;
  readonly adjustment: number;
  readonly won: boolean;
}

@ObjectType('RuledStanding', { description: "A seat's result, as ruled." })
class RuledStandingType extends WithPlayer {
  @Always(() => Int, 'From 1.') seat!: number;
  @Always(() => Int, 'The total as played, plus `adjustment`.') total!: number;
  @Always(() => Int, 'The points that rulings have added or, if negative, taken off.') adjustment!: number;
  @Always(() => Boolean, 'Whether this seat is among the winners. In a void game none is.') won!: boolean;
}

@ObjectType('RuledResult', { description: 'The result that statistics count, where rulings have changed it.' })
class RuledResultType {
  @Always(() => Boolean, 'A void game has no winner, and counts in no statistics.') voided!: boolean;
  @Always(() => [RuledStandingType], 'In seat order.') standings!: RuledStanding[];
}

@Resolver(() => GameType)
export class RuledResultResolver {
  @FieldResolver(() => RuledResultType, {
    nullable: true,
    description: 'The result as ruled, beside `standings` as played. Null unless a ruling voids or adjusts the game.',
  })
  async ruled(@Root() game: GameNode, @Ctx() { services }: Context): Promise<RuledResultType | null> {
    const rows = game.status === 'FINISHED' ? await services.moderation.ruledSeats(game.id) : [];
    if (rows.length === 0) return null;
    const standings = game.standings.map((played) => {
      const { total, won } = rows.find(({ seat }) => seat === played.seat) ?? played;
      return { ...played, total, won, adjustment: total - played.total };
    });
    return { voided: rows.some(({ voided }) => voided), standings };
  }
}
