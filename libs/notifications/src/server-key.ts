import { createECDH } from 'node:crypto';
import type { NotificationsBase } from './base';

/**
 * The key by which push services know this site (RFC 8292). A browser's subscription is tied to it, so it is kept in the
 * database, where every server finds it and a backup holds it. It is made when it is first needed.
 */
export async function serverKeyOf({ database: { prisma }, random }: NotificationsBase) {
  let row = await prisma.pushKey.findFirst();
  const curve = createECDH('prime256v1');
  if (!row) {
    // A first byte of 1 to 127 keeps the number within the curve's order, and 32 bytes long.
    const drawn = Buffer.from([1 + random.below(127), ...random.bytes(31)]);
    await prisma.pushKey.createMany({ data: { privateKey: drawn.toString('base64url') }, skipDuplicates: true });
    row = await prisma.pushKey.findFirstOrThrow();
  }
  curve.setPrivateKey(row.privateKey, 'base64url');
  return { privateKey: row.privateKey, publicKey: curve.getPublicKey('base64url') };
}
