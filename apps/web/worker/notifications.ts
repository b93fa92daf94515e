declare const self: ServiceWorkerGlobalScope;

/** What libs/notifications sends. */
interface Pushed {
  readonly title: string;
  readonly body: string;
  readonly lang: string;
  readonly path: string;
  /** The reader's next quiet hours, as they were at the sending. */
  readonly quiet: { readonly start: number; readonly end: number } | null;
}

const DAY_MS = 86_400_000;

/** The server sends nothing in quiet hours, but a phone that was out of reach may get a message then. */
const isLate = ({ quiet }: Pushed, now: number) =>
  quiet !== null && now >= quiet.start && (now - quiet.start) % DAY_MS < quiet.end - quiet.start;

/** Browsers end the subscription of a site that shows nothing for a push, so holding back is left to the server. */
async function show(pushed: Pushed): Promise<void> {
  const { title, body, lang, path } = pushed;
  const silent = isLate(pushed, Date.now());
  // Not every browser replaces a notification that has the same tag.
  for (const earlier of await self.registration.getNotifications({ tag: path })) earlier.close();
  const options = {
    body,
    lang,
    tag: path,
    icon: '/pictures/icon-192.png',
    renotify: !silent,
    ...(silent && { silent }),
  };
  await self.registration.showNotification(title, options);
}

/** No other page is taken over, since someone may be playing on it. */
async function open(path: string): Promise<unknown> {
  const url = new URL(path, self.location.origin);
  if (url.origin !== self.location.origin) return null;
  const windows = await self.clients.matchAll({ type: 'window', includeUncontrolled: true });
  const there = windows.find((each) => new URL(each.url).pathname === url.pathname);
  return there ? there.focus() : self.clients.openWindow(url);
}

export function showNotifications(): void {
  self.addEventListener('push', (event) => event.data && event.waitUntil(show(event.data.json() as Pushed)));
  self.addEventListener('notificationclick', (event) => {
    event.notification.close();
    event.waitUntil(open(event.notification.tag));
  });
}
