import { createHash } from 'node:crypto';
import { pipeline, Readable } from 'node:stream';
import { createGunzip } from 'node:zlib';
import { hasCode } from '../failure';
import { Damaged, makeTrailer, notABackup, parseHeader, type BackupHeader } from './format';

export interface BackupReader {
  readonly header: BackupHeader;
  /** The next rows, each a line of JSON: at least one and at most `most`. */
  take(most: number): Promise<string[]>;
  /** Checks the trailer. Until this resolves, nothing that was read can be trusted. */
  finish(): Promise<void>;
}

const LONGEST_LINE = 64_000_000;
const BATCH_BYTES = 1_000_000;
const CUT_SHORT = 'it is cut short';

/** Browsers and archive tools unpack a .gz unasked, so the plain lines are accepted too. */
async function* unpacked(input: AsyncIterable<Buffer>): AsyncGenerator<Buffer> {
  const source = input[Symbol.asyncIterator]();
  const first = await source.next();
  if (first.done) return;
  async function* whole(start: Buffer) {
    yield start;
    yield* { [Symbol.asyncIterator]: () => source };
  }
  if (first.value[0] !== 0x1f) return yield* whole(first.value);
  try {
    // An error in either stream is thrown by the iteration.
    yield* pipeline(Readable.from(whole(first.value)), createGunzip(), () => undefined) as AsyncIterable<Buffer>;
  } catch (error) {
    if (hasCode(error, 'Z_BUF_ERROR')) throw new Damaged(CUT_SHORT);
    throw hasCode(error, 'Z_DATA_ERROR') ? new Damaged('its compressed data has been altered') : error;
  }
}

/** JSON escapes every line end in a value, so a copy that gained a byte-order mark or carriage returns is still exact. */
async function* linesOf(input: AsyncIterable<Buffer>): AsyncGenerator<string, undefined> {
  const decoder = new TextDecoder();
  let rest = '';
  for await (const chunk of unpacked(input)) {
    const [head = '', ...others] = decoder.decode(chunk, { stream: true }).split('\n');
    const lines = [rest + head, ...others];
    rest = lines.pop() ?? '';
    if (rest.length > LONGEST_LINE) throw notABackup();
    for (const line of lines) if (line.trim()) yield line.trim();
  }
  if (rest.trim()) yield rest.trim();
}

export async function readBackup(input: AsyncIterable<Buffer>): Promise<BackupReader> {
  const lines = linesOf(input);
  const hash = createHash('sha256');
  const { value: first = '' } = await lines.next();
  const header = parseHeader(first);
  hash.update(`${first}\n`);

  async function nextLine(): Promise<string> {
    const { value } = await lines.next();
    if (value === undefined) throw new Damaged(CUT_SHORT);
    return value;
  }

  return {
    header,
    async take(most) {
      const rows: string[] = [];
      for (let size = 0; rows.length < most && size < BATCH_BYTES;) {
        const line = await nextLine();
        hash.update(`${line}\n`);
        rows.push(line);
        size += line.length;
      }
      return rows;
    },
    async finish() {
      if ((await nextLine()) !== makeTrailer(hash.digest('hex'))) throw new Damaged('its checksum does not match');
      if (!(await lines.next()).done) throw new Damaged('something follows its last line');
    },
  };
}

/** Reads a backup to its end without a database, to learn whether it is whole. */
export async function checkBackup(backup: BackupReader, rowsLeft: number): Promise<void> {
  for (let left = rowsLeft; left > 0;) left -= (await backup.take(left)).length;
  await backup.finish();
}
