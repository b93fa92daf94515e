import { isListed, type Outgoing, parseAddress } from '@papayoo/delivery';

/** The push services of Chrome and its kin, Chromium, Firefox, Safari, and Edge on Windows. */
const KNOWN_HOSTS = [
  /^fcm\.googleapis\.com$/,
  /^jmt17\.google\.com$/,
  /^updates\.push\.services\.mozilla\.com$/,
  /^([a-z\d-]+\.)+push\.apple\.com$/,
  /^([a-z\d-]+\.)+notify\.windows\.com$/,
];

/** Where an endpoint leads, or null if the server may not call it. It looks nothing up. */
export function targetOf(endpoint: string, listed: readonly string[]): Pick<Outgoing, 'url' | 'mayBePrivate'> | null {
  const url = parseAddress(endpoint);
  if (url?.protocol !== 'https:') return null;
  if (isListed(url, listed)) return { url, mayBePrivate: true };
  return url.port === '' && KNOWN_HOSTS.some((host) => host.test(url.hostname)) ? { url, mayBePrivate: false } : null;
}
