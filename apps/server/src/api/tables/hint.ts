import type { HintCode } from '@papayoo/bots';
import type { Card, Suit } from '@papayoo/engine';
import type { Hint } from '@papayoo/games';
import { Ctx, Int, ObjectType, Query, Resolver } from 'type-graphql';
import { ReadOnce } from '../answers/dependencies';
import { GameId } from '../arguments';
import { activePlayer, type Context } from '../context';
import { Always, describeEnum, Maybe } from '../describe';
import { SuitEnum } from '../enums';
import { watch } from '../games/feed';
import { CardScalar } from '../scalars';

const HintCodeEnum = describeEnum<HintCode>('HintCode', 'The plainest thing that a hinted move does.', {
  ONLY_CARD: 'It is the only legal card.',
  STAYS_UNDER: 'It follows suit below `card`, which is winning.',
  TAKES_TRICK: 'It is the last card of the trick, and takes it with `points`.',
  CANNOT_STAY_UNDER: 'Every legal card beats `card`, which is winning.',
  GIVES_POINTS: 'It is a discard that gives the winner `points`.',
  EMPTIES_SUIT: 'It leaves no card of `suit` in the hand.',
  CANNOT_WIN: 'It is a discard, so it cannot take the trick.',
  LEADS_LOW: 'It leads a low card, the lowest that the hand has in its suit.',
  PASSES_HIGH: 'Most of the écart is high cards.',
  LOOKS_AHEAD: 'None of these: it did best when the rest of the round was played out.',
});

@ObjectType('Hint', { description: "The expert bot's move, found from the caller's own view." })
class HintType {
  @Always(() => Int, "The game's last seq when it was asked for.") seq!: number;
  @Always(() => [CardScalar], 'One card to play, or the écart.') cards!: readonly Card[];
  @Always(() => HintCodeEnum, 'Its reason.') code!: HintCode;
  @Maybe(() => SuitEnum, 'If `code` speaks of one.') suit?: Suit;
  @Maybe(() => CardScalar, 'If `code` speaks of one.') card?: Card;
  @Maybe(() => Int, 'If `code` speaks of any.') points?: number;
}

@Resolver()
export class HintResolver {
  @Query(() => HintType, {
    description:
      'On your turn against bots alone. FORBIDDEN if anyone else sits there, or the game is rated or arranged.',
  })
  @ReadOnce()
  async hint(@Ctx() context: Context, @GameId() gameId: string): Promise<Hint> {
    return context.services.games.hintFor(activePlayer(context), await watch(context, { gameId }));
  }
}
