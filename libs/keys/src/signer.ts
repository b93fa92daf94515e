import { createPrivateKey, createPublicKey, sign } from 'node:crypto';
import { keyIdOf, type Signer } from '@papayoo/proof';

/** The PKCS #8 header of an Ed25519 seed (RFC 8410), which is the only raw form that node:crypto reads. */
const PKCS8_HEADER = '302e020100300506032b657004220420';

/** `seed` is 32 bytes in hex. */
export function signerFor(seed: string): Signer {
  const key = createPrivateKey({ key: Buffer.from(PKCS8_HEADER + seed, 'hex'), format: 'der', type: 'pkcs8' });
  const publicKey = createPublicKey(key).export({ format: 'der', type: 'spki' }).subarray(-32).toString('hex');
  return {
    keyId: keyIdOf(publicKey),
    publicKey,
    sign: (statement) => sign(null, Buffer.from(statement), key).toString('hex'),
  };
}
