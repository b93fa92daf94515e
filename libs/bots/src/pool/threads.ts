import { availableParallelism } from 'node:os';
import { Piscina } from 'piscina';
import type { Jobs } from '../worker';

export interface Threads {
  run<Name extends keyof Jobs>(name: Name, ...input: Parameters<Jobs[Name]>): Promise<ReturnType<Jobs[Name]>>;
  close(): Promise<void>;
}

const WORKER = new URL(import.meta.url.endsWith('.ts') ? './worker-from-source.js' : './worker.cjs', import.meta.url);
const IDLE_MS = 5 * 60_000;
/** Only Linux and Windows give a thread a priority of its own. Elsewhere a low one would slow the whole server. */
const HAS_THREAD_PRIORITY = ['linux', 'win32'].includes(process.platform);

/** Threads at a low priority take only the time that the event loop leaves. Others must leave it a core. */
export const SPARE_CORES = Math.max(1, availableParallelism() - (HAS_THREAD_PRIORITY ? 0 : 1));

/** Threads start when there is work for them, and end when there has been none for a while. A server's run at a low priority. */
export function startThreads(count: number, { lowPriority = false } = {}): Threads {
  const pool = new Piscina<unknown, never>({
    filename: WORKER.href,
    minThreads: 0,
    maxThreads: count,
    idleTimeout: IDLE_MS,
    execArgv: [],
    recordTiming: false,
    niceIncrement: lowPriority && HAS_THREAD_PRIORITY ? 15 : 0,
  });
  return { run: (name, ...input) => pool.run({ name, input }), close: () => pool.destroy() };
}
