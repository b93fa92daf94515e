import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

const ROOT = fileURLToPath(new URL('..', import.meta.url));
const REPLACES_SHARED_THINGS = /\bvi\.(mock|doMock|stub\w+|spyOn|useFakeTimers)\(/;

function testsUnder(parent: string): string[] {
  const sources = readdirSync(ROOT + parent).map((name) => `${parent}/${name}/src`);
  return sources
    .filter((folder) => existsSync(ROOT + folder))
    .flatMap((folder) =>
      readdirSync(ROOT + folder, { recursive: true, encoding: 'utf8' }).map((path) => `${folder}/${path}`),
    )
    .map((path) => path.replaceAll('\\', '/'))
    .filter((path) => /\.test\.tsx?$/.test(path));
}

/**
 * The test files that need a process of their own: the web app's, whose modules hold a page's state, and those that
 * replace a module or a global. The server's tests always share theirs, so they put back whatever they replace.
 */
export const ISOLATED_TESTS = ['apps', 'libs']
  .flatMap(testsUnder)
  .filter((path) => !path.startsWith('apps/server/'))
  .filter((path) => path.startsWith('apps/web/') || REPLACES_SHARED_THINGS.test(readFileSync(ROOT + path, 'utf8')));
