import {
  ADMISSION_CHANGED,
  type LinkKind,
  linkPath,
  type NewLink,
  type Player,
  PLAYER_CHANGED,
  type Role,
  type Scope,
  type Session,
} from '@papayoo/accounts';
import { WENT_BACK } from '@papayoo/store';
import type { BotLevel } from '@papayoo/engine';
import { Ctx, ID, Int, ObjectType, Root } from 'type-graphql';
import { DependsOn, DependsOnAny } from '../answers/dependencies';
import type { Context } from '../context';
import { Always, describeEnum, Maybe } from '../describe';
import { BotLevelEnum, LinkKindEnum, RoleEnum } from '../enums';
import { DateTimeScalar } from '../scalars';

/** Nothing here may depend on who is looking: one rendering of an event can serve many viewers. */
@ObjectType('Player', { description: 'A person or a bot.', simpleResolvers: true })
@DependsOn(PLAYER_CHANGED)
export class PlayerType implements Omit<Player, 'ownerId'> {
  @Always(() => ID, 'What the logs hold in place of a name.') id!: string;
  @Always(() => String, 'Free text, in any script. It is not unique.') name!: string;
  @Maybe(() => Int, 'From 2, if another account had a name that looks the same first. Show it as in "Marie #2".')
  namesake!: number | null;
  @Maybe(() => String, 'Equal for people whose names look alike. It is for comparing, and not for showing.')
  nameLook!: string | null;
  @Maybe(() => String, 'Unique. Null for a guest or a bot.') handle!: string | null;
  @Always(() => RoleEnum, 'What this player may do besides playing.') role!: Role;
  @Always(() => Boolean, "Whether this is one of the service's own bots.") isBot!: boolean;
  @Maybe(() => BotLevelEnum, 'Null for a person.') botLevel!: BotLevel | null;
  @Always(() => Boolean, 'The account was erased, and its name with it.') isErased!: boolean;
  @Always(() => Boolean, 'A name from an imported record, with no account behind it.') isImported!: boolean;
  @Always(() => Boolean, "An account that someone's own program plays. It is not one of the service's bots.")
  isProgram!: boolean;

  @Maybe(() => PlayerType, 'Who answers for a program. Null for anyone else.')
  owner(@Root() { ownerId }: Player, @Ctx() { services }: Context): Player | Promise<Player> | null {
    return ownerId === null ? null : services.accounts.player(ownerId);
  }
}

@ObjectType('Session', { description: 'A signed-in player.' })
export class SessionType implements Session {
  @Always(() => String, 'Send it as "Authorization: Bearer TOKEN". It is shown only here.') token!: string;
  @Always(() => PlayerType, 'Whose token it is.') player!: Player;
}

export const ScopeEnum = describeEnum<Scope>('TokenScope', 'What an API token may do.', {
  READ: 'Queries and subscriptions, as its owner: it sees their hands. Every token has it.',
  PLAY: 'The mutations of a player.',
  MODERATE: "Whatever its owner's role allows besides playing. Without it, the token's role is PLAYER.",
});

@ObjectType('ApiToken', {
  description: "A token for a player's own program. It plays as them, and cannot manage the account.",
})
export class ApiTokenType {
  @Always(() => ID, 'For revoking it.') id!: string;
  @Always(() => String, 'What its owner called it.') label!: string | null;
  @Always(() => DateTimeScalar, 'When it was made.') createdAt!: Date;
  @Always(() => [ScopeEnum], 'What it may do.') scopes!: string[];
  @Maybe(() => DateTimeScalar, 'When it stops working. Null: not until it is revoked.') expiresAt!: Date | null;
}

@ObjectType('NewApiToken', { description: 'An API token, as it is made.' })
export class NewApiTokenType {
  @Always(() => String, 'The bearer token. It is shown only here.') token!: string;
  @Always(() => ApiTokenType, 'How it appears in the account.') apiToken!: ApiTokenType;
}

@ObjectType('Account', { description: 'What only the caller may know of their account.' })
export class AccountType {
  @Always(() => PlayerType, 'The public part.') player!: Player;
  @Maybe(() => DateTimeScalar, 'Null unless the account is suspended now.') suspendedUntil!: Date | null;
  @Maybe(() => DateTimeScalar, 'Null unless the staff chose the name, and it cannot be changed yet.')
  nameLockedUntil!: Date | null;
  @Always(() => Boolean, 'Whether a recovery code is in force.') hasRecoveryCode!: boolean;
  @Always(() => [ApiTokenType], 'Oldest first.') apiTokens!: ApiTokenType[];
}

@ObjectType('Link', { description: 'A one-time link that has not been used.' })
export class LinkType {
  @Always(() => LinkKindEnum, 'What it does.') kind!: LinkKind;
  @Maybe(() => PlayerType, 'Whose account it opens, for TRANSFER and RESET.') player!: Player | null;
  @Always(() => DateTimeScalar, 'When it stops working.') expiresAt!: Date;
}

@ObjectType('NewLink', { description: 'A one-time link, as it is made. Its code is shown only here.' })
export class NewLinkType {
  @Always(() => String, 'For `redeemLink`.') code!: string;
  @Always(() => String, "The web app's page for it, from the root.") path!: string;
  @Always(() => String, "That page at the server's public address.") url!: string;
  @Always(() => DateTimeScalar, 'When it stops working.') expiresAt!: Date;
}

export function newLinkNode({ services }: Context, { code, expiresAt }: NewLink): NewLinkType {
  return { code, expiresAt, path: linkPath(code), url: services.urlOf(linkPath(code)) };
}

@DependsOnAny(ADMISSION_CHANGED, WENT_BACK)
@ObjectType('Service', { description: 'Facts about this server.' })
export class ServiceType {
  @Always(() => DateTimeScalar, "The server's time, against which deadlines run.") now!: Date;
  @Always(() => Boolean, 'Whether signing up needs an invitation.') invitationOnly!: boolean;
  @Always(() => Boolean, 'Whether reading anything, too, needs an account.') membersOnly!: boolean;
  @Maybe(() => String, 'The address to put in shared links, if the operator has set one.') publicUrl!: string | null;
  @Maybe(
    () => DateTimeScalar,
    'When this server found that the database had lost its last writes, if that was within the hour.',
  )
  wentBackAt!: Date | null;
  @Always(
    () => Boolean,
    'Whether other servers share the database. It then helps to add `?game=ID` to the URL of the API.',
  )
  severalServers!: boolean;
}
