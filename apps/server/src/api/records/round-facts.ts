import type { Card } from '@papayoo/engine';
import { type RoundFacts, roundFactsOf, type SeatFacts } from '@papayoo/record';
import { FieldResolver, Int, ObjectType, Resolver, Root } from 'type-graphql';
import { WithPlayer } from '../accounts/player-field';
import { Always, Maybe } from '../describe';
import { type GameNode, GameType } from '../games/game';
import { CardScalar } from '../scalars';

@ObjectType('SeatFacts', {
  description: 'What happened to one seat in a scored round. `player` is whose seat it was then.',
})
class SeatFactsType extends WithPlayer implements Omit<SeatFacts, 'playerId'> {
  @Always(() => Int, 'From 1.') seat!: number;
  @Always(() => Int, 'How many of its moves the clock made. An écart is one move.') clockMoves!: number;
  @Always(() => Int, 'How many of its moves a stand-in made.') standInMoves!: number;
  @Always(() => [CardScalar], 'Its hand before the écart.') dealt!: readonly Card[];
  @Always(() => [CardScalar], 'Its écart.') passed!: readonly Card[];
  @Always(() => [CardScalar], 'The écart that it received.') received!: readonly Card[];
  @Always(() => Boolean, 'Whether it held the Papayoo after the écart.') heldPapayoo!: boolean;
  @Always(() => Boolean, 'Whether it took the trick in which the Papayoo fell.') tookPapayoo!: boolean;
  @Always(() => Int, 'How many tricks it took.') tricks!: number;
  @Always(() => Int, 'The points in them.') points!: number;
}

@ObjectType('RoundFacts', { description: 'A scored round, seat by seat.', simpleResolvers: true })
class RoundFactsType implements Omit<RoundFacts, 'tricks'> {
  @Always(() => Int, 'From 1.') round!: number;
  @Always(() => Int, 'The seat that dealt, and led the first trick.') dealer!: number;
  @Always(() => Int, 'How many seats to the left the écart went. 0: no écart.') passOffset!: number;
  @Maybe(() => CardScalar, 'Null at a table of eight that plays without the sevens.') papayoo!: Card | null;
  @Always(() => [SeatFactsType], 'In seat order.') seats!: readonly SeatFacts[];
}

@Resolver(() => GameType)
export class RoundFactsResolver {
  @FieldResolver(() => [RoundFactsType], {
    nullable: true,
    complexity: 2000,
    description: 'Its scored rounds, which are open to whoever may see the game.',
  })
  async roundFacts(@Root() game: GameNode): Promise<RoundFacts[]> {
    return roundFactsOf((await game.look()).events());
  }
}
