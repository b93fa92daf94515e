import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { Agent } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { withCommandId } from '@papayoo/server/simulation';
import { WebSocket } from 'ws';
import type { Call, Stage } from './stage';

/** As many as one socket runs at once. */
const IN_FLIGHT = 16;
/** As many as one socket may hold. Each is ended after a while, and opened again. */
const FEEDS = { count: 100, lifeMs: 500 };

export type Ready = Call & { readonly query: string };

export interface Counts {
  sent: number;
  accepted: number;
}

/** The same call as a new command, and not as a retry. */
export function afresh(call: Ready): Ready {
  const hasId = JSON.stringify(call.args).includes('"commandId"');
  return { ...call, args: (hasId && withCommandId(call.field, call.args, randomUUID())) || call.args };
}

const payloadOf = ({ query, args }: Ready) => ({ query, variables: args });

/** Sends these calls in turn, as fast as they are answered, until the time is up or a rate is used up. */
async function floodRequests(stage: Stage, calls: readonly Ready[], ms: number, counts: Counts): Promise<void> {
  const agent = new Agent({ keepAlive: true });
  const run = { over: false };
  async function lane(): Promise<void> {
    while (!run.over) {
      const call = calls[counts.sent++ % calls.length];
      if (!call) return;
      const answer = await stage.post(call.by, JSON.stringify(payloadOf(afresh(call))), agent);
      if (!answer.includes('"errors":') || /"answer":(?!null)/.test(answer.toString('latin1', 0, 100_000)))
        counts.accepted++;
      else if (answer.includes('"RATE_LIMITED"')) return;
    }
  }
  // The requests that are still waiting at the end are cut off.
  const lanes = Array.from({ length: IN_FLIGHT }, () =>
    lane().catch((error: unknown) => {
      if (!run.over) throw error;
    }),
  );
  await sleep(ms);
  run.over = true;
  agent.destroy();
  await Promise.all(lanes);
}

async function floodFeeds(stage: Stage, call: Ready, ms: number, counts: Counts, feeds = FEEDS.count): Promise<void> {
  const socket = new WebSocket(`${stage.url.replace('http', 'ws')}/graphql`, 'graphql-transport-ws');
  const say = (message: object) => socket.send(JSON.stringify(message));
  await once(socket, 'open');
  say({ type: 'connection_init', payload: call.by ? { authorization: `Bearer ${call.by.token}` } : {} });
  await once(socket, 'message');
  socket.on('message', (bytes: Buffer) => {
    if (bytes.subarray(0, 60).includes('"type":"error"')) counts.accepted--;
  });
  const end = performance.now() + ms;
  async function lane(number: number): Promise<void> {
    await sleep((number * Math.min(ms, FEEDS.lifeMs)) / feeds);
    while (performance.now() < end) {
      const id = String(counts.sent++);
      counts.accepted++;
      say({ type: 'subscribe', id, payload: payloadOf(call) });
      await sleep(Math.min(FEEDS.lifeMs, end - performance.now() + 20));
      say({ type: 'complete', id });
    }
  }
  await Promise.all(Array.from({ length: feeds }, (_, number) => lane(number)));
  socket.terminate();
}

/** One caller uses one operation as fast as they may. `calls` are its forms, the largest first. */
export async function flood(stage: Stage, calls: readonly [Ready, ...Ready[]], ms: number): Promise<Counts> {
  const counts = { sent: 0, accepted: 0 };
  await (calls[0].root === 'subscription'
    ? floodFeeds(stage, calls[0], ms, counts)
    : floodRequests(stage, calls, ms, counts));
  return counts;
}

/** Sends a call once. Gives the processor time that it took the server, or null if it was refused or found nothing. */
export async function costOf(stage: Stage, call: Ready): Promise<number | null> {
  if (call.root !== 'subscription') {
    const { data, errors, costMs } = await stage.send(afresh(call), call.query);
    return (data?.['answer'] ?? null) !== null ? costMs : errors ? null : 0;
  }
  const counts = { sent: 0, accepted: 0 };
  const { costMs } = await stage.watching(call, () => floodFeeds(stage, call, 100, counts, 1));
  return counts.accepted > 0 ? costMs : null;
}
