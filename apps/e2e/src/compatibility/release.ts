import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { packageRoot } from '@papayoo/store';
import type { TestServerOptions } from '@papayoo/testing';

const FOLDER = join(packageRoot(), 'releases');

interface Facts {
  /** Releases before 0.2.0 did not note it, and hold nothing that needs it. */
  readonly frozenAt?: string;
  readonly signingKeys: readonly { readonly publicKey: string }[];
}

function releaseOf(version: string) {
  const path = (name: string) => join(FOLDER, version, name);
  const read = (name: string) => readFileSync(path(name), 'utf8');
  const facts = JSON.parse(read('facts.json')) as Facts;
  const keys = facts.signingKeys.map((key) => key.publicKey);
  const frozenAt = facts.frozenAt === undefined ? null : Date.parse(facts.frozenAt);
  /** Starts a test server on the release's backup. Its clock stands at the freeze, so that nothing has aged. */
  const restored: TestServerOptions = {
    backup: path('database.jsonl.gz'),
    retiredKeys: keys,
    ...(frozenAt !== null && { now: () => frozenAt }),
  };
  return { version, facts, keys, frozenAt, restored, read, has: (name: string) => existsSync(path(name)) };
}

/** Every frozen release. */
export const RELEASES = readdirSync(FOLDER).map(releaseOf);
