import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';

const TICK_MS = 10;

/** Empty for a process that has just gone. Linux only, like the rest of this file. */
function proc(pid: number, file: string): string {
  try {
    return readFileSync(`/proc/${pid}/${file}`, 'utf8');
  } catch {
    return '';
  }
}

/** CPU time of a process and all its children, living or reaped, in milliseconds. */
export function cpuMs(pid: number): number {
  const ticks = proc(pid, 'stat').split(') ').at(-1)?.split(' ').slice(11, 15) ?? [];
  const children = proc(pid, `task/${pid}/children`).split(' ').filter(Boolean).map(Number);
  return sum(ticks.map(Number)) * TICK_MS + sum(children.map(cpuMs));
}

export const peakMegabytes = (pid: number): number => Number(/VmHWM:\s+(\d+)/.exec(proc(pid, 'status'))?.[1]) / 1024;

export const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);

export const sourcePath = (path: string): string => fileURLToPath(new URL(path, import.meta.url));

/** Starts Node with these arguments, and waits for it to print a line that matches `ready`. */
export async function startNode(args: readonly string[], env: Record<string, string>, ready: RegExp) {
  const { DATABASE_URL: _ignored, ...inherited } = process.env;
  const child = spawn(process.execPath, args, {
    env: { ...inherited, NODE_ENV: 'production', ...env },
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const kill = () => child.kill('SIGKILL');
  process.once('exit', kill);
  const lines = createInterface({ input: child.stdout });
  const found = await new Promise<string>((resolve, reject) => {
    lines.on('line', (line) => {
      const match = ready.exec(line);
      if (match) resolve(match[0]);
    });
    child.once('exit', () => reject(new Error(`${args.join(' ')} ended before it was ready`)));
  });
  return {
    found,
    pid: child.pid ?? 0,
    async stop(): Promise<void> {
      process.off('exit', kill);
      if (child.exitCode !== null) throw new Error(`${args.join(' ')} ended by itself, with code ${child.exitCode}`);
      child.kill('SIGTERM');
      await once(child, 'exit');
    },
  };
}

export const LOOPBACK_URL = /http:\/\/(127\.0\.0\.1|localhost):\d+/;
