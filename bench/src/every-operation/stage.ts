import { fork } from 'node:child_process';
import { once } from 'node:events';
import { copyFile } from 'node:fs/promises';
import { Agent, request } from 'node:http';
import { buffer } from 'node:stream/consumers';
import type { Answer, Arguments, Root, Sender } from '@papayoo/server/simulation';
import { createTestPlace } from '@papayoo/testing';
import { build } from 'esbuild';
import { sourcePath } from '../machine';
import { fail } from '../workload';
import type { Controls } from './server';

/** One use of a root field. */
export interface Call {
  readonly root: Root;
  readonly field: string;
  readonly args: Arguments;
  readonly by: Sender;
  /** In place of the documents that are made from the schema. */
  readonly query?: string;
}

export const nameOf = ({ root, field }: Pick<Call, 'root' | 'field'>): string => `${root} ${field}`;

export type Stage = Awaited<ReturnType<typeof openStage>>;

/** Bundled as the product is. Under tsx, folding a log takes far longer. */
async function buildServer(): Promise<string> {
  const outdir = sourcePath('../../dist/bench');
  await build({
    entryPoints: [sourcePath('every-operation/server.ts')],
    outdir,
    bundle: true,
    format: 'esm',
    platform: 'node',
    packages: 'external',
  });
  await copyFile(sourcePath('../../dist/cli/worker.cjs'), `${outdir}/worker.cjs`);
  return `${outdir}/server.js`;
}

export async function openStage(databaseUrl: string) {
  const place = await createTestPlace('embedded');
  const profile = process.env['BENCH_PROFILE'] ? ['--cpu-prof', `--cpu-prof-dir=${process.env['BENCH_PROFILE']}`] : [];
  const child = fork(await buildServer(), {
    execArgv: profile,
    env: {
      PATH: process.env['PATH'],
      NODE_ENV: 'production',
      DATABASE_URL: databaseUrl,
      PAPAYOO_DATA: place.dataDir,
      PAPAYOO_DEMO: 'off',
    },
  });
  const ended = () => fail('The server ended by itself');
  await once(child.on('exit', ended), 'message');

  /** One at a time. */
  async function control<Name extends keyof Controls>(
    name: Name,
    ...[value]: Parameters<Controls[Name]>
  ): Promise<Awaited<ReturnType<Controls[Name]>>> {
    child.send({ name, value });
    const [{ answer }] = (await once(child, 'message')) as [{ answer: Awaited<ReturnType<Controls[Name]>> }];
    return answer;
  }

  const url = await control('url');
  const agent = new Agent({ keepAlive: true });
  /** By operation, the longest hold of the event loop while it was being answered. */
  const holds = new Map<string, number>();

  /** The answer is left as bytes, since parsing a large one would delay the table's clients. */
  function post(by: Sender, body: string, through = agent): Promise<Buffer> {
    const headers = { 'content-type': 'application/json', ...(by ? { authorization: `Bearer ${by.token}` } : {}) };
    return new Promise((resolve, reject) => {
      const options = { method: 'POST', headers, agent: through };
      request(`${url}/graphql`, options, (response) => resolve(buffer(response)))
        .on('error', reject)
        .end(body);
    });
  }

  /** Counts the holds during some work against one operation. Also gives the processor time that the server took. */
  async function watching<Result>(call: Call, work: () => Promise<Result>) {
    const before = await control('refill');
    const result = await work();
    const { holdMs, usedMs } = await control('takeHold');
    holds.set(nameOf(call), Math.max(holdMs, holds.get(nameOf(call)) ?? 0));
    return { result, costMs: usedMs - before.usedMs };
  }

  return {
    url,
    databaseUrl,
    holds,
    control,
    post,
    watching,

    async send(call: Call, query: string): Promise<Answer & { costMs: number }> {
      const { result, costMs } = await watching(call, () =>
        post(call.by, JSON.stringify({ query, variables: call.args })),
      );
      return { ...(JSON.parse(result.toString()) as Answer), costMs };
    },

    async close(): Promise<void> {
      agent.destroy();
      child.off('exit', ended).disconnect();
      await once(child, 'exit');
      await place.remove();
    },
  };
}
