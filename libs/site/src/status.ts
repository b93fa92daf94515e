import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { unknownKeyIds } from '@papayoo/keys';
import { damagedStreams, DISK_RESERVE, exposureOf, freeBytes, packageRoot, sealingKeyIds } from '@papayoo/store';
import { HOUR_MS, type SiteBase } from './base';
import type { Task } from './task';

const DAY_MS = 24 * HOUR_MS;
const MOST_DAMAGED = 50;

type Facts = Awaited<ReturnType<typeof gather>>;

async function gather(base: SiteBase, backup: Task, audit: Task) {
  const { database, keyring, settings } = base;
  const { version } = JSON.parse(readFileSync(join(packageRoot(), 'package.json'), 'utf8')) as { version: string };
  const publicKeys = keyring.publicKeys.map(({ publicKey }) => publicKey);
  return {
    version,
    embedded: database.kind === 'embedded',
    takesWrites: (await database.health.check()) === 'ok',
    uncheckedLink: database.route && exposureOf(database.route),
    freeBytes: await freeBytes(settings.dataDir),
    dailyBackups: settings.backups,
    backup: await backup.state(),
    audit: await audit.state(),
    damaged: (await damagedStreams(database.prisma)).slice(0, MOST_DAMAGED),
    unknownKeys: unknownKeyIds(await sealingKeyIds(database), publicKeys, settings.lostKeys),
    recentErrors: base.recentErrors?.() ?? [],
  };
}

/** Gravest first. */
const TROUBLES = {
  NO_WRITES: ({ takesWrites }) => !takesWrites,
  DISK_LOW: ({ freeBytes: free }) => free < 2 * DISK_RESERVE,
  DAMAGE: ({ damaged }) => damaged.length > 0,
  AUDIT_FAULTS: ({ audit }) => audit.faults > 0,
  UNKNOWN_KEYS: ({ unknownKeys }) => unknownKeys.length > 0,
  BACKUP_FAILED: ({ backup }) => backup.failure !== null,
  BACKUP_OLD: ({ dailyBackups, backup: { doneAt } }, at) =>
    dailyBackups && doneAt !== null && at - doneAt.getTime() > 2 * DAY_MS,
  // A name with no dot, such as Compose's `postgres`, is on a private network. The page still shows it.
  UNCHECKED_LINK: ({ uncheckedLink }) => uncheckedLink !== null && /[.:]/.test(uncheckedLink.host),
  RECENT_ERRORS: ({ recentErrors }, at) => recentErrors.some(({ lastAt }) => at - lastAt.getTime() < DAY_MS),
} satisfies Record<string, (facts: Facts, at: number) => boolean>;

export type Trouble = keyof typeof TROUBLES;

const troublesOf = (facts: Facts, at: number): Trouble[] =>
  (Object.keys(TROUBLES) as Trouble[]).filter((trouble) => TROUBLES[trouble](facts, at));

export type Status = Facts & { readonly troubles: readonly Trouble[] };

/** The disk and the errors are those of the server that answers. The rest is the same on every server. */
export async function readStatus(base: SiteBase, backup: Task, audit: Task): Promise<Status> {
  const facts = await gather(base, backup, audit);
  return { ...facts, troubles: troublesOf(facts, base.now()) };
}
