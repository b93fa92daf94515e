import type { Player } from '@papayoo/accounts';
import type { Failure } from '@papayoo/delivery';
import type { Row } from '@papayoo/store';
import {
  answersOf,
  type DeliveryStatus,
  KEPT_DAYS,
  type Pause,
  type Topic,
  type WebhookChanges,
  WEBHOOKS_CHANGED,
} from '@papayoo/webhooks';
import { Ctx, ID, InputType, Int, ObjectType, Root } from 'type-graphql';
import { PlayerType } from '../accounts/types';
import { DependsOnAny } from '../answers/dependencies';
import { First } from '../arguments';
import type { Context } from '../context';
import { Always, describeEnum, Maybe, Optional } from '../describe';
import { pageInfo, PageInfoType } from '../games/listing';
import { DateTimeScalar } from '../scalars';

export const TopicEnum = describeEnum<Topic>('WebhookTopic', 'What a webhook is told of.', {
  GAMES:
    '`game.ended`, for each game that was dealt here to a player. One on shared deals is told once they are released.',
  RULINGS: '`ruling.made` and `ruling.reversed`.',
  EVENINGS: "`evening.ended`, when a tournament's last sitting ends.",
});

const PauseEnum = describeEnum<Pause>('WebhookPause', 'Why a webhook sends nothing. Its deliveries wait meanwhile.', {
  BY_ADMIN: 'An admin paused it.',
  GONE: 'Its address answered 410.',
  FAILING: 'Every attempt failed for three days.',
  OWNER_NOT_ADMIN: 'Its owner was no longer an admin in good standing. Renew its secret, which they may know.',
});

const StatusEnum = describeEnum<DeliveryStatus>('WebhookDeliveryStatus', 'Where a delivery stands.', {
  PENDING: 'It is still to be tried, or tried again.',
  DELIVERED: 'The address answered with a status from 200 to 299.',
  FAILED: 'Ten attempts failed. It is tried again only on request.',
});

const FailureEnum = describeEnum<Failure>('WebhookFailure', 'Why an attempt got no answer.', {
  TIMEOUT: 'None came within 15 s.',
  UNREACHABLE: 'The name is unknown, or the connection was refused or broken.',
  BAD_CERTIFICATE: "The server does not trust the address's certificate.",
  NOT_ALLOWED: 'The address is private or not HTTPS, and its host is not in PAPAYOO_WEBHOOK_HOSTS.',
});

@InputType('WebhookChanges', { description: 'A field that is left out or null stays as it is.' })
export class ChangesInput implements WebhookChanges {
  @Maybe(() => String, 'Another address. What was waiting is sent there at once.') url?: string | null;
  @Maybe(() => [TopicEnum], 'At least one.') topics?: Topic[] | null;
  @Maybe(() => Boolean, 'False resumes it, and sends at once what was waiting.') paused?: boolean | null;
}

@ObjectType('WebhookAnswer', { description: 'What came of one attempt.' })
class AnswerType {
  @Always(() => DateTimeScalar, 'When.') at!: Date;
  @Maybe(() => Int, 'The HTTP status. Null if there was no answer.') status!: number | null;
  @Maybe(() => String, 'The first 200 bytes of the answer, on one line.') text!: string | null;
  @Maybe(() => FailureEnum, 'Null if there was an answer.') failure!: Failure | null;
}

@ObjectType('WebhookDelivery', { description: 'One message for one webhook.' })
export class DeliveryType {
  @Always(() => ID, 'Its `webhook-id` header, which is the same at every attempt.') id!: string;
  @Always(() => String, 'Such as `game.ended`.') type!: string;
  @Always(() => String, 'The JSON that is sent.') body!: string;
  @Always(() => StatusEnum, 'Where it stands.') status!: DeliveryStatus;
  @Always(() => DateTimeScalar, 'When it was queued.') createdAt!: Date;
  @Maybe(() => DateTimeScalar, 'The earliest time of the next attempt, if one is planned.') dueAt!: Date | null;

  @Always(() => [AnswerType], 'The last 20, newest first.')
  answers(@Root() delivery: Row.WebhookDelivery): AnswerType[] {
    return answersOf(delivery).map((answer) => ({ ...answer, at: new Date(answer.at) }));
  }
}

@ObjectType('WebhookDeliveryPage', { description: "Some of a webhook's deliveries." })
class DeliveryPageType {
  @Always(() => [DeliveryType], 'Newest first.') nodes!: Row.WebhookDelivery[];
  @Always(() => PageInfoType, 'How to go on.') pageInfo!: PageInfoType;
}

@DependsOnAny(WEBHOOKS_CHANGED)
@ObjectType('Webhook', { description: 'An address that is sent signed messages, as Standard Webhooks describes.' })
export class WebhookType {
  @Always(() => ID, 'Its id.') id!: string;
  @Always(() => String, 'Where messages are posted.') url!: string;
  @Always(() => [TopicEnum], 'What it is told of.') topics!: Topic[];
  @Maybe(() => PauseEnum, 'Null while it sends.') paused!: Pause | null;
  @Maybe(() => DateTimeScalar, 'Every attempt since then has failed. Null after a success.') failingSince!: Date | null;
  @Always(() => DateTimeScalar, 'It is told of nothing earlier.') createdAt!: Date;

  @Always(() => PlayerType, 'The admin who made it or last changed it. It is erased with their account.')
  owner(@Root() { ownerId }: Row.Webhook, @Ctx() { services }: Context): Player | Promise<Player> {
    return services.accounts.player(ownerId);
  }

  @Always(() => Int, 'How many of its deliveries are pending.')
  pendingCount(@Root() { id }: Row.Webhook, @Ctx() { services }: Context): Promise<number> {
    return services.webhooks.countDeliveries(id, 'PENDING');
  }

  @Always(() => Int, 'How many have failed.')
  failedCount(@Root() { id }: Row.Webhook, @Ctx() { services }: Context): Promise<number> {
    return services.webhooks.countDeliveries(id, 'FAILED');
  }

  @Always(() => DeliveryPageType, `Those of the last ${KEPT_DAYS} days.`)
  async deliveries(
    @Root() { id }: Row.Webhook,
    @Ctx() { services }: Context,
    @First() first: number,
    @Optional('after', () => String, 'The `endCursor` of the page before.') after?: string | null,
    @Optional('status', () => StatusEnum, 'Only these.') status?: DeliveryStatus | null,
  ): Promise<DeliveryPageType> {
    const { nodes, next } = await services.webhooks.deliveriesOf(id, {
      first,
      after: after ?? null,
      status: status ?? null,
    });
    return { nodes, pageInfo: pageInfo(next) };
  }
}

@ObjectType('WebhookWithSecret', { description: 'A webhook, and its secret, which no query gives.' })
export class WithSecretType {
  @Always(() => WebhookType, 'The webhook.') webhook!: Row.Webhook;
  @Always(() => String, 'It starts with `whsec_`. The receiver checks signatures with it.') secret!: string;
}
