import type { BotLevel, EightSeatDeck, Passing, Visibility } from '@papayoo/engine';
import { ID, InputType, Int } from 'type-graphql';
import { COMMAND_ID } from '../arguments';
import { Always, Maybe } from '../describe';
import { BotLevelEnum, EightSeatDeckEnum, PassingEnum, VisibilityEnum } from '../enums';

@InputType('CreateGameInput', { description: "A new table's options." })
export class CreateGameInput {
  @Always(() => Int, 'From 3 to 8.') seatCount!: number;
  @Always(() => Int, 'From 1 to 32.', { defaultValue: 4 }) rounds!: number;
  @Always(() => PassingEnum, 'Where the écart goes.', { defaultValue: 'LEFT' }) passing!: Passing;
  @Always(() => VisibilityEnum, 'Who can find and watch it.', { defaultValue: 'PUBLIC' }) visibility!: Visibility;
  @Maybe(() => Int, 'The time for each move, from 5 to 600. Null: no clock.') turnSeconds?: number | null;
  @Always(() => EightSeatDeckEnum, 'What is removed if there are 8 seats.', { defaultValue: 'WITHOUT_ONES' })
  eightSeatDeck!: EightSeatDeck;
  @Maybe(() => ID, COMMAND_ID) commandId?: string | null;
}

@InputType('PracticeInput', { description: 'A position to play on from.' })
export class PracticeInput {
  @Always(() => ID, 'The game to copy.') gameId!: string;
  @Always(() => Int, 'Play goes on from just after this event, which must be in a scored round.') seq!: number;
  @Always(() => Int, 'The seat that the caller takes.') seat!: number;
  @Always(() => BotLevelEnum, 'How well the other seats play.', { defaultValue: 'EXPERT' }) level!: BotLevel;
  @Maybe(() => String, 'Opens a private game to someone not seated in it.') inviteCode?: string | null;
  @Maybe(() => ID, COMMAND_ID) commandId?: string | null;
}
