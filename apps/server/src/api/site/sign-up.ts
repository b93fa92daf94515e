import { SITE_CHANGED } from '@papayoo/site';
import { type Admission, ADMISSION_CHANGED, PLAYER_CHANGED } from '@papayoo/accounts';
import { LIMITS } from '@papayoo/guard';
import { Ctx, ID, Int, Mutation, ObjectType, Query, Resolver } from 'type-graphql';
import { fixedToken } from '../accounts/fixed-token';
import { ForStaff } from '../accounts/scope-guard';
import { newLinkNode, NewLinkType } from '../accounts/types';
import { DependsOnAny } from '../answers/dependencies';
import { CommandId } from '../arguments';
import type { Context } from '../context';
import { Always, describeEnum, Given, Maybe } from '../describe';
import { DateTimeScalar } from '../scalars';
import { actingAdmin, siteAdmin } from './admin';

const AdmissionEnum = describeEnum<Admission>('Admission', 'Who may sign up, and what visitors see.', {
  ANYONE: 'Anyone may sign up and watch.',
  VISITORS_WATCH: 'Signing up needs an invitation. Visitors still see players and public games.',
  MEMBERS_ONLY: 'Signing up needs an invitation, and visitors see no player and no game.',
});

@ObjectType('SignUpLink', { description: 'An invitation link that still signs someone up. Its code is not kept.' })
class SignUpLinkType {
  @Always(() => ID, 'For withdrawing it.') id!: string;
  @Always(() => Int, 'How many people it signs up in all.') places!: number;
  @Always(() => Int, 'How many have used it.') placesTaken!: number;
  @Always(() => DateTimeScalar, 'When it was made.') createdAt!: Date;
  @Maybe(() => DateTimeScalar, 'When it stops working.') expiresAt!: Date | null;
}

@DependsOnAny(SITE_CHANGED, ADMISSION_CHANGED, PLAYER_CHANGED)
@ObjectType('SignUp', { description: 'How people get in.' })
class SignUpType {
  @Always(() => AdmissionEnum, 'What holds now.') admission!: Admission;
  @Always(() => Boolean, "False when the server's settings rule out ANYONE.") canAdmitAnyone!: boolean;
  @Always(() => [SignUpLinkType], 'Newest first.') links!: SignUpLinkType[];
}

@Resolver()
export class SignUpResolver {
  @Query(() => SignUpType, { description: 'For an admin. Who may come in, and the links that are out.' })
  async signUp(@Ctx() context: Context): Promise<SignUpType> {
    siteAdmin(context);
    const { site, accounts } = context.services;
    const { read, isByInvitationForGood } = accounts.admission;
    return { admission: await read(), canAdmitAnyone: !isByInvitationForGood, links: await site.signUpLinks() };
  }

  @ForStaff()
  @Mutation(() => Boolean, { description: 'For an admin. Everyone who has an account stays a member. Always true.' })
  async setAdmission(
    @Ctx() context: Context,
    @Given('admission', () => AdmissionEnum, 'What is to hold.') admission: Admission,
  ): Promise<boolean> {
    await context.services.site.setAdmission(await actingAdmin(context), admission);
    return true;
  }

  @ForStaff()
  @Mutation(() => NewLinkType, {
    description: 'For an admin. One link that signs up several people. It works only while its maker is an admin.',
  })
  async createSignUpLink(
    @Ctx() context: Context,
    @Given('people', () => Int, `From 1 to ${LIMITS.peopleByLink}.`) people: number,
    @Given('days', () => Int, `How long it lasts, from 1 to ${LIMITS.signUpLinkDays}.`) days: number,
    @CommandId() commandId?: string | null,
  ): Promise<NewLinkType> {
    const [admin, terms] = [await actingAdmin(context), { people, days }];
    const fixed = fixedToken(context, 'createSignUpLink', commandId, terms);
    return newLinkNode(context, await context.services.site.createSignUpLink(admin, terms, fixed));
  }

  @ForStaff()
  @Mutation(() => Boolean, { description: 'For an admin. Those who have signed up with it stay. Always true.' })
  async withdrawSignUpLink(
    @Ctx() context: Context,
    @Given('id', () => ID, "The link's id.") id: string,
  ): Promise<boolean> {
    await context.services.site.withdrawSignUpLink(await actingAdmin(context), id);
    return true;
  }
}
