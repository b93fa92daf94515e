import { once } from 'node:events';
import { createInterface } from 'node:readline';
import type { Strategy, Turn } from '@papayoo/client';
import type { Card } from '@papayoo/engine';
import { parseJson } from '@papayoo/proof';
import pLimit from 'p-limit';
import { type Child, killGroup, spawnGroup } from './process-group';

/** Added to the time for a program's first answer, since an interpreter or a model may be slow to load. */
const START_MS = 10_000;
const MAX_ANSWER_BYTES = 65_536;

const quoted = (line: string): string => JSON.stringify(line.slice(0, 200));

/** One process of the program, until its first fault. After one, a late or stray line could pass for the next answer. */
function createRun(child: Child, timeoutMs: number) {
  let waiting: { resolve(line: string): void; reject(fault: Error): void } | undefined;
  let fault: Error | undefined;
  let allowedMs = timeoutMs + START_MS;
  let bytes = 0;

  function fail(why: string): Error {
    fault ??= new Error(why);
    child.stdout.destroy();
    child.stdin.destroy();
    killGroup(child);
    waiting?.reject(fault);
    return fault;
  }

  child.on('close', (code, signal) =>
    fail(`the program ended (${signal ?? `exit code ${code ?? 0}`}) before it answered`),
  );
  // A broken pipe means that it has ended, which `close` tells better.
  child.stdin.on('error', () => undefined);
  child.stdout.on('data', (chunk: Buffer) => {
    if ((bytes += chunk.length) > MAX_ANSWER_BYTES)
      fail(`the program wrote over ${MAX_ANSWER_BYTES} bytes for one answer`);
  });
  createInterface({ input: child.stdout, crlfDelay: Infinity }).on('line', (line) => {
    if (line.trim() === '') return;
    if (waiting) waiting.resolve(line.trim());
    else fail(`the program wrote ${quoted(line)} when it was not asked. Write notes to standard error`);
    waiting = undefined;
  });

  return {
    fail,
    hasFailed: () => fault !== undefined,

    async ask(question: object, field: string): Promise<unknown> {
      if (fault) throw fault;
      bytes = 0;
      const late = `the program did not answer within ${allowedMs} ms. Does it flush its output after each line?`;
      const timer = setTimeout(fail, allowedMs, late);
      allowedMs = timeoutMs;
      const line = await new Promise<string>((resolve, reject) => {
        waiting = { resolve, reject };
        child.stdin.write(`${JSON.stringify(question)}\n`);
      }).finally(() => clearTimeout(timer));
      const answer = parseJson(line);
      if (answer instanceof Object && field in answer) return Reflect.get(answer, field) as unknown;
      throw fail(`the program wrote ${quoted(line)}, not a JSON object with "${field}". Write notes to standard error`);
    },
  };
}

async function launch([command = '', ...args]: readonly string[]): Promise<Child> {
  // It has no use for the account's token.
  const { PAPAYOO_TOKEN: _token, ...env } = process.env;
  const child = spawnGroup(command, args, env);
  await once(child, 'spawn').catch((cause: unknown) => {
    const { code } = cause as NodeJS.ErrnoException;
    const why =
      code === 'ENOENT' ? 'there is no such program' : code === 'EACCES' ? 'it is not executable' : String(cause);
    throw new Error(`Cannot start ${command}: ${why}. Give the command and its arguments after --, unquoted.`, {
      cause,
    });
  });
  return child;
}

export interface Program extends Strategy {
  stop(): void;
}

/** A program that speaks lines of JSON, as a strategy. It is asked one question at a time, and restarted after a fault. */
export async function startProgram(command: readonly string[], timeoutMs: number): Promise<Program> {
  let run = createRun(await launch(command), timeoutMs);
  const oneAtATime = pLimit(1);
  let stopped = false;

  function ask(type: string, turn: Turn, field: string): Promise<unknown> {
    return oneAtATime(async () => {
      try {
        return await run.ask({ type, ...turn }, field);
      } finally {
        if (run.hasFailed() && !stopped) run = createRun(await launch(command), timeoutMs);
        if (stopped) run.fail('the program was stopped');
      }
    });
  }

  return {
    // Whoever calls a strategy checks what it returns.
    pass: (turn) => ask('pass', turn, 'cards') as Promise<Card[]>,
    play: (turn) => ask('play', turn, 'card') as Promise<Card>,
    stop() {
      stopped = true;
      run.fail('the program was stopped');
    },
  };
}
