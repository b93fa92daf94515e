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

export const keyedDigest = (key: Uint8Array, text: string): Uint8Array => hmac(sha256, key, utf8ToBytes(text));
