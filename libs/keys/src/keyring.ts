import { randomBytes } from 'node:crypto';
import { existsSync } from 'node:fs';
import { mkdir, readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { keyIdOf, type Signer } from '@papayoo/proof';
import { signerFor } from './signer';
import { KeyMissing, unknownKeyIds } from './unknown-keys';
import { hasCode, syncPath, writeOnce } from './write-once';

export interface KeyringOptions {
  readonly dataDir: string;
  /** A 32-byte Ed25519 seed in hex, shared by all servers. Without it, the key is the data folder's own. */
  readonly signingKey?: string | null;
  /** Public keys, in hex, that signed older games and that this data folder has never seen. */
  readonly retiredKeys?: readonly string[];
  /** The ids of the keys that the database has been used with. No key is made while one of them is unaccounted for. */
  readonly usedKeys?: readonly string[];
  /** The ids of keys that the operator says are lost, public half and all. */
  readonly lostKeys?: readonly string[];
}

export interface PublicKey {
  readonly keyId: string;
  readonly publicKey: string;
  readonly current: boolean;
}

export interface Keyring {
  readonly signer: Signer;
  /** The current key first. They come from outside the database, so that its writers cannot add a key of theirs. */
  readonly publicKeys: readonly PublicKey[];
}

const RETIRED_SECRET = 'A retired key is the secret signing key. List public keys only.';

/** The message never quotes the text, which may be a secret with one wrong character. */
function checkKey(text: string, what: string, remedy: string): string {
  const key = text.trim().toLowerCase();
  if (!/^[0-9a-f]{64}$/.test(key)) throw new Error(`${what} is not 32 bytes in hex (64 digits). ${remedy}`);
  return key;
}

const readKey = async (path: string) => checkKey(await readFile(path, 'utf8'), path, 'Restore it from a backup.');

async function readOrMakeKey(path: string, make: () => string): Promise<string> {
  try {
    return await readKey(path);
  } catch (error) {
    if (!hasCode(error, 'ENOENT')) throw error;
    await writeOnce(path, `${make()}\n`);
    return readKey(path);
  }
}

async function rememberedIn(folder: string): Promise<string[]> {
  const files = (await readdir(folder)).filter((name) => /^[0-9a-f]{16}\.pub$/.test(name)).sort();
  return Promise.all(files.map((name) => readKey(join(folder, name))));
}

/** What a keyring would list. It writes nothing, where `openKeyring` would make a key that has signed nothing. */
export async function knownPublicKeys({ dataDir, signingKey, retiredKeys = [] }: KeyringOptions): Promise<string[]> {
  const [folder, secret] = [join(dataDir, 'keys'), signingKeyPath(dataDir)];
  const seed = signingKey ?? (existsSync(secret) ? await readKey(secret) : null);
  if (seed && retiredKeys.includes(seed)) throw new Error(RETIRED_SECRET);
  const remembered = existsSync(folder) ? await rememberedIn(folder) : [];
  return [...new Set([...(seed ? [signerFor(seed).publicKey] : []), ...remembered, ...retiredKeys])];
}

/** The secret's file, which is absent until the first start, and where the key is a setting. */
export const signingKeyPath = (dataDir: string): string => join(dataDir, 'keys', 'signing.key');

async function checkMayMakeKey(options: KeyringOptions): Promise<void> {
  const { dataDir, usedKeys = [], lostKeys = [] } = options;
  const missing = unknownKeyIds(usedKeys, await knownPublicKeys(options), lostKeys);
  if (missing.length > 0) throw new KeyMissing(missing, dataDir);
}

/** Keeps `keys/signing.key`, the secret, and one `keys/KEY_ID.pub` for every key that has been used with this folder. */
export async function openKeyring(options: KeyringOptions): Promise<Keyring> {
  const { dataDir, signingKey, retiredKeys = [] } = options;
  const given = signingKey ? checkKey(signingKey, 'The signing key', 'Make one with: openssl rand -hex 32') : null;
  const retired = retiredKeys.map((key, index) =>
    checkKey(key, `Retired key ${index + 1}`, 'Give the publicKey that the signingKeys query listed.'),
  );
  if (given === null && !existsSync(signingKeyPath(dataDir))) await checkMayMakeKey(options);
  const folder = join(dataDir, 'keys');
  if (await mkdir(folder, { recursive: true, mode: 0o700 })) await syncPath(dataDir);

  const seed = given ?? (await readOrMakeKey(signingKeyPath(dataDir), () => randomBytes(32).toString('hex')));
  if (retired.includes(seed)) throw new Error(RETIRED_SECRET);
  const signer = signerFor(seed);
  await readOrMakeKey(join(folder, `${signer.keyId}.pub`), () => signer.publicKey);

  const remembered = await rememberedIn(folder);
  const publicKeys = [...new Set([signer.publicKey, ...remembered, ...retired])].map((publicKey) => ({
    keyId: keyIdOf(publicKey),
    publicKey,
    current: publicKey === signer.publicKey,
  }));
  return { signer, publicKeys };
}
