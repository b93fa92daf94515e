import type { Player, Session } from '@papayoo/accounts';
import { Ctx, Mutation, Query, Resolver } from 'type-graphql';
import { ReadEvery } from '../answers/dependencies';
import { type Context, signedIn } from '../context';
import { Given, Optional } from '../describe';
import { fixedSession, SecretCommandId } from './fixed-token';
import { accountOwner } from './owner';
import { LinkType, newLinkNode, NewLinkType, PlayerType, ServiceType, SessionType } from './types';
import { ForVisitors } from './visitor-guard';

@Resolver()
export class SessionResolver {
  @ForVisitors()
  @Query(() => ServiceType, { description: 'Facts about this server.' })
  async service(@Ctx() { services: { accounts, games, settings, now, wentBackAt } }: Context): Promise<ServiceType> {
    const admission = await accounts.admission.current();
    const [invitationOnly, membersOnly] = [admission !== 'ANYONE', admission === 'MEMBERS_ONLY'];
    return {
      now: new Date(now()),
      invitationOnly,
      membersOnly,
      publicUrl: settings.publicUrl,
      wentBackAt: wentBackAt(),
      severalServers: games.hasOtherServers(),
    };
  }

  @ForVisitors()
  @Query(() => PlayerType, { nullable: true, description: 'The caller. Null for an anonymous spectator.' })
  me(@Ctx() { caller }: Context): Player | null {
    return caller;
  }

  @ForVisitors()
  @Mutation(() => SessionType, { description: 'Makes a new player, who can register later and keep their history.' })
  signInAsGuest(
    @Ctx() context: Context,
    @Given('name', () => String, 'What other players see.') name: string,
    @Optional('invitation', () => String, "An invitation's code, where sign-up needs one.") invitation?: string | null,
    @SecretCommandId() commandId?: string | null,
  ): Promise<Session> {
    const { accounts } = context.services;
    const fixed = fixedSession(context, commandId, [name, invitation]);
    return accounts.openOnce(fixed, () => accounts.signInAsGuest(name, invitation ?? null, context.sender, fixed));
  }

  @ForVisitors()
  @Mutation(() => SessionType, {
    description: "Opens a session. A suspended player's can read, appeal and look after the account, and cannot play.",
  })
  signIn(
    @Ctx() { services, sender }: Context,
    @Given('handle', () => String, 'In any letter case, with or without @.') handle: string,
    @Given('password', () => String, "The account's password.") password: string,
  ): Promise<Session> {
    return services.accounts.signIn(handle, password, sender);
  }

  @ForVisitors()
  @Mutation(() => SessionType, { description: 'Opens a session with a recovery code, or spends a personal link.' })
  async signInWithCode(
    @Ctx() context: Context,
    @Given('code', () => String, 'The code in any case and spacing, or the whole link.') code: string,
    @SecretCommandId() commandId?: string | null,
  ): Promise<Session> {
    const { accounts, rates } = context.services;
    await rates.take('signIns', context.sender);
    const fixed = fixedSession(context, commandId, [code]);
    return accounts.openOnce(fixed, () => accounts.signInWithCode(code, fixed));
  }

  @Mutation(() => String, {
    description:
      'For a guest: a code for `signInWithCode`, shown only here. It works until it is replaced or a password changes.',
  })
  async createRecoveryCode(@Ctx() context: Context): Promise<string> {
    return context.services.accounts.newRecoveryCode(await accountOwner(context));
  }

  @Mutation(() => Boolean, { description: "Revokes the caller's token, and closes its sockets. Always true." })
  async signOut(@Ctx() context: Context): Promise<boolean> {
    await context.services.accounts.signOut(signedIn(context));
    return true;
  }

  @Mutation(() => Boolean, {
    description: 'Ends every session, this one too. API tokens and a guest’s recovery code stay. Always true.',
  })
  async signOutEverywhere(@Ctx() context: Context): Promise<boolean> {
    await context.services.accounts.signOutEverywhere(await accountOwner(context));
    return true;
  }

  @Mutation(() => NewLinkType, { description: 'A personal link that signs another browser in as the caller, once.' })
  async createTransferLink(@Ctx() context: Context): Promise<NewLinkType> {
    return newLinkNode(context, await context.services.accounts.transferLink(await accountOwner(context)));
  }

  @ForVisitors()
  @Query(() => LinkType, { nullable: true, description: 'What a one-time link would do. Null if used or expired.' })
  @ReadEvery(15_000)
  async link(
    @Ctx() { services: { accounts } }: Context,
    @Given('code', () => String, 'The part of the link after #.') code: string,
  ): Promise<LinkType | null> {
    const link = await accounts.findLink(code);
    return link && { ...link, player: link.playerId === null ? null : await accounts.player(link.playerId) };
  }

  @ForVisitors()
  @Mutation(() => SessionType, { description: 'Spends a one-time link, and signs in as the player that it leads to.' })
  async redeemLink(
    @Ctx() context: Context,
    @Given('code', () => String, 'The part of the link after #.') code: string,
    @Optional('name', () => String, 'For INVITATION, and for ADMIN when nobody is signed in.') name?: string | null,
    @Optional('password', () => String, 'The new password, for RESET.') password?: string | null,
    @SecretCommandId() commandId?: string | null,
  ): Promise<Session> {
    const { accounts, rates } = context.services;
    await rates.take('signIns', context.sender);
    const fixed = fixedSession(context, commandId, [code, name, password]);
    const input = { code, name: name ?? null, password: password ?? null, fixed };
    return accounts.openOnce(fixed, () => accounts.redeemLink(context.caller, input));
  }
}
