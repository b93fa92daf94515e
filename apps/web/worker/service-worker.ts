import { type PrecacheEntry, Serwist } from 'serwist';
import { showNotifications } from './notifications';

declare const self: ServiceWorkerGlobalScope;
/** Every file of the export, written in by scripts/build-worker.ts. */
declare const EXPORTED_FILES: PrecacheEntry[];

/** The files that may stand for an address: its own, or the placeholder that serves every id of its route. */
function filesFor({ url }: { url: URL }): URL[] {
  const placeholder = url.pathname.replace(/^(\/[a-z-]+)\/[^/.]+(?=\/|$)/, '$1/_');
  return [url.pathname, placeholder].map(
    (path) => new URL(/\.\w+$/.test(path) ? path : path.replace(/\/?$/, '/index.html'), url.origin),
  );
}

// It holds the export and stores nothing else, so no answer of the API, and no game's address, is ever in its cache.
new Serwist({
  precacheEntries: EXPORTED_FILES,
  precacheOptions: { urlManipulation: filesFor, concurrency: 4 },
  // Where the browser knows how, the API's requests do not pass through here at all.
  requestRules: { condition: { requestMethod: 'POST' }, source: 'network' },
  clientsClaim: true,
  disableDevLogs: true,
}).addEventListeners();

showNotifications();

/** Taking over deletes the last version's files, which a page that is still open may yet ask for. */
async function takeOverIfAlone(reply: MessagePort | undefined): Promise<void> {
  const windows = await self.clients.matchAll({ type: 'window', includeUncontrolled: true });
  if (windows.length > 1) reply?.postMessage('NOT_ALONE');
  else await self.skipWaiting();
}

self.addEventListener('message', (event) => {
  if (event.data === 'TAKE_OVER') event.waitUntil(takeOverIfAlone(event.ports[0]));
});
