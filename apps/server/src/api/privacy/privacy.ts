import { SITE_CHANGED } from '@papayoo/site';
import { BACKUP_DAYS, type HoldingWords } from '@papayoo/store';
import { Ctx, ID, Int, Mutation, ObjectType, Query, Resolver } from 'type-graphql';
import { accountOwner } from '../accounts/owner';
import { ForStaff } from '../accounts/scope-guard';
import { ForVisitors } from '../accounts/visitor-guard';
import { DependsOnAny, ReadOnce } from '../answers/dependencies';
import type { Context } from '../context';
import { Always, describeEnum, Given, Maybe, Optional } from '../describe';
import { adminInPerson } from '../site/admin';

const LanguageEnum = describeEnum('PrivacyLanguage', 'A language of the privacy page.', {
  EN: 'English.',
  FR: 'French.',
});

/** An export can be many megabytes, so a request has room for one. */
const EXPORT_COST = 400_000;

@ObjectType('Holding', { description: 'One kind of thing that the site holds about people, in plain words.' })
class HoldingType implements HoldingWords {
  @Always(() => String, 'A heading.') title!: string;
  @Always(() => String, 'What is stored.') what!: string;
  @Always(() => String, 'Who is shown it. Whoever runs the server can read all that it stores.') seenBy!: string;
  @Always(() => String, 'For how long.') kept!: string;
}

@DependsOnAny(SITE_CHANGED)
@ObjectType('Privacy', { description: "What this site stores about people. It comes from the tables' declarations." })
class PrivacyType {
  @Always(() => [HoldingType], 'All of it.') holdings!: HoldingWords[];
  @Maybe(() => Int, 'A guest who stays away for this many days is erased. Null if none is.') guestDays!: number | null;
  @Always(() => Int, "Erased data stays in the server's own backups for about this many days at most.")
  backupDays!: number;
}

const PlayerId = () => Given('playerId', () => ID, 'Who asked.');
const Password = () => Given('password', () => String, "The caller's own.");

@Resolver()
export class PrivacyResolver {
  @ForVisitors()
  @Query(() => PrivacyType, { description: 'What this site stores about people, who sees it and for how long.' })
  async privacy(
    @Ctx() { services }: Context,
    @Optional('language', () => LanguageEnum, 'English by default.') language?: 'EN' | 'FR' | null,
  ): Promise<PrivacyType> {
    const holdings = services.privacy.holdings.map((holding) => holding[language === 'FR' ? 'fr' : 'en']);
    return { holdings, guestDays: await services.privacy.guestDays(), backupDays: BACKUP_DAYS };
  }

  @ReadOnce()
  @Query(() => String, {
    complexity: EXPORT_COST,
    description:
      'For a session. All that is held about the caller, as JSON. `myRecords` gives the cards of their games.',
  })
  async myData(@Ctx() context: Context): Promise<string> {
    return context.services.privacy.exportOwn(await accountOwner(context));
  }

  @ForStaff()
  @Mutation(() => String, {
    complexity: EXPORT_COST,
    description:
      "For an admin's session. Somebody's `myData`, less what could show a card or a confidence, which `leftOut` lists. It is logged.",
  })
  async exportPlayerData(
    @Ctx() context: Context,
    @PlayerId() playerId: string,
    @Password() password: string,
  ): Promise<string> {
    return context.services.privacy.exportFor(await adminInPerson(context), playerId, password);
  }

  @ForStaff()
  @Mutation(() => Boolean, {
    description:
      "For an admin's session. Erases an account for good, as `eraseAccount` does. It is logged. Always true.",
  })
  async erasePlayer(
    @Ctx() context: Context,
    @PlayerId() playerId: string,
    @Password() password: string,
  ): Promise<boolean> {
    await context.services.privacy.eraseFor(await adminInPerson(context), playerId, password);
    return true;
  }

  @ForStaff()
  @Mutation(() => Boolean, {
    description: "For an admin's session. Has guests erased after a long absence, counted from now. Always true.",
  })
  async setGuestRetention(
    @Ctx() context: Context,
    @Optional('days', () => Int, 'From 90 to 3,650. Null for never, which is the default.') days?: number | null,
  ): Promise<boolean> {
    await context.services.privacy.setGuestDays(await adminInPerson(context), days ?? null);
    return true;
  }
}
