import { createHash, randomBytes } from 'node:crypto';
import type { Writable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { createGzip } from 'node:zlib';
import type { Database } from '../database';
import { StoreProblem } from '../failure';
import { appliedMigrations, UNHURRIED } from '../migrations';
import { readTables, type Sql } from './catalog';
import { FORMAT, makeTrailer, totalRows, VERSION, type BackupHeader, type OnProgress } from './format';
import { cursorReader, logReader, type TableReader } from './readers';

export interface BackupOptions {
  readonly publicKeys: readonly string[];
  readonly onProgress?: OnProgress;
}

interface Snapshot extends Pick<BackupHeader, 'createdAt' | 'migrations'> {
  readonly readers: readonly TableReader[];
}

async function takeSnapshot(transaction: Sql, embedded: boolean): Promise<Snapshot> {
  const migrations = await appliedMigrations(transaction);
  if (migrations.length === 0) throw new StoreProblem('This database holds nothing of papayoo. Check DATABASE_URL.');
  const prefix = `backup_${randomBytes(6).toString('hex')}_`;
  const readers: TableReader[] = [];
  for (const table of await readTables(transaction)) {
    const log = embedded ? await logReader(transaction, table) : null;
    readers.push(log ?? (await cursorReader(transaction, table, prefix + table.name, embedded)));
  }
  return { createdAt: new Date().toISOString(), migrations, readers };
}

async function send(sql: Sql, snapshot: Snapshot, output: Writable, options: BackupOptions): Promise<BackupHeader> {
  const { createdAt, migrations, readers } = snapshot;
  const publicKeys = [...options.publicKeys];
  const header: BackupHeader = { format: FORMAT, version: VERSION, createdAt, publicKeys, migrations, tables: [] };
  for (const { table, count } of readers) {
    header.tables.push({ name: table.name, columns: table.columns.map(({ name }) => name), rows: await count(sql) });
  }

  async function* lines(): AsyncGenerator<string> {
    const hash = createHash('sha256');
    const hashed = (text: string) => (hash.update(text), text);
    yield hashed(`${JSON.stringify(header)}\n`);
    let done = 0;
    for (const [index, { table, batches }] of readers.entries()) {
      const before = done;
      for await (const batch of batches(sql)) {
        yield hashed(batch.map((line) => `${line}\n`).join(''));
        done += batch.length;
        options.onProgress?.(done, totalRows(header));
      }
      if (done - before !== header.tables[index]?.rows) throw new Error(`The snapshot of ${table.name} changed`);
    }
    yield `${makeTrailer(hash.digest('hex'))}\n`;
  }

  await pipeline(lines(), createGzip(), output);
  return header;
}

/** Streams every table, as of one instant, while servers carry on. */
export async function writeBackup(database: Database, output: Writable, options: BackupOptions): Promise<BackupHeader> {
  const { prisma, kind } = database;
  if (kind === 'postgres') {
    return prisma.$transaction(async (sql) => send(sql, await takeSnapshot(sql, false), output, options), {
      ...UNHURRIED,
      isolationLevel: 'RepeatableRead',
    });
  }
  // An open transaction here would stop every game, so the rows are read afterwards, between other callers' statements.
  const snapshot = await prisma.$transaction((sql) => takeSnapshot(sql, true), UNHURRIED);
  try {
    return await send(prisma, snapshot, output, options);
  } finally {
    // If this fails the connection has gone, and the lender closes them.
    for (const { close } of snapshot.readers) await close(prisma).catch(() => 0);
  }
}
