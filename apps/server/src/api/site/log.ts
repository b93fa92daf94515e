import { SITE_CHANGED, type AdminEntry, type Deed } from '@papayoo/site';
import type { Player } from '@papayoo/accounts';
import { Ctx, ID, ObjectType, Query, Resolver, Root } from 'type-graphql';
import { PlayerType } from '../accounts/types';
import { DependsOnAny } from '../answers/dependencies';
import { AfterId, First } from '../arguments';
import type { Context } from '../context';
import { Always, describeEnum, Optional } from '../describe';
import { DateTimeScalar } from '../scalars';
import { siteAdmin } from './admin';

const DeedEnum = describeEnum<Deed>('SiteDeed', 'What an admin did to the site.', {
  TEXTS_CHANGED: 'Changed the fields of `site` that the subject lists.',
  ADMISSION_SET: 'Set the admission to the subject.',
  LINK_MADE: 'Made the sign-up link with this id.',
  LINK_WITHDRAWN: 'Withdrew the sign-up link with this id.',
  BACKUP_DOWNLOADED: 'Was given the backup with this name to download.',
  KEY_DOWNLOADED: 'Downloaded the signing key with this id.',
  KEY_SAVED: 'Said that the signing key with this id has been copied.',
  DATA_EXPORTED: 'Exported the data of the player with this id.',
  ACCOUNT_ERASED: 'Erased the account with this id.',
  GUEST_RETENTION_SET: 'Set the days after which an absent guest is erased to the subject, which is 0 for never.',
  WEBHOOK_ADDED: 'Made the webhook with this id.',
  WEBHOOK_CHANGED: 'Changed, paused or resumed the webhook with this id, or renewed its secret.',
  WEBHOOK_REMOVED: 'Removed the webhook with this id.',
});

@DependsOnAny(SITE_CHANGED)
@ObjectType('SiteLogEntry', { description: 'A line of a log that nobody can change or erase.' })
class EntryType {
  @Always(() => ID, 'Send it as `after` for older ones.') id!: string;
  @Always(() => DeedEnum, 'What was done.') deed!: Deed;
  @Always(() => String, 'What it was done to.') subject!: string;
  @Always(() => DateTimeScalar, 'When.') at!: Date;

  @Always(() => PlayerType, 'Who did it.')
  admin(@Root() { adminId }: AdminEntry, @Ctx() { services }: Context): Player | Promise<Player> {
    return services.accounts.player(adminId);
  }
}

@Resolver()
export class SiteLogResolver {
  @Query(() => [EntryType], {
    description: 'For an admin. What admins did to the site, newest first.',
  })
  siteLog(
    @Ctx() context: Context,
    @First(100) first: number,
    @AfterId() after?: string | null,
    @Optional('deeds', () => [DeedEnum], 'Only these.') deeds?: Deed[] | null,
  ): Promise<AdminEntry[]> {
    siteAdmin(context);
    return context.services.site.log.latest(deeds ?? null, { first, after });
  }
}
