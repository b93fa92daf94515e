import { SITE_CHANGED, type Status, type TaskFailure, type TaskState, type Trouble } from '@papayoo/site';
import type { Damage, Exposure } from '@papayoo/store';
import { Ctx, Float, Int, Mutation, ObjectType, Query, Resolver } from 'type-graphql';
import { ForStaff } from '../accounts/scope-guard';
import { DependsOnAny } from '../answers/dependencies';
import type { Context } from '../context';
import { Always, describeEnum, Maybe } from '../describe';
import { DateTimeScalar } from '../scalars';
import { actingAdmin, siteAdmin } from './admin';

const TroubleEnum = describeEnum<Trouble>('SiteTrouble', 'Something that an admin should see to.', {
  NO_WRITES: 'The database takes no writes.',
  DISK_LOW: "The data folder's disk is nearly full.",
  DAMAGE: 'The stored history of a game or of something else is damaged.',
  AUDIT_FAULTS: 'The last audit found faults.',
  UNKNOWN_KEYS: 'Games were sealed with a key that this server does not know.',
  BACKUP_FAILED: 'The last backup failed.',
  BACKUP_OLD: 'The last backup is over two days old.',
  UNCHECKED_LINK: 'Nothing proves that the other host is the database.',
  RECENT_ERRORS: 'This server logged an error in the last day.',
});

const FailureEnum = describeEnum<TaskFailure>('SiteTaskFailure', 'Why a backup or an audit did not finish.', {
  NO_ROOM: 'The disk is too full.',
  OTHER: "The server's log has the cause.",
});

@ObjectType('SiteTask', { description: 'The backup or the audit, over all servers.' })
class TaskType implements TaskState {
  @Always(() => Boolean, 'An admin has asked for one, and it has not ended yet.') asked!: boolean;
  @Maybe(() => DateTimeScalar, 'When one last ran to its end.') doneAt!: Date | null;
  @Always(() => Int, 'What that audit found. Always 0 for a backup.') faults!: number;
  @Maybe(() => FailureEnum, 'Null unless the last try failed.') failure!: TaskFailure | null;
}

@ObjectType('UncheckedLink', { description: 'A link to a database on another host, whose identity is not checked.' })
class UncheckedLinkType implements Exposure {
  @Always(() => String, 'The other host.') host!: string;
  @Always(() => Boolean, 'Whether the link is at least encrypted.') encrypted!: boolean;
}

@ObjectType('DamagedStream', {
  description: 'A stored history that has lost an event, or holds one that cannot be read.',
})
class DamageType implements Damage {
  @Always(() => String, 'What it is the history of, such as "game" or "tournament".') kind!: string;
  @Always(() => String, 'Its id.') id!: string;
  @Always(() => String, 'What is wrong, in English.') fault!: string;
}

@ObjectType('LoggedError', { description: 'An error that this server has logged since it started.' })
class LoggedErrorType {
  @Always(() => String, 'As in the log, in English.') message!: string;
  @Always(() => Int, 'How many times.') count!: number;
  @Always(() => DateTimeScalar, 'The last time.') lastAt!: Date;
}

@DependsOnAny(SITE_CHANGED)
@ObjectType('SiteStatus', {
  description: 'How the site is doing. The disk and the errors are those of the server that answers.',
})
class StatusType implements Status {
  @Always(() => [TroubleEnum], 'Gravest first.') troubles!: readonly Trouble[];
  @Always(() => String, "Papayoo's release.") version!: string;
  @Always(() => Boolean, 'Whether the database is the embedded one, and not a PostgreSQL server.') embedded!: boolean;
  @Always(() => Boolean, 'Whether the database takes writes.') takesWrites!: boolean;
  @Maybe(() => UncheckedLinkType, 'Null if the database is on this machine, or proves who it is.')
  uncheckedLink!: Exposure | null;
  @Always(() => Float, "The room left on the data folder's disk.") freeBytes!: number;
  @Always(() => Boolean, 'Whether a backup is taken each day.') dailyBackups!: boolean;
  @Always(() => TaskType, 'The last backup.') backup!: TaskState;
  @Always(() => TaskType, 'The last audit, from here or from the command line.') audit!: TaskState;
  @Always(() => [DamageType], 'Those that have been found so far, up to 50.') damaged!: Damage[];
  @Always(() => [String], 'The ids of keys that sealed games, and that this server does not know.')
  unknownKeys!: string[];
  @Always(() => [LoggedErrorType], 'The last 20 different ones, newest first.')
  recentErrors!: readonly LoggedErrorType[];
}

@Resolver()
export class StatusResolver {
  @Query(() => StatusType, { description: 'For an admin. How the site is doing.' })
  siteStatus(@Ctx() context: Context): Promise<Status> {
    siteAdmin(context);
    return context.services.site.status();
  }

  @ForStaff()
  @Mutation(() => Boolean, {
    description: 'For an admin. Has a server run `papayoo audit`. See `siteStatus`. Always true.',
  })
  async startAudit(@Ctx() context: Context): Promise<boolean> {
    await actingAdmin(context);
    await context.services.site.auditTask.ask();
    return true;
  }
}
