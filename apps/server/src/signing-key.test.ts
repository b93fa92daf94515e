import { cpSync, existsSync, mkdtempSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { createTestPlace, DATABASE_KINDS, hasPostgres, startTestServer } from '@papayoo/testing';
import { describe, expect, it, onTestFinished } from 'vitest';

const signerOf = (server) => server.services.keyring.signer;

describe.each(DATABASE_KINDS)('a server with no signing key, on a used %s database', (database) => {
  it('refuses to start and makes no key, until the key is back, replaced, retired or said to be lost', async () => {
    const server = await startTestServer({ database });
    onTestFinished(() => server.close());
    const first = signerOf(server);
    const keys = join(server.place.dataDir, 'keys');
    cpSync(keys, `${keys}.copy`, { recursive: true });

    rmSync(keys, { recursive: true });
    await expect(server.restart()).rejects.toThrow(new RegExp(`key ${first.keyId}.*--data.*PAPAYOO_LOST_KEYS`, 's'));
    await expect(server.restart({ lostKeys: ['0'.repeat(16)] })).rejects.toThrow(first.keyId);
    expect(existsSync(keys)).toBe(false);

    cpSync(`${keys}.copy`, keys, { recursive: true });
    rmSync(join(keys, 'signing.key'));
    await server.restart();
    const second = signerOf(server);
    expect(server.services.keyring.publicKeys.map(({ keyId }) => keyId)).toEqual([second.keyId, first.keyId]);

    // A setting that was left in place does not cover the loss of a later key.
    rmSync(keys, { recursive: true });
    await expect(server.restart({ lostKeys: [first.keyId] })).rejects.toThrow(`key ${second.keyId},`);
    await server.restart({ lostKeys: [first.keyId], retiredKeys: [second.publicKey] });
    expect([first.keyId, second.keyId]).not.toContain(signerOf(server).keyId);
  });
});

it.skipIf(!hasPostgres)('of two first servers with folders of their own, only one starts', async () => {
  const place = await createTestPlace('postgres');
  const start = () => startTestServer({ place: { url: place.url, dataDir: mkdtempSync(join(place.dataDir, 'own')) } });
  const outcomes = await Promise.allSettled([start(), start()]);
  await Promise.all(outcomes.map(({ value }) => value?.close()));
  await place.remove();
  expect(outcomes.map(({ reason }) => reason?.name ?? 'started').sort()).toEqual(['KeyMissing', 'started']);
});
