import { hmac } from '@noble/hashes/hmac.js';
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, hexToBytes, utf8ToBytes } from '@noble/hashes/utils.js';
import canonicalize from 'canonicalize';

/** RFC 8785. */
export function canonical(value: object): string {
  const text = canonicalize(value);
  if (text === undefined) throw new TypeError('The value has no JSON form');
  return text;
}

/** Node's own SHA-256 is several times faster. A browser has none that is synchronous, or that works over plain HTTP. */
const native = (globalThis as { process?: Partial<NodeJS.Process> }).process?.getBuiltinModule?.('node:crypto');

/** SHA-256 of the text's UTF-8 bytes, in hex. */
export const digestOf = (text: string): string => native?.hash('sha256', text) ?? bytesToHex(sha256(utf8ToBytes(text)));

/** SHA-256 of the secret's 32 bytes, in hex. */
export const commitmentOf = (secret: string): string => bytesToHex(sha256(hexToBytes(secret)));

/** HMAC-SHA-256. */
export const keyedDigest = (key: Uint8Array, text: string): Uint8Array =>
  native?.createHmac('sha256', key).update(text).digest() ?? hmac(sha256, key, utf8ToBytes(text));

/** The same, with the key and the result in hex. */
export const keyedHex = (key: string, text: string): string =>
  native?.createHmac('sha256', key, { encoding: 'hex' }).update(text).digest('hex') ??
  bytesToHex(keyedDigest(hexToBytes(key), text));
