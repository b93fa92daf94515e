import type { GroupStanding, LineView, RecordKind, Source } from '@papayoo/groups';
import { Ctx, Float, ID, Int, ObjectType, Root } from 'type-graphql';
import { PlayerType } from '../accounts/types';
import type { Context } from '../context';
import { Always, describeEnum, Given, Maybe } from '../describe';
import { DateTimeScalar } from '../scalars';
import { playerOf, RosterLineType } from './parts';

const SourceEnum = describeEnum<Source>('TallySource', 'Which games count. The two are never added together.', {
  ONLINE: "The group's tables and its online evenings, as ruled.",
  SHEETS: 'Its finished score sheets and its evenings in person, which prove nothing.',
});

export const FromSource = () => Given('source', () => SourceEnum, 'Which games.', { defaultValue: 'ONLINE' });

const RecordKindEnum = describeEnum<RecordKind>(
  'GroupRecordKind',
  'A lasting record. The earliest of equals holds it.',
  {
    WORST_ROUND: 'The most points taken in one round.',
    BEST_GAME: 'The lowest figure against par, a round, in one game.',
    WORST_GAME: 'The highest figure against par, a round, in one game.',
  },
);

@ObjectType('GroupStanding', { description: "One person's games in a group, added up." })
export class GroupStandingType {
  @Always(() => Int, 'Their line of the roster.') line!: number;
  @Always(() => String, 'On the roster. Empty once erased.') name!: string;
  @Always(() => Int, 'Those in which they played a round themselves.') games!: number;
  @Always(() => Int, 'Those in which they had the lowest total, and no round was played for them.') wins!: number;
  @Always(() => Int, 'Those that they played themselves.') rounds!: number;
  @Maybe(() => Float, 'Points taken minus par, a round. Lower is better.') againstPar!: number | null;

  @Maybe(() => PlayerType, 'The member who last claimed the line.')
  player(@Root() { playerId }: GroupStanding, @Ctx() context: Context) {
    return playerOf(context, playerId);
  }
}

@ObjectType('HeadToHead', { description: 'How one person has done at the tables that they shared with another.' })
export class HeadToHeadType {
  @Always(() => RosterLineType, 'The other.') other!: LineView;
  @Always(() => Int, 'Games together.') games!: number;
  @Always(() => Int, 'Those in which this person did better against par.') ahead!: number;
  @Always(() => Int, 'Those in which the other did better.') behind!: number;
}

@ObjectType('GroupRecord', { description: 'The best or worst that a group has seen.' })
export class GroupRecordType {
  @Always(() => RecordKindEnum, 'Which record.') kind!: RecordKind;
  @Always(() => RosterLineType, 'Who holds it.') holder!: LineView;
  @Always(() => Float, 'Points, or points against par.') value!: number;
  @Always(() => DateTimeScalar, 'When it was set.') at!: Date;
  @Maybe(() => ID, 'Where, if online.') gameId!: string | null;
  @Maybe(() => ID, 'Where, if on a sheet.') sheetId!: string | null;
}
