import { ed25519 } from '@noble/curves/ed25519.js';
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, hexToBytes, utf8ToBytes } from '@noble/hashes/utils.js';

/** A key's short name: the first 8 bytes of the SHA-256 of its 32 bytes. Too short to be trusted in the key's place. */
export const keyIdOf = (publicKey: string): string => bytesToHex(sha256(hexToBytes(publicKey))).slice(0, 16);

/** Strict RFC 8032: under the laxer rules, a key of small order would accept one signature for any statement. */
export function isSignedBy(publicKey: string, statement: string, signature: string): boolean {
  if (!/^[0-9a-f]{64}$/.test(publicKey) || !/^[0-9a-f]{128}$/.test(signature)) return false;
  return ed25519.verify(hexToBytes(signature), utf8ToBytes(statement), hexToBytes(publicKey), { zip215: false });
}
