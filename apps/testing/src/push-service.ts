import { createDecipheriv, createECDH, createPublicKey, type ECDH, hkdfSync, randomBytes, verify } from 'node:crypto';
import type { IncomingHttpHeaders } from 'node:http';
import type { Server } from '@papayoo/server';
import { emptyOutbox } from './outboxes';
import { type Received, type Reply, startReceiver } from './receiver';

export interface Pushed {
  readonly kind: string;
  readonly title: string;
  readonly body: string;
  readonly path: string;
}

export interface PushDevice {
  /** For `addPushSubscription`. */
  readonly input: { readonly endpoint: string; readonly p256dh: string; readonly auth: string };
  /** What it was sent and the service accepted, decrypted, oldest first. */
  readonly received: Pushed[];
  /** The headers of every request for it, accepted or not. */
  readonly requests: IncomingHttpHeaders[];
  /** The service gives these to the next requests for it, and then accepts again. */
  readonly replies: (Reply | Promise<Reply>)[];
}

/** As a browser does it (RFC 8291 and 8188), with none of the code that encrypted it. */
function decrypt(body: Buffer, keys: ECDH, auth: Buffer): Pushed {
  const hkdf = (secret: Buffer, salt: Buffer, info: Buffer | string, length: number) =>
    Buffer.from(hkdfSync('sha256', secret, salt, info, length));
  const [salt, start] = [body.subarray(0, 16), 21 + body.readUInt8(20)];
  const senderKey = body.subarray(21, start);
  const info = Buffer.concat([Buffer.from('WebPush: info\0'), keys.getPublicKey(), senderKey]);
  const secret = hkdf(keys.computeSecret(senderKey), auth, info, 32);
  const key = hkdf(secret, salt, 'Content-Encoding: aes128gcm\0', 16);
  const cipher = createDecipheriv('aes-128-gcm', key, hkdf(secret, salt, 'Content-Encoding: nonce\0', 12));
  cipher.setAuthTag(body.subarray(-16));
  const padded = Buffer.concat([cipher.update(body.subarray(start, -16)), cipher.final()]);
  return JSON.parse(padded.toString('utf8', 0, padded.lastIndexOf(2))) as Pushed;
}

/** RFC 8292: signed by the key that it names, for this service, and for a day at most. */
function isSigned({ authorization = '' }: IncomingHttpHeaders, audience: string): boolean {
  const [, head = '', claims = '', signature = '', named = ''] =
    /^vapid t=(.+)\.(.+)\.(.+), k=(.+)$/.exec(authorization) ?? [];
  const point = Buffer.from(named, 'base64url');
  const jwk = { kty: 'EC', crv: 'P-256', x: point.toString('base64url', 1, 33), y: point.toString('base64url', 33) };
  const key = { key: createPublicKey({ format: 'jwk', key: jwk }), dsaEncoding: 'ieee-p1363' } as const;
  const { aud, exp } = JSON.parse(Buffer.from(claims, 'base64url').toString()) as { aud: string; exp: number };
  const lifeMs = exp * 1000 - Date.now();
  const isGenuine = verify('sha256', Buffer.from(`${head}.${claims}`), key, Buffer.from(signature, 'base64url'));
  return isGenuine && aud === audience && lifeMs > 0 && lifeMs <= 86_400_000;
}

const isWellFormed = ({ ttl, topic = '', 'content-encoding': encoding }: IncomingHttpHeaders) =>
  /^\d+$/.test(String(ttl)) && /^[\w-]{0,32}$/.test(String(topic)) && encoding === 'aes128gcm';

export type PushService = Awaited<ReturnType<typeof startPushService>>;

/** A push service on loopback, and the browsers behind it. It refuses what RFC 8030 lets a real one refuse. */
export async function startPushService() {
  const devices = new Map<string, PushDevice & { keys: ECDH; auth: Buffer }>();

  async function answer({ path, headers, body }: Received): Promise<Reply> {
    const device = devices.get(path);
    if (!device) return { status: 404 };
    device.requests.push(headers);
    if (!isSigned(headers, url)) return { status: 403 };
    if (!isWellFormed(headers)) return { status: 400 };
    if (body.length > 4096) return { status: 413 };
    const reply = (await device.replies.shift()) ?? { status: 201 };
    if (reply.status === 201) device.received.push(decrypt(body, device.keys, device.auth));
    return reply;
  }
  const { host, url, close } = await startReceiver(answer);

  return {
    close,
    /** For `startTestServer`. */
    settings: { pushHosts: [host] },

    device(): PushDevice {
      const [keys, auth, path] = [createECDH('prime256v1'), randomBytes(16), `/push/${devices.size + 1}`];
      const input = { endpoint: url + path, p256dh: keys.generateKeys('base64url'), auth: auth.toString('base64url') };
      const device = { input, received: [], requests: [], replies: [], keys, auth };
      devices.set(path, device);
      return device;
    },

    /** Resolves once all that is due at the server's time has been sent. */
    settle: (server: Pick<Server, 'services'>) =>
      emptyOutbox(server, ['news', 'notifications'], { table: 'push_messages', receiver: 'device_id' }),
  };
}
