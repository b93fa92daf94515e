import { existsSync } from 'node:fs';
import { mkdir, readdir, rm, stat, statfs } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import type { Database } from '../database';
import { StoreProblem } from '../failure';
import { DRAFT_SUFFIX, writeBackupFile } from './file';
import type { BackupOptions } from './write';

/** How many of each kind are kept. */
export const BACKUPS_KEPT = { daily: 7, manual: 3, upgrade: 3 } as const;
export type BackupKind = keyof typeof BACKUPS_KEPT;
/** The next backup removes any that is older, so that what was erased does not stay for ever. */
export const BACKUP_DAYS = 30;
/** A backup is given up rather than leave less than this free. */
export const DISK_RESERVE = 256_000_000;

const HOUR_MS = 3_600_000;
const NAME = /^papayoo-(\d{4}-\d\d-\d\d)T(\d\d)(\d\d)(\d\d)Z-(daily|manual|upgrade)(-\w+)?\.backup$/;

export interface SavedBackup {
  readonly name: string;
  readonly path: string;
  readonly kind: BackupKind;
  readonly takenAt: Date;
  readonly bytes: number;
}

export interface SaveOptions extends BackupOptions {
  readonly dataDir: string;
  readonly kind: BackupKind;
  readonly at: number;
  /**
   * For an upgrade, the first migration to come. Only one backup is kept for it, so a start that fails over and over
   * cannot push out the backup from before the upgrade began.
   */
  readonly before?: string;
}

export class NoRoomForBackup extends StoreProblem {
  constructor() {
    super(`A backup would leave less than ${DISK_RESERVE / 1e6} MB free on the disk`);
  }
}

export const backupsFolder = (dataDir: string): string => resolve(dataDir, 'backups');

export async function freeBytes(folder: string): Promise<number> {
  const { bavail, bsize } = await statfs(folder);
  return bavail * bsize;
}

/** Newest first. A file under any other name is the operator's own, and is neither listed nor removed. */
export async function listBackups(dataDir: string): Promise<SavedBackup[]> {
  const folder = backupsFolder(dataDir);
  const backups: SavedBackup[] = [];
  for (const name of existsSync(folder) ? (await readdir(folder)).sort().reverse() : []) {
    const [, day = '', hour = '', minute = '', second = '', kind] = NAME.exec(name) ?? [];
    const [path, takenAt] = [join(folder, name), new Date(`${day}T${hour}:${minute}:${second}Z`)];
    const file = Number.isNaN(takenAt.getTime()) ? null : await stat(path).catch(() => null);
    if (file?.isFile()) backups.push({ name, path, kind: kind as BackupKind, takenAt, bytes: file.size });
  }
  return backups;
}

/** A server that was killed leaves its draft. One that is still being written has changed within the hour. */
async function removeDrafts(folder: string): Promise<void> {
  for (const name of await readdir(folder)) {
    if (!name.startsWith('papayoo-') || !name.endsWith(DRAFT_SUFFIX)) continue;
    const file = await stat(join(folder, name)).catch(() => null);
    if (file && Date.now() - file.mtimeMs > HOUR_MS) await rm(join(folder, name), { force: true });
  }
}

/** Removes the oldest backups, never the newest, and only if that makes room for another a little larger than it. */
async function makeRoom([newest, ...older]: readonly SavedBackup[], free: number): Promise<void> {
  let lacking = DISK_RESERVE + 1.25 * (newest?.bytes ?? 0) - free;
  if (lacking > older.reduce((sum, { bytes }) => sum + bytes, 0)) throw new NoRoomForBackup();
  for (const { path, bytes } of older.toReversed()) {
    if (lacking <= 0) return;
    await rm(path, { force: true });
    lacking -= bytes;
  }
}

async function removeSurplus(saved: string, { dataDir, kind, at, before }: SaveOptions): Promise<void> {
  const counts = { daily: 0, manual: 0, upgrade: 0, [kind]: 1 };
  for (const backup of await listBackups(dataDir)) {
    if (backup.path === saved) continue;
    const replaced = before !== undefined && backup.name.endsWith(`-${before}.backup`);
    const tooOld = at - backup.takenAt.getTime() > BACKUP_DAYS * 24 * HOUR_MS;
    if (replaced || tooOld || ++counts[backup.kind] > BACKUPS_KEPT[backup.kind]) await rm(backup.path, { force: true });
  }
}

/** Takes a checked backup into the data folder's `backups`, and returns its path. The caller sees that only one is taken. */
export async function saveBackup(database: Database, options: SaveOptions, measure = freeBytes): Promise<string> {
  const { dataDir, kind, at, before } = options;
  const folder = backupsFolder(dataDir);
  await mkdir(folder, { recursive: true, mode: 0o700 });
  await removeDrafts(folder);
  await makeRoom(await listBackups(dataDir), await measure(folder));
  const stamp = new Date(at).toISOString().replace(/:|\.\d+/g, '');
  const path = join(folder, `papayoo-${stamp}-${kind}${before === undefined ? '' : `-${before}`}.backup`);
  await writeBackupFile(database, path, {
    ...options,
    async beforeWriting(bytes) {
      if ((await measure(folder)) - bytes < DISK_RESERVE) throw new NoRoomForBackup();
    },
  });
  await removeSurplus(path, options);
  return path;
}
