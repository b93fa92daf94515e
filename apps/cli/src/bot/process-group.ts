import { type ChildProcessByStdio, spawn, spawnSync } from 'node:child_process';
import type { Readable, Writable } from 'node:stream';

export type Child = ChildProcessByStdio<Writable, Readable, null>;

const IS_WINDOWS = process.platform === 'win32';
const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT'] as const;

const running = new Set<Child>();

/** Ends a program and all that it has started, such as the interpreter behind a shell script. */
export function killGroup(child: Child): void {
  if (!running.delete(child) || child.pid === undefined) return;
  if (running.size === 0) watchOwnEnd('off');
  try {
    if (!IS_WINDOWS) process.kill(-child.pid, 'SIGKILL');
    else if (child.exitCode === null) spawnSync('taskkill', ['/pid', String(child.pid), '/t', '/f']);
  } catch {
    // They have all ended already.
  }
}

const killAll = () => running.forEach(killGroup);

/** With no listener left, the signal ends this process as it would have. */
function passOn(signal: NodeJS.Signals): void {
  killAll();
  process.kill(process.pid, signal);
}

/** A group of its own does not hear the terminal's Ctrl+C, so it must be ended from here. */
function watchOwnEnd(how: 'on' | 'off'): void {
  process[how]('exit', killAll);
  if (!IS_WINDOWS) for (const signal of SIGNALS) process[how](signal, passOn);
}

export function spawnGroup(command: string, args: readonly string[], env: NodeJS.ProcessEnv): Child {
  const child = spawn(command, args, { stdio: ['pipe', 'pipe', 'inherit'], env, detached: !IS_WINDOWS });
  if (child.pid === undefined) return child;
  if (running.size === 0) watchOwnEnd('on');
  running.add(child);
  return child;
}
