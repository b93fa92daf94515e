import { createReadStream } from 'node:fs';

const CAUSES: Readonly<Record<string, string>> = {
  ENOENT: 'there is no such file. Check its name',
  EISDIR: 'it is a folder. Give one file',
  EACCES: 'permission was denied',
};

/** A file's bytes, or standard input's for `-`. It stops just past `max`, so an endless input is refused at once. */
export async function readInput(path: string, max: number): Promise<Uint8Array> {
  const source: AsyncIterable<Buffer> = path === '-' ? process.stdin : createReadStream(path);
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    for await (const chunk of source) {
      chunks.push(chunk);
      size += chunk.length;
      if (size > max) break;
    }
  } catch (error) {
    const known = error instanceof Error && 'code' in error ? CAUSES[String(error.code)] : undefined;
    throw new Error(`Cannot read ${path}: ${known ?? String(error)}.`, { cause: error });
  }
  return Buffer.concat(chunks);
}

/** Text from a file or a server, with nothing left in it that a terminal would obey. */
export const printable = (text: string): string => text.replace(/[\p{Cc}\u2028-\u202E\u2066-\u2069]/gu, '?');
