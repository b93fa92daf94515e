import { randomBytes } from 'node:crypto';
import { createReadStream } from 'node:fs';
import { open, rename, rm } from 'node:fs/promises';
import { Writable } from 'node:stream';
import type { Database } from '../database';
import { type BackupHeader, totalRows } from './format';
import { checkBackup, readBackup } from './read';
import { type BackupOptions, writeBackup } from './write';

export interface BackupFileOptions extends BackupOptions {
  /** Runs before each piece is written, and gives the backup up by throwing. */
  readonly beforeWriting?: (bytes: number) => Promise<void>;
}

export const DRAFT_SUFFIX = '.part';

async function readThrough(path: string): Promise<void> {
  const input = createReadStream(path);
  try {
    const backup = await readBackup(input);
    await checkBackup(backup, totalRows(backup.header));
  } finally {
    input.destroy();
  }
}

/** The file gets its name only once it is on the disk and has been read through, so a bad backup never replaces a good one. */
export async function writeBackupFile(
  database: Database,
  path: string,
  options: BackupFileOptions,
): Promise<BackupHeader> {
  const draft = `${path}.${randomBytes(4).toString('hex')}${DRAFT_SUFFIX}`;
  const handle = await open(draft, 'ax', 0o600);
  async function append(piece: Buffer): Promise<void> {
    await options.beforeWriting?.(piece.length);
    await handle.appendFile(piece);
  }
  try {
    const output = new Writable({
      write: (piece: Buffer, _encoding, done) => void append(piece).then(() => done(), done),
    });
    const header = await writeBackup(database, output, options);
    await handle.sync();
    await handle.close();
    await readThrough(draft);
    await rename(draft, path);
    return header;
  } finally {
    await handle.close();
    await rm(draft, { force: true });
  }
}
