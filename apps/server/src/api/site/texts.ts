import { SITE_CHANGED, type FirstRun, type Texts } from '@papayoo/site';
import { Ctx, InputType, Mutation, ObjectType, Query, Resolver } from 'type-graphql';
import { ForStaff } from '../accounts/scope-guard';
import { ForVisitors, isShutOut } from '../accounts/visitor-guard';
import { DependsOnAny } from '../answers/dependencies';
import type { Context } from '../context';
import { Always, Given, Maybe } from '../describe';
import { actingAdmin, siteAdmin } from './admin';

@DependsOnAny(SITE_CHANGED)
@ObjectType('Site', {
  description: 'What the admins have written about this site, as plain text. Null where they have not.',
})
@InputType('SiteInput', { description: 'A field that is left out stays as it is. Null or a blank clears it.' })
class SiteType implements Texts {
  @Maybe(() => String, "The club's or the family's name.") name!: string | null;
  @Maybe(() => String, 'Whom to ask for help, and how. Anyone can read it.') contact!: string | null;
  @Maybe(() => String, 'Shown above the pages. On a members-only site, only members get it.') announcement!:
    string | null;
  @Maybe(() => String, 'On a members-only site, only members get them.') houseRules!: string | null;
  @Maybe(() => String, 'For the legal notice: the person or the association that publishes the site.') publisher!:
    string | null;
  @Maybe(() => String, "For the legal notice: the publisher's address and telephone number.") publisherAddress!:
    string | null;
  @Maybe(() => String, "For the legal notice: the publisher's registration number.") registration!: string | null;
  @Maybe(() => String, 'For the legal notice: the person who answers for what is published.') director!: string | null;
  @Maybe(() => String, 'For the legal notice: the name, address and telephone number of whoever hosts the server.')
  hostedBy!: string | null;
}

@DependsOnAny(SITE_CHANGED)
@ObjectType('FirstRun', { description: 'What a new site needs, and whether it has been done.' })
class FirstRunType implements FirstRun {
  @Always(() => Boolean, 'The caller has a handle and a password.') accountSecured!: boolean;
  @Always(() => Boolean, 'The site has a name and a contact.') siteNamed!: boolean;
  @Always(() => Boolean, 'The legal notice names a publisher and a host.') legalNoticeWritten!: boolean;
  @Always(() => Boolean, 'An admin has a copy of the current signing key.') keySaved!: boolean;
  @Always(() => Boolean, 'An admin has made a sign-up link, or chosen to let anyone in.') membersInvited!: boolean;
}

@Resolver()
export class SiteResolver {
  @ForVisitors()
  @Query(() => SiteType, { description: "This site's name, contact, house rules, announcement and legal notice." })
  async site(@Ctx() context: Context): Promise<Texts> {
    const texts = await context.services.site.texts();
    return (await isShutOut(context)) ? { ...texts, announcement: null, houseRules: null } : texts;
  }

  @Query(() => FirstRunType, { description: 'For an admin. The steps of setting the site up.' })
  firstRun(@Ctx() context: Context): Promise<FirstRun> {
    return context.services.site.firstRun(siteAdmin(context));
  }

  @ForStaff()
  @Mutation(() => SiteType, { description: 'For an admin. Changes what the site says about itself.' })
  async changeSite(
    @Ctx() context: Context,
    @Given('input', () => SiteType, 'The fields to change.') input: SiteType,
  ): Promise<Texts> {
    return context.services.site.changeTexts(await actingAdmin(context), input);
  }
}
