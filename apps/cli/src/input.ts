import { createReadStream } from 'node:fs';
import { decodeText, wordFault } from '@papayoo/record';
import { type Language, userLanguage } from './language';

const CAUSES: Readonly<Record<string, Record<Language, string>>> = {
  ENOENT: { en: 'there is no such file. Check its name', fr: 'ce fichier n’existe pas. Vérifiez son nom' },
  EISDIR: { en: 'it is a folder. Give one file', fr: 'c’est un dossier. Donnez un seul fichier' },
  EACCES: { en: 'permission was denied', fr: 'l’accès est refusé' },
};

/** A file's bytes as they come, or standard input's for `-`. */
export async function* chunksOf(path: string, language: Language = 'en'): AsyncGenerator<Buffer> {
  try {
    yield* (path === '-' ? process.stdin : createReadStream(path)) as AsyncIterable<Buffer>;
  } catch (error) {
    const known = error instanceof Error && 'code' in error ? CAUSES[String(error.code)] : undefined;
    const opening = language === 'fr' ? `Impossible de lire ${path} :` : `Cannot read ${path}:`;
    throw new Error(`${opening} ${known?.[language] ?? String(error)}.`, { cause: error });
  }
}

/** It stops just past `max`, so an endless input is refused at once. */
export async function readInput(path: string, max: number, language: Language = 'en'): Promise<Uint8Array> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of chunksOf(path, language)) {
    chunks.push(chunk);
    size += chunk.length;
    if (size > max) break;
  }
  return Buffer.concat(chunks);
}

/** As `readInput`, and refuses a file that is not valid in its encoding. */
export async function readText(path: string, max: number): Promise<string> {
  const bytes = await readInput(path, max);
  const decoded = decodeText(bytes, { isCut: bytes.length > max });
  if (decoded.ok) return decoded.text;
  throw new Error(`${path === '-' ? '' : `${path}, `}${wordFault(decoded.fault, userLanguage())}`);
}

/** Text from a file or a server, with nothing left in it that a terminal would obey. */
export const printable = (text: string): string => text.replace(/[\p{Cc}\u2028-\u202E\u2066-\u2069]/gu, '?');
