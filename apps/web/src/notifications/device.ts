import { createStored, createValue, request } from '../api';
import {
  AddPushSubscriptionDocument,
  MyNotificationsDocument,
  type MyNotificationsQuery,
  RemovePushSubscriptionDocument,
  SetNotificationChoicesDocument,
} from '../generated/graphql';
import { currentLanguage } from '../language';

export type Settings = MyNotificationsQuery['myNotifications'];

/** The service worker first fetches the whole app. */
const WORKER_PATIENCE_MS = 60_000;
export const USUAL_QUIET = { quietFrom: 22 * 60, quietUntil: 8 * 60 };

interface Subscribed {
  readonly playerId: string;
  readonly endpoint: string;
  readonly language: string;
}

/** What the server was last told of this browser. Null while notifications are off here. */
export const subscribed = createStored('notifications', (stored) =>
  typeof (stored as Partial<Subscribed> | null)?.endpoint === 'string' ? (stored as Subscribed) : null,
);

export type Obstacle = 'install' | 'insecure' | 'unsupported' | 'blocked';

function findObstacle(): Obstacle | null {
  if (!isSecureContext) return 'insecure';
  if ('PushManager' in window && 'Notification' in window && 'serviceWorker' in navigator) {
    return Notification.permission === 'denied' ? 'blocked' : null;
  }
  // An iPad says that it is a Mac, and only its touch screen tells them apart.
  const isApple = /iPhone|iPad|Macintosh/.test(navigator.userAgent) && navigator.maxTouchPoints > 0;
  return isApple && !matchMedia('(display-mode: standalone)').matches ? 'install' : 'unsupported';
}

/** Why this browser cannot be asked. The reader may lift a block in the browser's settings, and come back. */
export const obstacle = createValue(findObstacle());
addEventListener('focus', () => obstacle.set(findObstacle()));

export const localTimeZone = (): string => Intl.DateTimeFormat().resolvedOptions().timeZone;

const fromBase64url = (text: string) =>
  Uint8Array.from(atob(text.replaceAll('-', '+').replaceAll('_', '/')), (char) => char.charCodeAt(0));

const registration = () => ('serviceWorker' in navigator ? navigator.serviceWorker.getRegistration() : undefined);
const held = async () => ('PushManager' in window ? (await registration())?.pushManager.getSubscription() : null);

/** The browser's own failure, as when it cannot reach its push service. */
export class BrowserRefused extends Error {}

async function subscribe(publicKey: string): Promise<PushSubscription> {
  const key = fromBase64url(publicKey);
  const late = new Promise<never>((_, reject) =>
    setTimeout(reject, WORKER_PATIENCE_MS, new Error('No service worker')),
  );
  const { pushManager } = await Promise.race([navigator.serviceWorker.ready, late]);
  const earlier = await pushManager.getSubscription();
  if (earlier && new Uint8Array(earlier.options.applicationServerKey ?? []).join() === key.join()) return earlier;
  await earlier?.unsubscribe();
  return pushManager.subscribe({ userVisibleOnly: true, applicationServerKey: key });
}

async function tellServer(playerId: string, { publicKey, devices }: Settings): Promise<void> {
  const subscription = await subscribe(publicKey).catch((cause: unknown) => {
    throw new BrowserRefused('The browser could not subscribe', { cause });
  });
  const [{ endpoint }, { keys = {} }, language] = [subscription, subscription.toJSON(), currentLanguage()];
  if (endpoint !== subscribed.get()?.endpoint) await removeOwn(devices);
  const input = { endpoint, p256dh: keys['p256dh'] ?? '', auth: keys['auth'] ?? '' };
  await request(AddPushSubscriptionDocument, { input: { ...input, language: language === 'fr' ? 'FR' : 'EN' } });
  subscribed.set({ playerId, endpoint, language });
}

async function removeOwn(devices: Settings['devices']): Promise<void> {
  for (const { id, current } of devices) if (current) await request(RemovePushSubscriptionDocument, { id });
}

/** Call it straight from a tap: Safari asks for permission only then. */
export async function turnOn(playerId: string, settings: Settings): Promise<void> {
  const permission = await Notification.requestPermission();
  obstacle.set(findObstacle());
  if (permission !== 'granted') return;
  if (settings.timeZone === null) {
    await request(SetNotificationChoicesDocument, { input: { timeZone: localTimeZone(), ...USUAL_QUIET } });
  }
  await tellServer(playerId, settings);
}

/** Closes what this browser shows: all of it, or what is about one page. */
export async function closeShown(path?: string): Promise<void> {
  if (obstacle.get() !== null) return;
  for (const shown of (await (await registration())?.getNotifications({ tag: path })) ?? []) shown.close();
}

async function forget(): Promise<void> {
  subscribed.set(null);
  await (await held())?.unsubscribe();
  await closeShown();
}

export async function turnOff({ devices }: Settings): Promise<void> {
  await removeOwn(devices);
  await forget().catch(() => undefined);
}

/** Follows a sign-out, a change of language, and a browser that has replaced its subscription. */
export async function keepSubscribed(playerId: string | null): Promise<void> {
  const told = subscribed.get();
  if (told === null) return;
  if (told.playerId !== playerId || obstacle.get() !== null || Notification.permission !== 'granted') return forget();
  const isSame = (await held())?.endpoint === told.endpoint;
  if (isSame && told.language === currentLanguage()) return;
  const settings = (await request(MyNotificationsDocument, {})).myNotifications;
  // It was removed from another device, which must not be undone here.
  if (isSame && !settings.devices.some(({ current }) => current)) return forget();
  await tellServer(told.playerId, settings);
}
