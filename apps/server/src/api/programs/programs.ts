import type { Caller, Player, Session } from '@papayoo/accounts';
import { Ctx, ID, Mutation, Query, Resolver } from 'type-graphql';
import { fixedToken } from '../accounts/fixed-token';
import { accountOwner } from '../accounts/owner';
import { PlayerType, SessionType } from '../accounts/types';
import { ReadEvery } from '../answers/dependencies';
import { AfterId, CommandId, First } from '../arguments';
import { activePlayer, type Context, signedIn } from '../context';
import { Given } from '../describe';

const ProgramId = () => Given('id', () => ID, "The program's id.");

function activeOwner(context: Context): Promise<Caller> {
  activePlayer(context);
  return accountOwner(context);
}

@Resolver()
export class ProgramResolver {
  @Query(() => [PlayerType], {
    complexity: 200,
    description: "The programs that have `myNews` open, the caller's own first. Seat one with `invitePlayer`.",
  })
  @ReadEvery(5000)
  programsOnline(
    @Ctx() { services, caller }: Context,
    @First(100) first: number,
    @AfterId('program') after?: string | null,
  ): Promise<Player[]> {
    return services.programs.online(caller?.id ?? null, { first, after });
  }

  @Query(() => [PlayerType], { description: 'The programs that the caller owns, oldest first.' })
  myPrograms(@Ctx() context: Context): Promise<Player[]> {
    return context.services.programs.ownedBy(signedIn(context).id);
  }

  @Mutation(() => SessionType, {
    description:
      "Makes a program account that the caller owns, with a token that can play. Where a handle is needed, as for rated games and the daily standings, its owner's stands for it.",
  })
  async createProgram(
    @Ctx() context: Context,
    @Given('name', () => String, 'Its name.') name: string,
    @CommandId() commandId?: string | null,
  ): Promise<Session> {
    const fixed = fixedToken(context, 'createProgram', commandId, name);
    return context.services.programs.create(await activeOwner(context), name, context.sender, fixed);
  }

  @Mutation(() => PlayerType, { description: "Makes the caller's own account a program, for good." })
  async declareProgram(
    @Ctx() context: Context,
    @Given(
      'ownerToken',
      () => String,
      "A session token of the person who answers for it, which shows that they agree. It isn't kept.",
    )
    ownerToken: string,
  ): Promise<Player> {
    return context.services.programs.declare(await activeOwner(context), ownerToken);
  }

  @Mutation(() => SessionType, { description: "For its owner: revokes a program's API tokens, and returns a new one." })
  async renewProgramToken(@Ctx() context: Context, @ProgramId() id: string): Promise<Session> {
    return context.services.programs.renewToken(await activeOwner(context), id);
  }

  @Mutation(() => Boolean, {
    description: "For its owner: erases a program's account, as `eraseAccount` does. Always true.",
  })
  async eraseProgram(@Ctx() context: Context, @ProgramId() id: string): Promise<boolean> {
    await context.services.programs.erase(await accountOwner(context), id);
    return true;
  }
}
