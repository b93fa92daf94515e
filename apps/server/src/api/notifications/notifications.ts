import { type Choices, LOOK_SECONDS } from '@papayoo/notifications';
import { Ctx, ID, Mutation, Query, Resolver } from 'type-graphql';
import { accountOwner } from '../accounts/owner';
import { Unannounced } from '../answers/commands';
import { type Context, signedIn } from '../context';
import { Given } from '../describe';
import { ChoicesInput, PushSubscriptionInput, SettingsType } from './types';

function changesIn({ muted, ...rest }: ChoicesInput): Partial<Choices> {
  const changes = { ...rest, muted: muted === null ? [] : muted };
  return Object.fromEntries(Object.entries(changes).filter(([, value]) => value !== undefined));
}

@Resolver()
export class NotificationResolver {
  @Query(() => SettingsType, { description: 'How the caller is notified.' })
  async myNotifications(@Ctx() context: Context): Promise<SettingsType> {
    const caller = signedIn(context);
    const { publicKey, devicesOf, choicesOf } = context.services.notifications;
    return { publicKey: await publicKey(), devices: await devicesOf(caller), ...(await choicesOf(caller.id)) };
  }

  @Mutation(() => Boolean, {
    description: [
      "The endpoint's host must be a known push service, or be listed in PAPAYOO_PUSH_HOSTS.",
      "The caller's news is sent there until this session ends. Adding it again changes its keys and language. Always true.",
    ].join('\n'),
  })
  async addPushSubscription(
    @Ctx() context: Context,
    @Given('input', () => PushSubscriptionInput, 'What the browser gave.') input: PushSubscriptionInput,
  ): Promise<boolean> {
    await context.services.notifications.addDevice(await accountOwner(context), input);
    return true;
  }

  @Mutation(() => Boolean, {
    description: "Stops sending to one of the caller's devices, if it is there. Always true.",
  })
  async removePushSubscription(
    @Ctx() context: Context,
    @Given('id', () => ID, "The device's id.") id: string,
  ): Promise<boolean> {
    await context.services.notifications.removeDevice((await accountOwner(context)).id, id);
    return true;
  }

  @Mutation(() => Boolean, { description: 'Chooses the kinds of notification, and quiet hours. Always true.' })
  async setNotificationChoices(
    @Ctx() context: Context,
    @Given('input', () => ChoicesInput, 'What to change.') input: ChoicesInput,
  ): Promise<boolean> {
    await context.services.notifications.choose((await accountOwner(context)).id, changesIn(input));
    return true;
  }

  @Unannounced()
  @Mutation(() => Boolean, {
    description: [
      `Says that a person is looking at a page, so that nothing is sent about it for ${LOOK_SECONDS} s.`,
      'False if the caller has no device, and so need not say it again.',
    ].join('\n'),
  })
  lookAtPage(
    @Ctx() context: Context,
    @Given('path', () => String, 'Its path, such as /games/ID/.') path: string,
    @Given('looking', () => Boolean, 'False once they have left it.', { defaultValue: true }) looking: boolean,
  ): Promise<boolean> {
    return context.services.notifications.look(signedIn(context), path, looking);
  }
}
