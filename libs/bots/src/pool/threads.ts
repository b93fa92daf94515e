import { Piscina } from 'piscina';
import type { Jobs } from '../worker';

export interface Threads {
  run<Name extends keyof Jobs>(name: Name, ...input: Parameters<Jobs[Name]>): Promise<ReturnType<Jobs[Name]>>;
  close(): Promise<void>;
}

const WORKER = new URL(import.meta.url.endsWith('.ts') ? './worker-from-source.js' : './worker.cjs', import.meta.url);
const IDLE_MS = 5 * 60_000;

/** Threads start when there is work for them, and end when there has been none for a while. A server's run at a low priority. */
export function startThreads(count: number, { lowPriority = false } = {}): Threads {
  const pool = new Piscina<unknown, never>({
    filename: WORKER.href,
    minThreads: 0,
    maxThreads: count,
    idleTimeout: IDLE_MS,
    execArgv: [],
    recordTiming: false,
    // Only Linux and Windows give a thread a priority of its own. Elsewhere this would slow the whole server.
    niceIncrement: lowPriority && ['linux', 'win32'].includes(process.platform) ? 15 : 0,
  });
  return { run: (name, ...input) => pool.run({ name, input }), close: () => pool.destroy() };
}
