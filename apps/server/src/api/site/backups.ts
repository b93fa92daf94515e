import { SITE_CHANGED } from '@papayoo/site';
import type { SavedBackup } from '@papayoo/store';
import { Ctx, Float, Mutation, ObjectType, Query, Resolver } from 'type-graphql';
import { downloadPath } from '../../transport/http/downloads';
import { ForStaff } from '../accounts/scope-guard';
import { DependsOnAny } from '../answers/dependencies';
import type { Context } from '../context';
import { Always, describeEnum, Given } from '../describe';
import { DateTimeScalar } from '../scalars';
import { actingAdmin, adminInPerson, siteAdmin } from './admin';

const KindEnum = describeEnum('BackupKind', 'Why a backup was taken.', {
  DAILY: "It is the day's.",
  MANUAL: 'An admin asked for it.',
  UPGRADE: 'The database was about to be migrated.',
});

@DependsOnAny(SITE_CHANGED)
@ObjectType('Backup', { description: 'A backup that has been read through and found whole.' })
class BackupType {
  @Always(() => String, "The file's name.") name!: string;
  @Always(() => KindEnum, 'Why it was taken.') kind!: string;
  @Always(() => DateTimeScalar, 'When it was taken.') takenAt!: Date;
  @Always(() => Float, "The file's size.") bytes!: number;
}

const backupNode = (backup: SavedBackup): BackupType => ({ ...backup, kind: backup.kind.toUpperCase() });

const Password = () => Given('password', () => String, "The caller's own.");

@Resolver()
export class BackupResolver {
  @Query(() => [BackupType], { description: "For an admin. The backups on this server's disk, newest first." })
  async backups(@Ctx() context: Context): Promise<BackupType[]> {
    siteAdmin(context);
    return (await context.services.site.backups()).map(backupNode);
  }

  @ForStaff()
  @Mutation(() => Boolean, {
    description: 'For an admin. Has a server take a backup now. See `siteStatus`. Always true.',
  })
  async startBackup(@Ctx() context: Context): Promise<boolean> {
    await actingAdmin(context);
    await context.services.site.backupTask.ask();
    return true;
  }

  @ForStaff()
  @Mutation(() => String, {
    description: "For an admin's session. A path from which to GET the backup, once and within a minute. It is logged.",
  })
  async downloadBackup(
    @Ctx() context: Context,
    @Given('name', () => String, 'From `backups`.') name: string,
    @Password() password: string,
  ): Promise<string> {
    return downloadPath(await context.services.site.downloadBackup(await adminInPerson(context), name, password));
  }

  @ForStaff()
  @Mutation(() => String, { description: "For an admin's session. The content of keys/signing.key. It is logged." })
  async downloadSigningKey(
    @Ctx() context: Context,
    @Given('code', () => String, 'From the admin link that this server printed as it started, within the last day.')
    code: string,
    @Password() password: string,
  ): Promise<string> {
    return context.services.site.downloadKey(await adminInPerson(context), code, password);
  }

  @ForStaff()
  @Mutation(() => Boolean, { description: 'For an admin who has copied the signing key by other means. Always true.' })
  async noteSigningKeySaved(@Ctx() context: Context): Promise<boolean> {
    await context.services.site.noteKeySaved(await actingAdmin(context));
    return true;
  }
}
