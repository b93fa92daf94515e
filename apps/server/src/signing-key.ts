import { describeUnknownKeys, type Keyring, openKeyring } from '@papayoo/keys';
import { type Database, sealingKeyIds, usedKeyIds } from '@papayoo/store';
import type { Foundation } from './capability';
import type { Settings } from './settings';

/**
 * For a server, before its services start: tells the database which key it signs with. Of two first servers that start
 * together on different folders, the lock lets one make a key, and the other is refused.
 */
export async function noteSigningKey({ prisma }: Database, settings: Settings): Promise<void> {
  await prisma.$transaction(async (tx) => {
    await tx.$executeRaw`SELECT pg_advisory_xact_lock(hashtext('used_keys'), 0)`;
    const usedKeys = await usedKeyIds({ prisma: tx });
    const { keyId } = (await openKeyring({ ...settings, usedKeys })).signer;
    if (!usedKeys.includes(keyId)) await tx.usedKey.create({ data: { keyId } });
  });
}

/** A command must not make a key either, or the next server to start in that folder would take it for the right one. */
export async function openSigningKey({ database, settings, logger }: Foundation): Promise<Keyring> {
  const keyring = await openKeyring({ ...settings, usedKeys: await usedKeyIds(database) });
  const publicKeys = keyring.publicKeys.map(({ publicKey }) => publicKey);
  const sealedBy = (await sealingKeyIds(database)).filter((id) => !settings.lostKeys.includes(id));
  const unknown = describeUnknownKeys(sealedBy, publicKeys, settings.dataDir);
  if (unknown) logger.error({}, unknown);
  return keyring;
}
