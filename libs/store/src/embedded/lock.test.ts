import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { lockFolder } from './lock';

function newFolder(name = 'data') {
  const parent = mkdtempSync(join(tmpdir(), 'papayoo-test-'));
  onTestFinished(() => rmSync(parent, { recursive: true }));
  mkdirSync(join(parent, name));
  return join(parent, name);
}

it("gives a killed holder's folder to just one of many claimants", async () => {
  const folder = newFolder();
  const hold = `const { lockFolder } = await import(${JSON.stringify(new URL('lock.ts', import.meta.url))});
    await lockFolder(process.argv[1]); console.log('held'); process.stdin.resume();`;
  const holder = spawn(process.execPath, ['--import=tsx', '--input-type=module', '-e', hold, folder]);
  await once(holder.stdout, 'data');
  expect(await lockFolder(folder)).toBeNull();
  holder.kill('SIGKILL');
  await once(holder, 'exit');

  // Claimants that meet may all step back, which is safe. One that comes alone afterwards then succeeds.
  const racing = await Promise.all(Array.from({ length: 8 }, () => lockFolder(folder)));
  const locks = [...racing, await lockFolder(folder)].filter(Boolean);
  expect(locks).toHaveLength(1);
  await locks[0].release();
  expect(readdirSync(folder)).toEqual([]);
});

it('locks a folder whose path is too long for a socket', async () => {
  const folder = newFolder('données du club '.repeat(10));
  const lock = await lockFolder(folder);
  expect([await lockFolder(folder), readdirSync(folder).length]).toEqual([null, 1]);
  await lock.release();
  expect(readdirSync(folder)).toEqual([]);
});
