import { existsSync, readFileSync, realpathSync, renameSync } from 'node:fs';
import { join } from 'node:path';
import { createTestPlace, hasPostgres, keptLog, playGame, runPapayoo, startTestServer } from '@papayoo/testing';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';

describe.skipIf(!hasPostgres)('the key that sealed the games', () => {
  const logger = keptLog();
  let server, signer, elsewhere, file;
  const papayoo = (args, place = server.place) => runPapayoo(args, place, elsewhere.dataDir);
  beforeAll(async () => {
    [server, elsewhere] = [
      await startTestServer({ database: 'postgres', logger, rateLimit: true }),
      await createTestPlace('postgres', { blank: true }),
    ];
    ({ signer } = server.services.keyring);
    await playGame(await server.guest());
    file = join(elsewhere.dataDir, 'club.backup');
    expect((await papayoo(['backup', file])).code).toBe(0);
  });
  afterAll(() => Promise.all([server.close(), elsewhere.remove()]));

  it('is named by a backup that cannot find it, which still saves the rows, and makes no key', async () => {
    const { code, err } = await papayoo(['backup', 'keyless.backup'], { url: server.place.url });
    expect([code, err]).toEqual([1, expect.stringMatching(`lacks a public key.*${signer.keyId}.*--data`)]);
    expect(['keyless.backup', 'data'].map((name) => existsSync(join(elsewhere.dataDir, name)))).toEqual([true, false]);
  });

  it('is restored to a folder that the operator is told to start the server on', async () => {
    const dataDir = join(realpathSync(elsewhere.dataDir), 'data');
    expect((await papayoo(['restore', file], { url: elsewhere.url })).err).toContain(`with --data ${dataDir}.`);
    expect(readFileSync(join(dataDir, 'keys', `${signer.keyId}.pub`), 'utf8')).toContain(signer.publicKey);
  });

  it('once lost, is named at the start, is not taken from the database, and outlives the next backup', async () => {
    const keys = join(server.place.dataDir, 'keys');
    renameSync(keys, `${keys}.lost`);
    await expect(server.restart()).rejects.toThrow(signer.keyId);
    expect((await papayoo(['audit'])).err).toContain('none was made');
    await server.restart({ signingKey: 'ab'.repeat(32) });
    expect(logger.lines).toEqual([expect.stringMatching(`${signer.keyId}.*PAPAYOO_RETIRED_KEYS`)]);
    expect(JSON.stringify([server.services.keyring.publicKeys, logger.lines])).not.toContain(signer.publicKey);

    expect((await papayoo(['backup', '--force', file])).code).toBe(0);
    expect((await papayoo(['restore', '--check', file])).out).toContain(`${signer.keyId}: ${signer.publicKey}`);
    await server.restart({ retiredKeys: [signer.publicKey] });
    expect(logger.lines).toHaveLength(1);
  });
});
