import { hmac } from '@noble/hashes/hmac.js';
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, concatBytes, randomBytes, utf8ToBytes } from '@noble/hashes/utils.js';

/** Where a service gets its ids, secrets and draws. */
export interface Random {
  bytes(count: number): Uint8Array;
  /** `count` bytes, as twice as many hexadecimal digits. */
  hex(count: number): string;
  /** A whole number from 0 to `bound` - 1, each as likely as another. `bound` is at most 2^32. */
  below(bound: number): number;
  /** 80 bits. */
  id(): string;
}

/** Time and randomness. Services are given them, so that a test or the simulation can choose both. */
export interface World {
  readonly now: () => number;
  readonly random: Random;
}

const ID_ALPHABET = '0123456789abcdefghjkmnpqrstvwxyz';

/** Five bits of each of the first 16 bytes, as letters and digits that are safe in a URL and on a command line. */
export const idFrom = (bytes: Uint8Array): string =>
  Array.from(bytes.subarray(0, 16), (byte) => ID_ALPHABET.charAt(byte % ID_ALPHABET.length)).join('');

function randomFrom(bytes: Random['bytes']): Random {
  return {
    bytes,
    hex: (count) => bytesToHex(bytes(count)),
    id: () => idFrom(bytes(16)),
    below(bound) {
      // The last, incomplete run of `bound` values would favour the low ones.
      const limit = 2 ** 32 - (2 ** 32 % bound);
      for (;;) {
        const drawn = bytes(4).reduce((sum, byte) => sum * 256 + byte, 0);
        if (drawn < limit) return drawn % bound;
      }
    },
  };
}

/** The system's clock and its cryptographic generator. A real server has no other. */
export const REAL_WORLD: World = { now: () => Date.now(), random: randomFrom(randomBytes) };

/** The same seed gives the same draws. It is for tests and the simulation: no setting leads to it. */
export function seededRandom(seed: string | number): Random {
  const key = utf8ToBytes(String(seed));
  let blocks = 0;
  const block = () => hmac(sha256, key, utf8ToBytes(String(blocks++)));
  return randomFrom((count) => concatBytes(...Array.from({ length: Math.ceil(count / 32) }, block)).slice(0, count));
}
