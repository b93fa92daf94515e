import type { TournamentView } from '@papayoo/tournaments';
import { Ctx, ID, Int, Mutation, Resolver } from 'type-graphql';
import type { Context } from '../context';
import { Given, Optional } from '../describe';
import * as evening from '../tournaments/arguments';
import { TournamentType } from '../tournaments/types';
import { afterCommand, type GroupArgs, Target } from './arguments';
import { GroupType } from './group';

const SheetId = () => Given('sheetId', () => ID, "A shared score sheet's id.");

@Resolver()
export class ActivityResolver {
  @Mutation(() => GroupType, {
    description:
      'A member puts a sheet in the group. Every member can then write on it, and it counts once it is over.',
  })
  addGroupSheet(
    @Ctx() context: Context,
    @Target() args: GroupArgs,
    @SheetId() sheetId: string,
    @Optional('lines', () => [Int], "One for each of the sheet's names. Left out, the names are sought on the roster.")
    lines?: number[] | null,
  ) {
    return afterCommand(context, args, ({ addSheet }, command) => addSheet(command, sheetId, lines ?? null));
  }

  @Mutation(() => GroupType, { description: 'An organiser takes a sheet out of the group. The sheet itself stays.' })
  removeGroupSheet(@Ctx() context: Context, @Target() args: GroupArgs, @SheetId() sheetId: string) {
    return afterCommand(context, args, ({ removeSheet }, command) => removeSheet(command, sheetId));
  }

  @Mutation(() => GroupType, { description: 'A member shows a challenge to the group, for as long as it is open.' })
  addGroupChallenge(
    @Ctx() context: Context,
    @Target() args: GroupArgs,
    @Given('challengeId', () => ID, 'From `createChallenge`.') challengeId: string,
  ) {
    return afterCommand(context, args, ({ addChallenge }, command) => addChallenge(command, challengeId));
  }

  @Mutation(() => TournamentType, {
    description:
      "Enters people of the roster in one of the group's evenings in person. Those who are in it are left out.",
  })
  enterRosterLines(
    @Ctx() context: Context,
    @evening.Target() args: evening.CommandArgs,
    @Given('lines', () => [Int], 'Their numbers on the roster.') lines: number[],
  ): Promise<TournamentView> {
    return evening.afterCommand(context, args, (_, { caller, tournamentId, commandId }) =>
      context.services.groups.enterLines(caller, tournamentId, lines, commandId),
    );
  }
}
