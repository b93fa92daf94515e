import { Piscina } from 'piscina';
import type { Jobs } from '../worker';
import type { MovesUnderWay } from './right-of-way';

export interface Threads {
  run<Name extends keyof Jobs>(name: Name, ...input: Parameters<Jobs[Name]>): Promise<ReturnType<Jobs[Name]>>;
  close(): Promise<void>;
}

const WORKER = new URL(import.meta.url.endsWith('.ts') ? './worker-from-source.js' : './worker.cjs', import.meta.url);
const IDLE_MS = 5 * 60_000;

/** Threads start when there is work for them, and end when there has been none for a while. A server's threads run `behind` its moves. */
export function startThreads(count: number, behind?: MovesUnderWay): Threads {
  const pool = new Piscina<unknown, never>({
    filename: WORKER.href,
    minThreads: 0,
    maxThreads: count,
    idleTimeout: IDLE_MS,
    execArgv: [],
    recordTiming: false,
    workerData: behind,
    // Only Linux and Windows give a thread a priority of its own. Elsewhere this would slow the whole server.
    niceIncrement: behind && ['linux', 'win32'].includes(process.platform) ? 15 : 0,
  });
  return { run: (name, ...input) => pool.run({ name, input }), close: () => pool.destroy() };
}
