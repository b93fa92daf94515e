import type { GroupView } from '@papayoo/groups';
import { badInput } from '@papayoo/guard';
import { Ctx, ID, Mutation, ObjectType, Query, Resolver } from 'type-graphql';
import { CommandId } from '../arguments';
import { activePlayer, type Context, signedIn } from '../context';
import { Always, Given, Maybe } from '../describe';
import { PageInfoType } from '../games/listing';
import { afterCommand, type GroupArgs, type GroupPageArgs, Paged, pagingOf, Target } from './arguments';
import { GroupType } from './group';
import { pageOf } from './parts';

@ObjectType('GroupPage', { description: 'Some groups.' })
class GroupPageType {
  @Always(() => [GroupType], 'In the order of their ids. Damaged ones are left out.') nodes!: readonly GroupView[];
  @Always(() => PageInfoType, 'How to go on.') pageInfo!: PageInfoType;
}

@ObjectType('GroupLink', { description: 'Where the link of a group leads.' })
class GroupLinkType {
  @Always(() => String, "The group's name.") name!: string;
  @Maybe(() => GroupType, 'Null until the caller has joined.') group!: GroupView | null;
}

const Name = () => Given('name', () => String, 'Up to 80 characters.');
const Code = () => Given('inviteCode', () => String, 'From one of its members.');
const Member = () => Given('playerId', () => ID, "The member's id.");

@Resolver()
export class MembershipResolver {
  @Query(() => GroupType, { nullable: true, complexity: 100, description: 'Null for anyone but its members.' })
  group(@Ctx() { services, caller }: Context, @Given('id', () => ID, "The group's id.") id: string) {
    return services.groups.find(id, caller);
  }

  @Query(() => GroupPageType, { complexity: 2000, description: 'The groups that the caller is in.' })
  async myGroups(@Ctx() context: Context, @Paged() page: GroupPageArgs): Promise<GroupPageType> {
    return pageOf(await context.services.groups.mine(signedIn(context), pagingOf(page)));
  }

  @Query(() => GroupLinkType, { nullable: true, complexity: 100, description: 'Null if the link has been renewed.' })
  async groupByLink(@Ctx() { services, caller }: Context, @Code() code: string): Promise<GroupLinkType | null> {
    const found = await services.groups.groupWith(code);
    return found && { name: found.name, group: await services.groups.find(found.id, caller) };
  }

  @Mutation(() => GroupType, { description: 'Creates a group, of which the caller is a member and the organiser.' })
  async createGroup(@Ctx() context: Context, @Name() name: string, @CommandId() commandId?: string | null) {
    const [{ groups }, caller] = [context.services, activePlayer(context)];
    return groups.read(await groups.create(caller, name, commandId ?? null), caller);
  }

  @Mutation(() => GroupType, {
    description: 'Makes the caller a member. They take the free line that is surely theirs, or else a new one.',
  })
  async joinGroup(@Ctx() context: Context, @Code() code: string, @CommandId() commandId?: string | null) {
    const [{ groups }, caller] = [context.services, activePlayer(context)];
    return groups.read(await groups.join(caller, code, commandId ?? null), caller);
  }

  @Mutation(() => Boolean, {
    description: 'Their line and its results stay. The only organiser must first hand over, unless they are alone.',
  })
  async leaveGroup(@Ctx() context: Context, @Target() { groupId, commandId }: GroupArgs): Promise<boolean> {
    const caller = signedIn(context);
    await context.services.groups.removeMember({ caller, groupId, commandId: commandId ?? null }, caller.id);
    return true;
  }

  @Mutation(() => GroupType, { description: 'For an organiser.' })
  renameGroup(@Ctx() context: Context, @Target() args: GroupArgs, @Name() name: string) {
    return afterCommand(context, args, ({ rename }, command) => rename(command, name));
  }

  @Mutation(() => GroupType, { description: 'For an organiser. The old link stops working, and every member stays.' })
  renewGroupLink(@Ctx() context: Context, @Target() args: GroupArgs) {
    return afterCommand(context, args, ({ renewLink }, command) => renewLink(command));
  }

  @Mutation(() => GroupType, {
    description: 'An organiser removes someone else, and the link is renewed. Their line and its results stay.',
  })
  removeGroupMember(@Ctx() context: Context, @Target() args: GroupArgs, @Member() playerId: string) {
    return afterCommand(context, args, ({ removeMember }, command) => {
      if (playerId === command.caller.id) throw badInput('playerId', 'To remove yourself, send leaveGroup.');
      return removeMember(command, playerId);
    });
  }

  @Mutation(() => GroupType, {
    description: 'An organiser makes a member an organiser, steps down, or demotes one who came after them.',
  })
  setGroupOrganiser(
    @Ctx() context: Context,
    @Target() args: GroupArgs,
    @Member() playerId: string,
    @Given('organises', () => Boolean, 'If false, they stay a member.') organises: boolean,
  ) {
    return afterCommand(context, args, ({ setOrganiser }, command) => setOrganiser(command, playerId, organises));
  }
}
