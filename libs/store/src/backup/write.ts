import { createHash, randomBytes } from 'node:crypto';
import type { Writable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { createGzip } from 'node:zlib';
import type { Database } from '../database';
import { StoreProblem } from '../failure';
import { appliedMigrations, UNHURRIED } from '../migrations';
import { countRows, quoted, readTables, type Sql } from './catalog';
import { FORMAT, makeTrailer, totalRows, VERSION, type BackupHeader, type OnProgress } from './format';

export interface BackupOptions {
  readonly publicKeys: readonly string[];
  readonly onProgress?: OnProgress;
}

const BATCH_ROWS = 1000;

/** Streams every table, as of one instant, while servers carry on. */
export async function writeBackup(database: Database, output: Writable, options: BackupOptions): Promise<BackupHeader> {
  const { prisma, kind } = database;
  const prefix = `backup_${randomBytes(6).toString('hex')}_`;
  const cursor = (table: string) => quoted(prefix + table);

  async function snapshot(transaction: Sql): Promise<BackupHeader> {
    await transaction.$executeRaw`SELECT set_config('DateStyle', 'ISO', true), set_config('TimeZone', 'UTC', true)`;
    const migrations = await appliedMigrations(transaction);
    if (migrations.length === 0) throw new StoreProblem('This database holds nothing of papayoo. Check DATABASE_URL.');
    const tables: BackupHeader['tables'] = [];
    for (const table of await readTables(transaction)) {
      const columns = table.columns.map(({ name }) => name);
      tables.push({ name: table.name, columns, rows: await countRows(transaction, table) });
      await transaction.$executeRawUnsafe(`
        DECLARE ${cursor(table.name)} NO SCROLL CURSOR ${kind === 'embedded' ? 'WITH HOLD' : ''} FOR
        SELECT array_to_json(ARRAY[${columns.map((name) => `${quoted(name)}::text`).join()}])::text AS line
        FROM ${quoted(table.name)}`);
    }
    const publicKeys = [...options.publicKeys];
    return { format: FORMAT, version: VERSION, createdAt: new Date().toISOString(), publicKeys, migrations, tables };
  }

  async function* lines(sql: Sql, header: BackupHeader): AsyncGenerator<string> {
    const hash = createHash('sha256');
    const hashed = (text: string) => (hash.update(text), text);
    yield hashed(`${JSON.stringify(header)}\n`);
    let done = 0;
    for (const { name, rows } of header.tables) {
      for (let left = rows; left > 0; left -= BATCH_ROWS) {
        const batch = await sql.$queryRawUnsafe<{ line: string }[]>(`FETCH ${BATCH_ROWS} FROM ${cursor(name)}`);
        if (batch.length !== Math.min(left, BATCH_ROWS)) throw new Error(`The snapshot of ${name} changed`);
        yield hashed(batch.map(({ line }) => `${line}\n`).join(''));
        options.onProgress?.((done += batch.length), totalRows(header));
      }
    }
    yield `${makeTrailer(hash.digest('hex'))}\n`;
  }

  const send = (sql: Sql, header: BackupHeader) =>
    pipeline(lines(sql, header), createGzip(), output).then(() => header);

  if (kind === 'postgres') {
    return prisma.$transaction(async (transaction) => send(transaction, await snapshot(transaction)), {
      ...UNHURRIED,
      isolationLevel: 'RepeatableRead',
    });
  }
  // An open transaction here would stop every game for as long as the reader takes. Held cursors are copied aside at
  // the commit, and are then read between other people's turns.
  const header = await prisma.$transaction(snapshot, UNHURRIED);
  try {
    return await send(prisma, header);
  } finally {
    // If this fails the connection has gone, and the lender closes them.
    for (const { name } of header.tables) await prisma.$executeRawUnsafe(`CLOSE ${cursor(name)}`).catch(() => 0);
  }
}
