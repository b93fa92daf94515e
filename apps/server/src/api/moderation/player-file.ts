import { isSuspended, type Player, playerFrom, type Role } from '@papayoo/accounts';
import type { Visibility } from '@papayoo/engine';
import type { Status, Summary } from '@papayoo/games';
import type { ExplainedSuspension, RollFilter } from '@papayoo/moderation';
import type { Row } from '@papayoo/store';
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
import { DateTimeScalar } from '../scalars';

@ObjectType('Suspension', { description: 'A suspension in force. Several run side by side, and the longest decides.' })
export class SuspensionType {
  @Always(() => DateTimeScalar, 'When it began.') at!: Date;
  @Maybe(() => ID, "The game whose case it was ruled in. Null for an admin's own.") gameId!: string | null;
  @Maybe(() => String, 'As stated. Null once its author is erased, and for an admin who sits in that game.') reason!:
    string | null;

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
  player(@Root() row: Row.Player): Player {
    return playerFrom(row);
  }

  @Maybe(() => DateTimeScalar, 'Null unless the account is suspended now.')
  suspendedUntil(@Root() row: Row.Player, @Ctx() context: Context): Date | null {
    return isSuspended(row, context.services.now()) ? row.suspendedUntil : null;
  }

  @Always(() => [SuspensionType], 'Those in force, oldest first.', { complexity: 200 })
  async suspensions(@Root() row: Row.Player, @Ctx() context: Context): Promise<ExplainedSuspension[]> {
    return isSuspended(row, context.services.now())
      ? context.services.moderation.roll.suspensions(row.id, signedIn(context))
      : [];
  }

  @Always(() => [OpenTableType], 'The unfinished games that they sit in.', { complexity: 200 })
  openTables(@Root() { id }: Row.Player, @Ctx() { services }: Context): Promise<Summary[]> {
    return services.moderation.roll.openTables(id);
  }
}

@ObjectType('PlayerFilePage', { description: 'Some accounts of a list.' })
@DependsOnAny(COMMAND_RAN)
export class PlayerFilePageType {
  @Always(() => [PlayerFileType], 'Newest first.') nodes!: Row.Player[];
  @Always(() => PageInfoType, 'How to go on.') pageInfo!: PageInfoType;
}

@InputType('PlayerFilter', { description: 'An account is listed if it meets every condition given.' })
export class PlayerFilterInput implements RollFilter {
  @Maybe(() => String, 'Part of a name or a handle, in any letter case, or a whole id.') search?: string | null;
  @Maybe(() => [RoleEnum], 'Any of these.') roles?: Role[] | null;
  @Maybe(() => Boolean, 'Only those suspended now, or none of them.') suspended?: boolean | null;
}
