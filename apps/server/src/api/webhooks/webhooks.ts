import type { Row } from '@papayoo/store';
import type { Topic } from '@papayoo/webhooks';
import { Ctx, ID, Mutation, Query, Resolver } from 'type-graphql';
import { fixedToken } from '../accounts/fixed-token';
import { ForStaff } from '../accounts/scope-guard';
import { CommandId } from '../arguments';
import type { Context } from '../context';
import { Given, Optional } from '../describe';
import { actingAdmin, siteAdmin } from '../site/admin';
import { ChangesInput, DeliveryType, TopicEnum, WebhookType, WithSecretType } from './types';

const WebhookId = () => Given('id', () => ID, "The webhook's id.");

const withSecret = (webhook: Row.Webhook): WithSecretType => ({ webhook, secret: webhook.secret });

@Resolver()
export class WebhookResolver {
  @Query(() => [WebhookType], { description: 'For an admin. Every webhook, oldest first.' })
  async webhooks(@Ctx() context: Context): Promise<Row.Webhook[]> {
    siteAdmin(context);
    return context.services.webhooks.list();
  }

  @Query(() => WebhookType, { nullable: true, description: 'For an admin. Null if there is none with this id.' })
  webhook(@Ctx() context: Context, @WebhookId() id: string): Promise<Row.Webhook | null> {
    siteAdmin(context);
    return context.services.webhooks.find(id);
  }

  @ForStaff()
  @Mutation(() => WithSecretType, { description: 'For an admin. It sends only while its owner is an admin.' })
  async createWebhook(
    @Ctx() context: Context,
    @Given('url', () => String, 'HTTPS on the open internet, or on a host in PAPAYOO_WEBHOOK_HOSTS.') url: string,
    @Given('topics', () => [TopicEnum], 'At least one.') topics: Topic[],
    @CommandId() commandId?: string | null,
  ): Promise<WithSecretType> {
    const admin = await actingAdmin(context);
    const fixed = fixedToken(context, 'createWebhook', commandId, [url, topics]);
    return withSecret(await context.services.webhooks.create(admin, url, topics, fixed));
  }

  @ForStaff()
  @Mutation(() => WebhookType, { description: 'For an admin, who becomes its owner if anything changes.' })
  async changeWebhook(
    @Ctx() context: Context,
    @WebhookId() id: string,
    @Given('input', () => ChangesInput, 'What to change.') input: ChangesInput,
  ): Promise<Row.Webhook> {
    return context.services.webhooks.change(await actingAdmin(context), id, input);
  }

  @ForStaff()
  @Mutation(() => WithSecretType, {
    description: 'For an admin, who becomes its owner. For a day, messages are signed with the last secret too.',
  })
  async renewWebhookSecret(
    @Ctx() context: Context,
    @WebhookId() id: string,
    @CommandId() commandId?: string | null,
  ): Promise<WithSecretType> {
    const admin = await actingAdmin(context);
    const fixed = fixedToken(context, 'renewWebhookSecret', commandId, id);
    return withSecret(await context.services.webhooks.renewSecret(admin, id, fixed));
  }

  @ForStaff()
  @Mutation(() => Boolean, { description: 'For an admin. Its deliveries go with it, sent or not. Always true.' })
  async removeWebhook(@Ctx() context: Context, @WebhookId() id: string): Promise<boolean> {
    await context.services.webhooks.remove(await actingAdmin(context), id);
    return true;
  }

  @ForStaff()
  @Mutation(() => DeliveryType, { description: 'For an admin. Queues a message of the type `webhook.test`.' })
  async testWebhook(
    @Ctx() context: Context,
    @WebhookId() id: string,
    @CommandId() commandId?: string | null,
  ): Promise<Row.WebhookDelivery> {
    await actingAdmin(context);
    return context.services.webhooks.sendTest(id, fixedToken(context, 'testWebhook', commandId));
  }

  @ForStaff()
  @Mutation(() => Boolean, { description: 'For an admin. Sends again now, under the same ids. Always true.' })
  async resendWebhookDeliveries(
    @Ctx() context: Context,
    @WebhookId() id: string,
    @Optional('deliveryId', () => ID, 'This one, even if it was delivered. Without it, all that were not.')
    deliveryId?: string | null,
    @CommandId() commandId?: string | null,
  ): Promise<boolean> {
    await actingAdmin(context);
    const fixed = fixedToken(context, 'resendWebhookDeliveries', commandId, deliveryId);
    await context.services.webhooks.resend(id, deliveryId ?? null, fixed);
    return true;
  }
}
