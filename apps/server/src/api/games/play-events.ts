import type * as Engine from '@papayoo/engine';
import { Int } from 'type-graphql';
import { Always, Maybe } from '../describe';
import { AbandonReasonEnum, SuitEnum } from '../enums';
import { CardScalar } from '../scalars';
import { EventObject, SeatCardsType } from './event';

@EventObject('CardsDealt', 'A round begins.')
export class CardsDealt {
  @Always(() => Int, 'From 1.') round!: number;
  @Always(() => Int, 'The seat that leads the first trick.') dealer!: number;
  @Always(() => Int, 'How many seats to the left the écart goes. 0: no écart.') passOffset!: number;
  @Always(() => [SeatCardsType], 'Until the round is scored, each seat sees only its own.') hands!: SeatCardsType[];
}

@EventObject('CardsPassed', "One seat's écart. Until the round is scored, only that seat sees the cards.")
export class CardsPassed {
  @Always(() => Int, 'The round that it belongs to.') round!: number;
  @Always(() => Int, 'Who gives.') seat!: number;
  @Always(() => Int, 'Who will receive.') to!: number;
  @Maybe(() => [CardScalar], 'Null when hidden.') cards!: Engine.Cards;
}

@EventObject('CardsExchanged', 'All have passed, and the écarts change hands.')
export class CardsExchanged {
  @Always(() => Int, 'The round that it belongs to.') round!: number;
  @Always(() => [SeatCardsType], 'Until the round is scored, each seat sees only what it received.')
  received!: SeatCardsType[];
}

@EventObject('DieRolled', "The die names the round's Papayoo.")
export class DieRolled {
  @Always(() => SuitEnum, 'The 7 of this suit is worth 40.') suit!: Engine.Suit;
}

@EventObject('CardPlayed', 'A card is put on the trick.')
export class CardPlayed {
  @Always(() => Int, 'Who played it.') seat!: number;
  @Always(() => CardScalar, 'The card.') card!: Engine.Card;
}

@EventObject('TrickWon', 'The highest card of the led suit takes the trick.')
export class TrickWon {
  @Always(() => Int, 'Who takes it, and leads the next.') seat!: number;
  @Always(() => Int, 'What it is worth.') points!: number;
}

@EventObject('RoundScored', 'The hands are empty, and the round opens to everyone who can see the game.')
export class RoundScored {
  @Always(() => Int, 'The round that ends.') round!: number;
  @Always(() => [Int], 'In seat order.') pointsBySeat!: number[];
  @Always(() => [SeatCardsType], "The round's hands, now open, for subscribers who received them hidden.")
  dealt!: SeatCardsType[];
  @Always(() => [SeatCardsType], "The round's écarts, by giver. Empty in a round with none.") passed!: SeatCardsType[];
}

@EventObject('GameFinished', 'The last round has been scored. This is the last event.')
export class GameFinished {
  @Always(() => [Int], 'In seat order.') totals!: number[];
  @Always(() => [Int], 'The seats with the lowest total.') winners!: number[];
  @Maybe(() => String, 'What the commitment bound, in hex. Null for an imported game.') secret!: string | null;
}

@EventObject('GameAbandoned', 'The game ends with no winner, and all its cards open. This is the last event.')
export class GameAbandoned {
  @Always(() => AbandonReasonEnum, 'Why.') reason!: Engine.AbandonReason;
  @Maybe(() => String, 'What the commitment bound, in hex. Null for an imported game.') secret!: string | null;
}
