import { isIP } from 'node:net';
import proxyAddress from 'proxy-addr';

/** How long a cache may keep what has ended. A ruling, a change of name or a take-down can take this long to show. */
export const ENDED_CACHE_CONTROL = 'public, max-age=300';

const isPrivateIp = proxyAddress.compile(['loopback', 'linklocal', 'uniquelocal', '100.64.0.0/10']);

/** False for an address that only a home network can reach, which is also given as PAPAYOO_PUBLIC_URL. */
export function isOnTheInternet(url: string | null): boolean {
  const name = URL.parse(url ?? '')?.hostname.replace(/^\[|[\].]$/g, '') ?? '';
  if (isIP(name) !== 0) return !isPrivateIp(name, 0);
  return name.includes('.') && !/\.(local|localhost|localdomain|lan|home|internal|home\.arpa|ts\.net)$/.test(name);
}

/**
 * Whether anyone in the world can be a visitor. Another site's page then learns nothing through its reader's browser that
 * its author could not ask for, and a shared cache may keep a visitor's answer.
 */
export function publicReading(publicUrl: string | null, isSignUpOpen?: () => Promise<boolean>): () => Promise<boolean> {
  return isSignUpOpen && isOnTheInternet(publicUrl) ? isSignUpOpen : () => Promise.resolve(false);
}
