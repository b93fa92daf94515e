import { addressIn, isListed, isPublicAddress, type Outgoing, parseAddress } from '@papayoo/delivery';

/** Where an address leads, or null if the server may not call it. A name is looked up, and judged, at each sending. */
export function targetOf(text: string, listed: readonly string[]): Pick<Outgoing, 'url' | 'mayBePrivate'> | null {
  const url = parseAddress(text);
  if (url === null) return null;
  if (isListed(url, listed)) return { url, mayBePrivate: true };
  const address = addressIn(url);
  const isPublic =
    address === null ? !/^[^.]*\.?$|\.(localhost|local|internal)\.?$/.test(url.hostname) : isPublicAddress(address);
  return url.protocol === 'https:' && isPublic ? { url, mayBePrivate: false } : null;
}
