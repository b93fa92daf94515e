import { execFile } from 'node:child_process';
import { existsSync } from 'node:fs';
import { pathToFileURL } from 'node:url';

const LOAD_MS = 60_000;

/** Speaks lines of JSON for a module. Whatever the bot prints is a note, so it goes to standard error. */
const SPEAKER = `
import { createInterface } from 'node:readline';
const answer = process.stdout.write.bind(process.stdout);
process.stdout.write = process.stderr.write.bind(process.stderr);
const exported = await import(process.argv[1]);
const bot = exported.pass ? exported : exported.default;
if (typeof bot?.pass !== 'function' || typeof bot.play !== 'function') {
  console.error('It must export the functions pass and play, or by default an object that has both.');
  process.exit(1);
}
for await (const line of createInterface({ input: process.stdin })) {
  const { type, ...turn } = JSON.parse(line);
  const move = (await bot[type](turn)) ?? null;
  answer(JSON.stringify(type === 'pass' ? { cards: move } : { card: move }) + '\\n');
}
process.exit();`;

/**
 * The command that runs a JavaScript bot as a program. In a process of its own, one that loops or crashes is timed out and
 * started again like any other. It is loaded once first, so that a faulty file is reported once and not at each move.
 */
export async function commandForJs(file: string): Promise<string[]> {
  if (!existsSync(file)) throw new Error(`Cannot load ${file}: there is no such file.`);
  const args = ['--input-type=module', '--eval', SPEAKER, pathToFileURL(file).href];
  const { PAPAYOO_TOKEN: _token, ...env } = process.env;
  await new Promise<void>((resolve, reject) => {
    execFile(process.execPath, args, { env, timeout: LOAD_MS }, (error, _output, notes) => {
      const why = error?.killed ? `It was still loading after ${LOAD_MS / 1000} s.` : notes.trim();
      if (error) reject(new Error(`Cannot load ${file}. ${why}`));
      else resolve();
    }).stdin?.end();
  });
  return [process.execPath, ...args];
}
