import type { Card } from '@papayoo/engine';
import { Ctx, ID, InputType, Int, Mutation, Resolver } from 'type-graphql';
import { COMMAND_ID } from '../arguments';
import type { Context } from '../context';
import { Always, Given, Maybe } from '../describe';
import { CardScalar } from '../scalars';
import { act, type ReceiptNode, ReceiptType } from './receipt';

@InputType('PassCardsInput', { description: "One seat's écart." })
class PassCardsInput {
  @Always(() => ID, "The game's id.") gameId!: string;
  @Always(() => [CardScalar], "`passCount` different cards from the caller's hand.") cards!: Card[];
  @Maybe(() => ID, COMMAND_ID) commandId?: string | null;
  @Maybe(() => Int, 'Refused as STALE unless the game is in this round.') expectedRound?: number | null;
}

@InputType('PlayCardInput', { description: 'One card for the trick.' })
class PlayCardInput {
  @Always(() => ID, "The game's id.") gameId!: string;
  @Always(() => CardScalar, 'One of `legalCards`.') card!: Card;
  @Maybe(() => ID, COMMAND_ID) commandId?: string | null;
  @Maybe(() => Int, 'Refused as STALE if a card was played, or the round changed, after this seq.') expectedSeq?:
    number | null;
}

@Resolver()
export class MoveResolver {
  @Mutation(() => ReceiptType, { description: "Puts down the caller's écart. It changes hands once everyone has." })
  passCards(
    @Ctx() context: Context,
    @Given('input', () => PassCardsInput, 'The écart.') input: PassCardsInput,
  ): Promise<ReceiptNode> {
    const { gameId, cards, expectedRound = null, commandId } = input;
    return act(context, gameId, { type: 'PassCards', cards, expectedRound }, commandId);
  }

  @Mutation(() => ReceiptType, {
    description: 'Plays a card. If a bot was standing in, the caller takes the seat back.',
  })
  playCard(
    @Ctx() context: Context,
    @Given('input', () => PlayCardInput, 'The play.') input: PlayCardInput,
  ): Promise<ReceiptNode> {
    const { gameId, card, expectedSeq = null, commandId } = input;
    return act(context, gameId, { type: 'PlayCard', card, expectedSeq }, commandId);
  }
}
