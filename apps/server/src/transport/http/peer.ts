import type { IncomingMessage } from 'node:http';
import { isIPv6 } from 'node:net';
import { Refused, type Sender } from '@papayoo/guard';
import proxyAddress from 'proxy-addr';
import type { Settings } from '../../settings';

export type Peers = ReturnType<typeof createPeers>;

/** One household has a whole IPv6 /64, so that is what its rates are counted by. */
export function networkOf(given: string): string {
  // Some proxies add the port.
  const address = given.replace(/^\[(.*)\](:\d+)?$/, '$1').replace(/^(?:::ffff:)?([\d.]{7,})(:\d+)?$/i, '$1');
  if (!isIPv6(address)) return address.slice(0, 64);
  const [head = [], tail = []] = address.split('::').map((part) => part.split(':').filter(Boolean));
  const groups = [...head, ...Array<string>(8 - head.length - tail.length).fill('0'), ...tail];
  return `${groups
    .slice(0, 4)
    .map((group) => parseInt(group, 16).toString(16))
    .join(':')}::/64`;
}

export const foreignOrigin = (deed: string): Refused =>
  new Refused(
    'FORBIDDEN',
    `Pages of that origin may not ${deed}. Its operator can add it to PAPAYOO_ALLOWED_ORIGINS.`,
    { reason: 'ORIGIN' },
  );

function trustOf(trustProxy: Settings['trustProxy']): (address: string, hop: number) => boolean {
  return typeof trustProxy === 'number' ? (_, hop) => hop < trustProxy : proxyAddress.compile(trustProxy ?? []);
}

/** Where a request comes from, read the same way for HTTP and for a WebSocket's handshake. */
export function createPeers({
  trustProxy,
  publicUrl,
  allowedOrigins,
}: Pick<Settings, 'trustProxy' | 'publicUrl' | 'allowedOrigins'>) {
  const trust = trustOf(trustProxy);

  function hostOf({ headers, socket }: IncomingMessage): string {
    const forwarded = trust(socket.remoteAddress ?? '', 0) ? headers['x-forwarded-host'] : undefined;
    return (String(forwarded ?? headers.host ?? '').split(',')[0] ?? '').trim().toLowerCase();
  }

  /** Whether it comes from a page of a site that the operator has not allowed. Programs send no Origin. */
  function isForeign(request: IncomingMessage): boolean {
    const { origin } = request.headers;
    if (origin === undefined || origin === publicUrl) return false;
    if (allowedOrigins.includes(origin) || allowedOrigins.includes('*')) return false;
    return origin.replace(/^https?:\/\//, '') !== hostOf(request);
  }

  return {
    hostOf,

    senderOf: (request: IncomingMessage): Sender => ({
      address: request.socket.remoteAddress === undefined ? 'gone' : networkOf(proxyAddress(request, trust)),
      device: request.headers['user-agent']?.slice(0, 200) ?? '',
    }),

    isForeign,

    checkOrigin(request: IncomingMessage): void {
      if (isForeign(request)) throw foreignOrigin('call this server');
    },
  };
}
