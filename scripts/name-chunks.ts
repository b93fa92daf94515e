import { createHash } from 'node:crypto';
import { readdir, readFile, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';

export const CHUNKS = '_next/static/chunks';
const NAMES_CHUNKS = /\.(html|txt|js)$/;
/** Next may cut a page's data anywhere between two of its scripts, even in the middle of a name. */
const CUT = '"])</script><script>self.__next_f.push([1,"';

const chunkName = (content: string): string => `${createHash('sha256').update(content).digest('hex').slice(0, 16)}.js`;

/**
 * Names each script of an export after its content as it now stands. Browsers keep these for a year without asking again,
 * and the service worker refuses one that differs from its list. So a name that two releases gave to different bytes would
 * stop every update.
 */
export async function nameChunks(folder: string): Promise<void> {
  const names = (await readdir(join(folder, CHUNKS))).filter((name) => name.endsWith('.js'));
  const read = async (name: string) => [name, await readFile(join(folder, CHUNKS, name), 'utf8')] as const;
  const before = new Map(await Promise.all(names.map(read)));
  const after = new Map<string, { name: string; content: string }>();

  const renamedIn = (text: string, path: readonly string[]): string =>
    text.replace(/(?<=chunks\/)[\w.~-]+\.js/g, (name) => (before.has(name) ? finish(name, path).name : name));

  /** A script that loads others holds their names, so theirs are settled first. */
  function finish(name: string, path: readonly string[]): { name: string; content: string } {
    if (path.includes(name)) throw new Error(`These scripts name each other: ${[...path, name].join(', ')}`);
    const content = after.get(name)?.content ?? renamedIn(before.get(name) ?? '', [...path, name]);
    const finished = after.get(name) ?? { name: chunkName(content), content };
    after.set(name, finished);
    return finished;
  }

  for (const name of names) await rm(join(folder, CHUNKS, name));
  for (const file of (await readdir(folder, { recursive: true })).filter((name) => NAMES_CHUNKS.test(name))) {
    const text = await readFile(join(folder, file), 'utf8');
    await writeFile(join(folder, file), renamedIn(text.replaceAll(CUT, ''), []));
  }
  for (const { name, content } of names.map((each) => finish(each, [])))
    await writeFile(join(folder, CHUNKS, name), content);
}
