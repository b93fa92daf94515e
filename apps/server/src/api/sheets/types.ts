import type { EightSeatDeck, Passing } from '@papayoo/engine';
import { type Closure, SHEET_GREW, type SheetRole, type StampedEntry } from '@papayoo/sheets';
import { ID, InputType, Int, ObjectType, Root } from 'type-graphql';
import { DependsOn } from '../answers/dependencies';
import { Always, describeEnum, Maybe } from '../describe';
import { EightSeatDeckEnum, PassingEnum } from '../enums';
import { DateTimeScalar } from '../scalars';

const SheetRoleEnum = describeEnum<SheetRole>('SheetRole', 'What the caller may do to a score sheet.', {
  READER: 'Read it.',
  PROPOSER: 'Add rounds. The sitting has ended, so a correction waits for the organiser.',
  WRITER: 'Add and correct rounds.',
  ORGANISER: "Add and correct rounds, with the last word. Only an organiser replaces an organiser's entry.",
});

const ClosureEnum = describeEnum<Closure>('SheetClosure', "Why a tournament's sheet takes no more from its table.", {
  STANDINGS_FINAL: 'The organiser has made the standings final, and alone can still write.',
  SITTING_CANCELLED: 'Its sitting was cancelled. It counts for nothing, and nobody can write.',
});

export const ROUNDS = 'The most rounds that are played, up to 99.';
export const END_AT_POINTS = 'The game ends with the round in which a total reaches this, up to 10000.';

@ObjectType('SheetEntry', {
  description: "A round as someone wrote it, a cancellation, or a change to the game's end.",
})
class SheetEntryType {
  @Always(() => ID, 'Unique on its sheet.') id!: string;
  @Maybe(() => Int, 'Its number when it was written. Null for a change to the end.') round!: number | null;
  @Maybe(() => Int, 'From 1. Entries on one line are about one round, whatever is cancelled.') line!: number | null;
  @Maybe(() => [Int], 'Who played the round.') columns!: number[] | null;
  @Maybe(() => [Int], 'One number for each of `columns`. Null for a cancellation.') points!: number[] | null;
  @Maybe(() => [Int], 'The columns that had a seat when it arrived, or that a correction vouched for.')
  seated!: number[] | null;
  @Maybe(() => [ID], 'The entries that it corrected or cancelled.') replaces!: string[] | null;
  @Maybe(() => Boolean, "Whether a tournament's organiser wrote it.") byOrganiser!: boolean | null;
  @Maybe(() => Int, 'For a change to the end.') rounds!: number | null;
  @Maybe(() => Int, 'For a change to the end.') endAtPoints!: number | null;

  @Always(() => DateTimeScalar, 'When the server received it.')
  receivedAt(@Root() { at }: StampedEntry): Date {
    return new Date(at);
  }
}

@ObjectType('SheetColumn', {
  description: 'One person on a sheet. Their points stay with them, whoever comes or goes.',
})
class SheetColumnType {
  @Always(() => Int, 'From 1. It never changes.') number!: number;
  @Always(() => String, 'Empty once erased.') name!: string;
  @Always(() => Boolean, 'False for someone who has left the table.') seated!: boolean;
}

@ObjectType('SheetPlace', { description: "Where a tournament's sheet is played." })
class SheetPlaceType {
  @Always(() => String, "The tournament's name.") title!: string;
  @Always(() => String, 'Its page in the web app.') path!: string;
  @Always(() => Int, 'From 1.') sitting!: number;
  @Always(() => Int, 'From 1.') table!: number;
  @Maybe(() => ClosureEnum, 'Null while its table can write.') closed!: Closure | null;
}

@ObjectType('ScoreSheet', {
  description: 'The scores of a game with real cards. It proves nothing, and is never rated.',
})
@DependsOn(SHEET_GREW)
export class ScoreSheetType {
  @Always(() => ID, 'Whoever knows it can read the sheet.') id!: string;
  @Always(() => Int, 'Grows with each change.') seq!: number;
  @Always(() => [String], 'In seat order, with anyone who played a round and left. An erased name is empty.')
  names!: string[];
  @Always(() => [SheetColumnType], 'Everyone who has had a seat, in seat order.') columns!: SheetColumnType[];
  @Maybe(() => Int, ROUNDS) rounds!: number | null;
  @Maybe(() => Int, END_AT_POINTS) endAtPoints!: number | null;
  @Always(() => PassingEnum, 'Where the écart goes.') passing!: Passing;
  @Always(() => EightSeatDeckEnum, 'What is removed if there are 8 seats.') eightSeatDeck!: EightSeatDeck;
  @Always(() => Int, 'The seat that deals round 1.') firstDealer!: number;
  @Always(() => [[Int]], 'The points that count, by round and then as in `names`. A missed round has 0.')
  scores!: number[][];
  @Always(() => [Int], 'As in `names`.') totals!: number[];
  @Always(() => [[Int]], 'As in `names`, the rounds that each did not play.') missedRounds!: number[][];
  @Always(() => [Int], 'Rounds that are written after the one that ended the game. They do not count.')
  uncountedRounds!: number[];
  @Always(
    () => [Int],
    "Rounds written in two ways, or for someone who had no seat. An organiser's version counts meanwhile, or else the first.",
  )
  contestedRounds!: number[];
  @Always(() => Boolean, 'Whether the game has reached its end.') over!: boolean;
  @Always(() => [SheetEntryType], 'All that was ever written, oldest first.', { complexity: 500 })
  entries!: SheetEntryType[];
  @Always(() => SheetRoleEnum, 'What the caller may do.') role!: SheetRole;
  @Maybe(() => SheetPlaceType, 'Null outside a tournament.') place!: SheetPlaceType | null;
  @Maybe(() => String, "Lets anyone write on a tournament's sheet. Shown to those who may write.") key!: string | null;
}

@InputType('ShareScoreSheetInput', { description: 'A new score sheet. Give rounds, endAtPoints or both.' })
export class ShareScoreSheetInput {
  @Maybe(() => ID, 'Draw it at random, as 16 to 64 letters, digits, - or _. With it, sharing twice does no harm.')
  id?: string | null;
  @Always(() => [String], 'From 3 to 8, clockwise.') names!: string[];
  @Maybe(() => Int, ROUNDS) rounds?: number | null;
  @Maybe(() => Int, END_AT_POINTS) endAtPoints?: number | null;
  @Always(() => PassingEnum, 'Where the écart goes.', { defaultValue: 'LEFT' }) passing!: Passing;
  @Always(() => EightSeatDeckEnum, 'What is removed if there are 8 seats.', { defaultValue: 'WITHOUT_ONES' })
  eightSeatDeck!: EightSeatDeck;
  @Always(() => Int, 'The seat that deals round 1.', { defaultValue: 1 }) firstDealer!: number;
}
