import { z } from 'zod';
import { StoreProblem } from '../failure';

/*
 * A backup is lines of JSON, gzipped: a header, then each table's rows in the header's order, then a trailer. A row is
 * an array of its columns in PostgreSQL's own text form, which loses nothing of any type.
 */

export const FORMAT = 'papayoo-backup';
export const VERSION = 1;

const headerForm = z.object({
  format: z.literal(FORMAT),
  version: z.literal(VERSION),
  createdAt: z.iso.datetime(),
  /** The public halves of the keys that may have signed its games. */
  publicKeys: z.array(z.string().regex(/^[\da-f]{64}$/)),
  migrations: z.array(z.object({ name: z.string(), checksum: z.string() })),
  tables: z.array(z.object({ name: z.string(), columns: z.array(z.string()), rows: z.int().nonnegative() })),
});

export type BackupHeader = z.infer<typeof headerForm>;

/** Rows done so far, of all the tables' rows. */
export type OnProgress = (done: number, total: number) => void;

export const totalRows = (header: BackupHeader): number => header.tables.reduce((sum, { rows }) => sum + rows, 0);

/** `sha256` is of all the lines before it, each with its line feed. */
export const makeTrailer = (sha256: string): string => JSON.stringify({ sha256 });

export class Damaged extends StoreProblem {
  constructor(how: string) {
    super(`The backup is damaged: ${how}. Nothing was restored. Use another copy.`);
  }
}

export const notABackup = (): StoreProblem =>
  new StoreProblem('This is not a papayoo backup. Give the file exactly as "papayoo backup" wrote it.');

export function parseHeader(line: string): BackupHeader {
  if (!line.startsWith(`{"format":"${FORMAT}"`)) throw notABackup();
  let json: unknown;
  try {
    json = JSON.parse(line);
  } catch {
    throw new Damaged('its first line is not whole');
  }
  const { version = VERSION } = z.object({ version: z.int() }).safeParse(json).data ?? {};
  if (version > VERSION) {
    throw new StoreProblem(
      `The backup has format version ${version}, and this release reads up to ${VERSION}. Upgrade papayoo.`,
    );
  }
  const header = headerForm.safeParse(json).data;
  if (!header) throw new Damaged('its first line is not a valid header');
  return header;
}
