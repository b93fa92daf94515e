import { isSuspended, type Player, type PlayerFile, type PlayerFilter, type Role } from '@papayoo/accounts';
import type { Visibility } from '@papayoo/engine';
import type { Status, Summary } from '@papayoo/games';
import type { ExplainedSuspension } from '@papayoo/moderation';
import { TABLE_CHANGED } from '@papayoo/table-life';
import { Ctx, ID, InputType, Int, ObjectType, Root } from 'type-graphql';
import { PlayerType } from '../accounts/types';
import { COMMAND_RAN } from '../answers/commands';
import { DependsOnAny } from '../answers/dependencies';
import { type Context, signedIn } from '../context';
import { Always, Maybe } from '../describe';
import { RoleEnum, VisibilityEnum } from '../enums';
import { StatusEnum } from '../games/game';
import { PageInfoType } from '../games/listing';
import { BelongingType } from '../games/options';
import { DateTimeScalar } from '../scalars';

@ObjectType('Suspension', { description: 'A suspension in force. Several run side by side, and the longest decides.' })
export class SuspensionType {
  @Always(() => DateTimeScalar, 'When it began.') at!: Date;
  @Maybe(() => ID, "The game whose case it was ruled in. Null for an admin's own.") gameId!: string | null;
  @Maybe(() => String, 'As stated. Null once its author is erased, and for an admin who is a party to that game.')
  reason!: string | null;

  @Always(() => DateTimeScalar, 'When it ends.', { name: 'until' })
  end(@Root() { until }: ExplainedSuspension): Date {
    return new Date(until);
  }
}

@ObjectType('OpenTable', {
  description: 'What an admin needs to pick a table to cancel. It tells nothing of the play.',
})
class OpenTableType {
  @Always(() => ID, "The game's id.") id!: string;
  @Always(() => StatusEnum, 'OPEN or RUNNING.') status!: Status;
  @Always(() => VisibilityEnum, 'Who can watch it.') visibility!: Visibility;
  @Always(() => Int, 'The size of the table.') seatCount!: number;
  @Always(() => DateTimeScalar, 'When it was made.') createdAt!: Date;
  @Always(() => Int, 'The round being played. 0 before the start.') round!: number;
  @Always(() => Int, 'How many rounds it has.') rounds!: number;
  @Always(() => Boolean, 'Whether it counts for ratings.') rated!: boolean;
  @Maybe(() => BelongingType, 'What arranged it. Null if a player did.') belongsTo!: BelongingType | null;

  @Always(() => [PlayerType], 'Who sits there, bots too, in seat order.', { complexity: 20 })
  players(@Root() { standings }: Summary, @Ctx() { services }: Context) {
    return standings.map(({ playerId }) => services.accounts.player(playerId));
  }
}

@ObjectType('OpenTablePage', { description: 'Some unfinished games of a list.' })
@DependsOnAny(TABLE_CHANGED)
export class OpenTablePageType {
  @Always(() => [OpenTableType], 'Newest first.') nodes!: Summary[];
  @Always(() => PageInfoType, 'How to go on.') pageInfo!: PageInfoType;
}

@ObjectType('PlayerFile', { description: 'An account, as an admin sees it.' })
export class PlayerFileType {
  @Always(() => DateTimeScalar, 'When they signed up.') createdAt!: Date;

  @Always(() => PlayerType, 'The public part.')
  player(@Root() row: PlayerFile): Player {
    return row;
  }

  @Maybe(() => DateTimeScalar, 'Null unless the account is suspended now.')
  suspendedUntil(@Root() row: PlayerFile, @Ctx() context: Context): Date | null {
    return isSuspended(row, context.services.now()) ? row.suspendedUntil : null;
  }

  @Always(() => [SuspensionType], 'Those in force, oldest first.', { complexity: 200 })
  async suspensions(@Root() row: PlayerFile, @Ctx() context: Context): Promise<ExplainedSuspension[]> {
    return isSuspended(row, context.services.now())
      ? context.services.moderation.playerFiles.suspensions(row.id, signedIn(context))
      : [];
  }

  @Always(() => [OpenTableType], 'The unfinished games that they sit in, newest first.', { complexity: 200 })
  openTables(@Root() { id }: PlayerFile, @Ctx() { services }: Context): Promise<Summary[]> {
    return services.moderation.playerFiles.openTables(id);
  }
}

@ObjectType('PlayerFilePage', { description: 'Some accounts of a list.' })
@DependsOnAny(COMMAND_RAN)
export class PlayerFilePageType {
  @Always(() => [PlayerFileType], 'Newest first.') nodes!: PlayerFile[];
  @Always(() => PageInfoType, 'How to go on.') pageInfo!: PageInfoType;
}

@InputType('PlayerFilter', { description: 'An account is listed if it meets every condition given.' })
export class PlayerFilterInput implements PlayerFilter {
  @Maybe(() => String, 'Part of a name or a handle, in any letter case, or a whole id.') search?: string | null;
  @Maybe(() => [RoleEnum], 'Any of these.') roles?: Role[] | null;
  @Maybe(() => Boolean, 'Only those suspended now, or none of them.') suspended?: boolean | null;
}
