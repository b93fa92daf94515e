import type { Command, Groups, GroupView } from '@papayoo/groups';
import { Args, ArgsType, ID, Int } from 'type-graphql';
import { COMMAND_ID } from '../arguments';
import { activePlayer, type Context } from '../context';
import { Always, Given, Maybe } from '../describe';

@ArgsType()
export class GroupArgs {
  @Always(() => ID, "The group's id.") groupId!: string;
  @Maybe(() => ID, COMMAND_ID) commandId?: string | null;
}

@ArgsType()
export class GroupPageArgs {
  @Always(() => Int, 'How many at most, up to 100.', { defaultValue: 20 }) first!: number;
  @Maybe(() => String, 'The `endCursor` of the page before.') after?: string | null;
}

export const Target = () => Args(() => GroupArgs);
export const Paged = () => Args(() => GroupPageArgs);
export const LineNumber = () => Given('line', () => Int, 'The number of a line of the roster.');

export const pagingOf = ({ first, after }: GroupPageArgs) => ({ first, after: after ?? null });

/** Runs a command, and returns the group as it then stands. */
export async function afterCommand(
  context: Context,
  { groupId, commandId }: GroupArgs,
  run: (groups: Groups, command: Command) => Promise<unknown>,
): Promise<GroupView> {
  const { groups } = context.services;
  const caller = activePlayer(context);
  await run(groups, { caller, groupId, commandId: commandId ?? null });
  return groups.read(groupId, caller);
}
