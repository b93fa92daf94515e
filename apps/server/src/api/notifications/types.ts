import {
  type Choices,
  type Choosable,
  DEVICE_GONE,
  type Language,
  type SubscriptionInput,
} from '@papayoo/notifications';
import { ID, InputType, Int, ObjectType } from 'type-graphql';
import { DependsOn } from '../answers/dependencies';
import { Always, describeEnum, Maybe } from '../describe';
import { DateTimeScalar } from '../scalars';

const KindEnum = describeEnum<Choosable>('NotificationKind', 'What a person can turn off.', {
  TURNS: 'Their turn at a slow table, the reminder before their time runs out, and what was done in their absence.',
  NUDGES: 'A nudge from another player at a slow table.',
  INVITATIONS: 'An invitation to a table.',
  CHALLENGES: 'The result of a challenge that they made or played.',
  TOURNAMENTS: 'Their table in a tournament.',
  RULINGS: 'A ruling on a case to which they are a party.',
  CASES: 'For staff: a new case or appeal.',
});

const LanguageEnum = describeEnum<Language>('NotificationLanguage', "The language of a device's notifications.", {
  EN: 'English.',
  FR: 'French.',
});

@InputType('PushSubscriptionInput', { description: "The fields of a browser's PushSubscription." })
export class PushSubscriptionInput implements SubscriptionInput {
  @Always(() => String, 'Where its push service takes messages for it.') endpoint!: string;
  @Always(() => String, 'Its public key, in base64url.') p256dh!: string;
  @Always(() => String, 'Its authentication secret, in base64url.') auth!: string;
  @Always(() => LanguageEnum, 'What to write to it in.', { defaultValue: 'EN' }) language!: Language;
}

@InputType('NotificationChoicesInput', { description: 'A field that is left out stays as it is, and null clears it.' })
export class ChoicesInput {
  @Maybe(() => [KindEnum], 'The kinds not to send.') muted?: Choosable[] | null;
  @Maybe(() => String, 'Such as Europe/Paris. Quiet hours need one, and deadlines are told in it.') timeZone?:
    string | null;
  @Maybe(() => Int, 'When quiet hours begin, in minutes after midnight.') quietFrom?: number | null;
  @Maybe(() => Int, 'When they end, in minutes after midnight.') quietUntil?: number | null;
}

@ObjectType('PushDevice', { description: 'A browser that is sent notifications. Its endpoint is never shown.' })
export class DeviceType {
  @Always(() => ID, 'For `removePushSubscription`.') id!: string;
  @Always(() => String, "The host of its browser's push service.") service!: string;
  @Always(() => DateTimeScalar, 'When it was added.') addedAt!: Date;
  @Always(() => Boolean, 'Whether the session that asks has added it.') current!: boolean;
}

@DependsOn(DEVICE_GONE)
@ObjectType('NotificationSettings', { description: "The caller's devices, and the choices that hold on all of them." })
export class SettingsType implements Choices {
  @Always(() => String, 'The `applicationServerKey` to subscribe a browser with, in base64url.') publicKey!: string;
  @Always(() => [DeviceType], 'Oldest first.') devices!: DeviceType[];
  @Always(() => [KindEnum], 'The kinds that are not sent.') muted!: readonly Choosable[];
  @Maybe(() => String, 'Null until one is chosen.') timeZone!: string | null;
  @Maybe(() => Int, 'When quiet hours begin, in minutes after midnight. Null if there are none.') quietFrom!:
    number | null;
  @Maybe(() => Int, 'When they end, in minutes after midnight.') quietUntil!: number | null;
}
