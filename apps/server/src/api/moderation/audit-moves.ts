import type { Actor, Card, Play, Suit } from '@papayoo/engine';
import type { Moment, MomentKind } from '@papayoo/moderation';
import { Ctx, Float, ID, Int, ObjectType, Root } from 'type-graphql';
import { PlayerType } from '../accounts/types';
import type { Context } from '../context';
import { Always, describeEnum, Maybe } from '../describe';
import { ActorEnum, SuitEnum } from '../enums';
import { PageInfoType } from '../games/listing';
import { PlayType } from '../games/state';
import { CardScalar, DateTimeScalar } from '../scalars';
import { playerOrNull } from './staff-log';

const THINKING = 'Milliseconds from the start of the turn to the move.';

@ObjectType('AuditedMove', { description: 'A card play or an écart, with what its seat held and knew just before.' })
export class AuditedMoveType {
  @Always(() => Int, "The seq of the game's event.") seq!: number;
  @Always(() => Int, 'From 1.') round!: number;
  @Maybe(() => Int, 'From 1 in each round. Null for an écart.') trickNumber!: number | null;
  @Always(() => Int, 'Whose move it was.') seat!: number;
  @Always(() => ActorEnum, 'Who made it.') actor!: Actor;
  @Always(() => DateTimeScalar, "The server's time.") at!: Date;
  @Always(() => Float, THINKING) thinkingMs!: number;
  @Always(() => [CardScalar], 'The card played, or the écart.') cards!: Card[];
  @Always(() => [CardScalar], 'The hand held.') hand!: Card[];
  @Always(() => [CardScalar], 'What the rules allowed. For an écart, the whole hand.') legalCards!: Card[];
  @Always(() => [PlayType], 'The cards already on the table.') trick!: Play[];
  @Maybe(() => CardScalar, 'Null before the roll.') papayoo!: Card | null;
  @Always(() => [CardScalar], 'What the seat had passed, and so knew the place of.') passed!: Card[];
  @Always(() => [CardScalar], 'What it had received.') received!: Card[];
  @Always(() => [CardScalar], 'The unplayed cards that it had never held.') unseen!: Card[];
  @Always(() => [[SuitEnum]], 'In seat order, the suits that each seat had failed to follow.') voids!: Suit[][];
}

export const MomentKindEnum = describeEnum<MomentKind>('MomentKind', 'What happened at a table.', {
  EVENT: "An event of the game's log.",
  CONNECTED: "A seated player began to follow the game's events.",
  DISCONNECTED: 'They stopped.',
  CHAT: 'They said something.',
  REFUSED: 'A command of theirs was refused.',
});

@ObjectType('Moment', { description: "A line of a game's timeline." })
class MomentType {
  @Always(() => ID, 'Unique in the game.') id!: string;
  @Always(() => MomentKindEnum, 'What happened.') kind!: MomentKind;
  @Always(() => DateTimeScalar, "The server's time.") at!: Date;
  @Always(() => Int, "The event's seq, or else the game's last seq at the time.") seq!: number;
  @Maybe(() => Int, 'The seat concerned.') seat!: number | null;
  @Maybe(() => String, 'For an EVENT: its type, such as CardPlayed.') eventType?: string;
  @Maybe(() => ActorEnum, 'For an EVENT: who caused it.') actor?: Actor;
  @Maybe(() => Float, `For a move. ${THINKING}`) thinkingMs?: number;
  @Maybe(() => [CardScalar], 'The cards of a move, or of a refused one.') cards?: Card[];
  @Maybe(() => String, 'What was said, or the message of a refusal. Null once erased.') text?: string | null;
  @Maybe(() => String, 'For REFUSED: what was asked, such as PlayCard.') command?: string;
  @Maybe(() => String, 'For REFUSED: the error code given, such as MUST_FOLLOW_SUIT.') code?: string;

  @Maybe(() => PlayerType, 'The player concerned.')
  player(@Root() { playerId }: Moment, @Ctx() context: Context) {
    return playerOrNull(context, playerId);
  }
}

@ObjectType('TimelinePage', { description: "Some lines of a game's timeline." })
export class TimelinePageType {
  @Always(() => [MomentType], 'In order.') nodes!: Moment[];
  @Always(() => PageInfoType, 'How to go on.') pageInfo!: PageInfoType;
}
