import { fileURLToPath } from 'node:url';
import { buildWorker } from './build-worker';
import { nameChunks } from './name-chunks';

/** Hashes an export, for its scripts' names and for the service worker. No file of it may change after this. */
export async function sealWeb(folder: string): Promise<void> {
  await nameChunks(folder);
  await buildWorker(folder);
}

if (process.argv[1] === fileURLToPath(import.meta.url)) await sealWeb(process.argv[2] ?? 'dist/web');
