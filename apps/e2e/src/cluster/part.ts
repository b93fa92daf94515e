import { type ChildProcess, spawn, type SpawnOptions } from 'node:child_process';
import { once } from 'node:events';
import { createWriteStream } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';

export type Part = ReturnType<typeof startPart>;

export interface PartOptions extends Pick<SpawnOptions, 'uid' | 'gid' | 'env'> {
  /** It holds the recipe, in `cluster`, and takes the log. */
  readonly cwd: string;
  readonly log: string;
  readonly onLine?: (line: string) => void;
}

/** One process of the cluster, started by the recipe's own script. */
export function startPart(name: 'etcd' | 'patroni' | 'haproxy', { log, onLine, ...options }: PartOptions) {
  const file = createWriteStream(join(options.cwd, log));
  function launch(): ChildProcess {
    // In a group of its own, so that Ctrl-C reaches only the process that stops the parts in order.
    const started = spawn('sh', ['cluster/run', name], {
      ...options,
      detached: true,
      stdio: ['ignore', 'pipe', 'pipe'],
    });
    for (const input of [started.stdout, started.stderr]) {
      createInterface({ input }).on('line', (line) => {
        if (file.writable) file.write(`${line}\n`);
        onLine?.(line);
      });
    }
    return started;
  }
  let child = launch();
  const isRunning = () => child.exitCode === null && child.signalCode === null;

  return {
    log,
    isRunning,
    pid: () => (isRunning() ? child.pid : undefined),
    signal: (signal: NodeJS.Signals) => void child.kill(signal),
    async kill(signal: NodeJS.Signals = 'SIGKILL'): Promise<void> {
      if (isRunning() && child.kill(signal)) await once(child, 'exit');
    },
    start(): void {
      if (!isRunning()) child = launch();
    },
    closeLog: () => void file.end(),
  };
}
