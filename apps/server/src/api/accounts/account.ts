import { isSuspended, type Player, type Scope } from '@papayoo/accounts';
import { Ctx, ID, Mutation, Query, Resolver } from 'type-graphql';
import { CommandId } from '../arguments';
import { activePlayer, type Context } from '../context';
import { Given, Optional } from '../describe';
import { DateTimeScalar } from '../scalars';
import { fixedToken } from './fixed-token';
import { accountOwner } from './owner';
import { AccountType, NewApiTokenType, PlayerType, ScopeEnum } from './types';
import { ForVisitors } from './visitor-guard';

@Resolver()
export class AccountResolver {
  @ForVisitors()
  @Query(() => AccountType, { nullable: true, description: "The caller's account. Null for an anonymous spectator." })
  async account(@Ctx() { services, caller }: Context): Promise<AccountType | null> {
    if (!caller) return null;
    const suspendedUntil = isSuspended(caller, services.now()) ? caller.suspendedUntil : null;
    const { accounts } = services;
    const [apiTokens, nameLockedUntil, hasRecoveryCode] = await Promise.all([
      accounts.apiTokens(caller),
      accounts.nameLockedUntil(caller.id),
      accounts.hasRecoveryCode(caller),
    ]);
    return { player: caller, suspendedUntil, nameLockedUntil, hasRecoveryCode, apiTokens };
  }

  @Mutation(() => PlayerType, { description: "Changes the caller's name, in past games too." })
  async rename(@Ctx() context: Context, @Given('name', () => String, 'The new name.') name: string): Promise<Player> {
    activePlayer(context);
    return context.services.accounts.rename(await accountOwner(context), name);
  }

  @Mutation(() => PlayerType, { description: 'Gives a guest a handle and a password. Their history stays theirs.' })
  async register(
    @Ctx() context: Context,
    @Given('handle', () => String, 'Letters and digits of any script, and _ . - after the first.') handle: string,
    @Given('password', () => String, 'At least 8 characters.') password: string,
  ): Promise<Player> {
    return context.services.accounts.register(await accountOwner(context), handle, password);
  }

  @Mutation(() => Boolean, { description: "Changes the password, and ends the account's other sessions. Always true." })
  async changePassword(
    @Ctx() context: Context,
    @Given('currentPassword', () => String, 'The password until now.') current: string,
    @Given('newPassword', () => String, 'At least 8 characters.') next: string,
  ): Promise<boolean> {
    await context.services.accounts.changePassword(await accountOwner(context), current, next);
    return true;
  }

  @Mutation(() => NewApiTokenType, { description: "Makes a token for one of the caller's own programs." })
  async createApiToken(
    @Ctx() context: Context,
    @Given('label', () => String, 'To tell it from the others.') label: string,
    @Optional('scopes', () => [ScopeEnum], 'By default all of them. READ is always added.') scopes?: Scope[] | null,
    @Optional('expiresAt', () => DateTimeScalar, 'By default it lasts until it is revoked.') expiresAt?: Date | null,
    @CommandId() commandId?: string | null,
  ): Promise<NewApiTokenType> {
    const [owner, terms] = [await accountOwner(context), { scopes, expiresAt }];
    const fixed = fixedToken(context, 'createApiToken', commandId, [label, terms]);
    const { token, row } = await context.services.accounts.createApiToken(owner, label, terms, fixed);
    return { token, apiToken: row };
  }

  @Mutation(() => Boolean, { description: 'Revokes an API token, and closes its sockets. Always true.' })
  async revokeApiToken(
    @Ctx() context: Context,
    @Given('id', () => ID, "The token's id.") id: string,
  ): Promise<boolean> {
    await context.services.accounts.revokeApiToken(await accountOwner(context), id);
    return true;
  }

  @Mutation(() => Boolean, {
    description:
      "Erases the caller's name, handle, tokens and words for good. Bots take their seats, and their games still verify. Always true.",
  })
  async eraseAccount(
    @Ctx() context: Context,
    @Optional('password', () => String, 'Needed if the account has one.') password?: string | null,
  ): Promise<boolean> {
    const { accounts } = context.services;
    const caller = await accountOwner(context);
    await accounts.confirmPassword(caller, password ?? null);
    await accounts.erase(caller);
    return true;
  }
}
