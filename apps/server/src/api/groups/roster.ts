import type { Activity, ActivityKind } from '@papayoo/groups';
import { badInput } from '@papayoo/guard';
import { Ctx, ID, InputType, Int, Mutation, Resolver } from 'type-graphql';
import type { Context } from '../context';
import { Always, Given, Optional } from '../describe';
import { afterCommand, type GroupArgs, LineNumber, Target } from './arguments';
import { GroupType } from './group';
import { ActivityKindEnum } from './parts';

@InputType('GroupActivityInput', { description: 'One of `Group.activitiesOf`.' })
class ActivityInput implements Activity {
  @Always(() => ActivityKindEnum, 'What it is.') kind!: ActivityKind;
  @Always(() => ID, 'Its id.') id!: string;
}

@Resolver()
export class RosterResolver {
  @Mutation(() => GroupType, { description: 'A member adds people, who need no account. Look-alikes become `doubts`.' })
  addRosterLines(
    @Ctx() context: Context,
    @Target() args: GroupArgs,
    @Given('names', () => [String], 'From 1 to 200, of up to 40 characters each.') names: string[],
  ) {
    return afterCommand(context, args, ({ addLines }, command) => addLines(command, names));
  }

  @Mutation(() => GroupType, { description: 'For an organiser, or a member who has claimed the line.' })
  renameRosterLine(
    @Ctx() context: Context,
    @Target() args: GroupArgs,
    @LineNumber() line: number,
    @Optional('name', () => String, 'Null erases the name, and the line too if it has never played.')
    name?: string | null,
  ) {
    return afterCommand(context, args, ({ renameLine }, command) => renameLine(command, line, name ?? null));
  }

  @Mutation(() => GroupType, {
    description: 'A member says who they are. The online games that they finish from now on count for that line.',
  })
  claimRosterLine(
    @Ctx() context: Context,
    @Target() args: GroupArgs,
    @LineNumber() line: number,
    @Given('also', () => Boolean, 'Keeps their other lines, as on a phone that a couple shares.', {
      defaultValue: false,
    })
    also: boolean,
  ) {
    return afterCommand(context, args, ({ claimLine }, command) => claimLine(command, line, also));
  }

  @Mutation(() => GroupType, { description: 'Takes back a claim. The results stay with the line.' })
  releaseRosterLine(
    @Ctx() context: Context,
    @Target() args: GroupArgs,
    @LineNumber() line: number,
    @Optional('playerId', () => ID, "By default the caller. An organiser may take back anyone's.")
    playerId?: string | null,
  ) {
    return afterCommand(context, args, ({ releaseLine }, command) =>
      releaseLine(command, line, playerId ?? command.caller.id),
    );
  }

  @Mutation(() => GroupType, { description: 'An organiser answers a doubt: this line is someone new.' })
  keepRosterLineApart(@Ctx() context: Context, @Target() args: GroupArgs, @LineNumber() line: number) {
    return afterCommand(context, args, ({ keepLineApart }, command) => keepLineApart(command, line));
  }

  @Mutation(() => GroupType, {
    description: 'An organiser says that two lines are one person. Both spellings lead to that person from then on.',
  })
  mergeRosterLines(
    @Ctx() context: Context,
    @Target() args: GroupArgs,
    @LineNumber() line: number,
    @Given('into', () => Int, 'The line whose name is kept.') into: number,
  ) {
    return afterCommand(context, args, ({ mergeLines }, command) => mergeLines(command, line, into));
  }

  @Mutation(() => GroupType, { description: 'An organiser gives some of what a line has played to someone else.' })
  splitRosterLine(
    @Ctx() context: Context,
    @Target() args: GroupArgs,
    @LineNumber() line: number,
    @Given('activities', () => [ActivityInput], 'From 1 to 200.') activities: Activity[],
    @Optional('name', () => String, 'For a new line.') name?: string | null,
    @Optional('into', () => Int, 'Instead of `name`, a line that exists.') into?: number | null,
  ) {
    return afterCommand(context, args, ({ splitLine }, command) => {
      const to = name ?? into ?? null;
      if (to === null || (name != null && into != null)) throw badInput('name', 'Send either `name` or `into`.');
      return splitLine(
        command,
        line,
        activities.map(({ kind, id }) => ({ kind, id })),
        to,
      );
    });
  }

  @Mutation(() => GroupType, { description: 'An organiser takes back a merge or a split. It stays in the history.' })
  undoRosterChange(
    @Ctx() context: Context,
    @Target() args: GroupArgs,
    @Given('change', () => Int, 'Its number in `rosterChanges`.') change: number,
  ) {
    return afterCommand(context, args, ({ undoChange }, command) => undoChange(command, change));
  }
}
