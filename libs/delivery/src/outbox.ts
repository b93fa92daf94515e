import { setTimeout as sleep } from 'node:timers/promises';
import type { Database, Job } from '@papayoo/store';
import pLimit from 'p-limit';
import { type Answer, type Outgoing, type Post, TIMEOUT_MS } from './post';

const AT_ONCE = 20;
/** A delivery that was taken by a server that has died is taken again after this long. */
const HOLD_MS = 4 * TIMEOUT_MS;
/** At shutdown, an answer that is nearly there saves sending the same message twice. */
const GRACE_MS = 2000;
/** A receiver that is slower than this is waited for while the others go on. */
const BATCH_MS = 500;

export type Send = (outgoing: Outgoing) => Promise<Answer>;

/**
 * A table of messages to send, with the columns `id`, `due_at` (null once there is nothing left to do) and `held_until`.
 * Whoever causes a message only writes a row, in their own transaction.
 */
export interface Outbox {
  /** Names its job, and the wake-up that starts it. */
  readonly name: string;
  readonly table: string;
  /** The column that says whom a row goes to. Each receiver is sent one message at a time, across servers. */
  readonly receiver: string;
  /** Deals with one row, outside any transaction. It must delete the row, or write its `due_at` and `held_until`. */
  readonly attempt: (id: string, send: Send) => Promise<void>;
}

export interface OutboxBase {
  readonly database: Database;
  readonly now: () => number;
  readonly post: Post;
}

class CutShort extends Error {}

/** Each message is sent at least once. It is sent twice only if a server stops between sending it and noting the answer. */
export function outboxJob({ database: { prisma }, now, post }: OutboxBase, outbox: Outbox): Job {
  const { name, table, receiver } = outbox;
  const due = `FROM ${table} due WHERE due_at <= $1::text::timestamptz AND NOT EXISTS (
    SELECT FROM ${table} held WHERE held.${receiver} = due.${receiver} AND held.held_until > $1::text::timestamptz)`;

  async function take(most: number): Promise<string[]> {
    const [at, until] = [now(), now() + HOLD_MS].map((ms) => new Date(ms).toISOString());
    if ((await prisma.$queryRawUnsafe<unknown[]>(`SELECT id ${due} LIMIT 1`, at)).length === 0) return [];
    const [, taken] = await prisma.$transaction([
      prisma.$executeRaw`SELECT pg_advisory_xact_lock(hashtext(${table}), 0)`,
      prisma.$queryRawUnsafe<{ id: string }[]>(
        `UPDATE ${table} SET held_until = $2::text::timestamptz WHERE id IN (
          SELECT id FROM (SELECT DISTINCT ON (${receiver}) id, due_at ${due} ORDER BY ${receiver}, due_at, id) AS firsts
          ORDER BY due_at, id LIMIT ${most}
        ) RETURNING id`,
        at,
        until,
      ),
    ]);
    return taken.map(({ id }) => id);
  }

  async function attempt(id: string, cut: AbortSignal): Promise<void> {
    async function send(outgoing: Outgoing): Promise<Answer> {
      const answer = cut.aborted ? null : await post(outgoing, cut);
      if (answer === null || (answer.status === null && cut.aborted)) throw new CutShort();
      return answer;
    }
    try {
      await outbox.attempt(id, send);
    } catch (error) {
      // Any other error leaves the row held, so that a fault of ours is not met again at once.
      if (!(error instanceof CutShort)) throw error;
      await prisma.$executeRawUnsafe(`UPDATE ${table} SET held_until = NULL WHERE id = $1`, id);
    }
  }

  async function run(stopping: AbortSignal): Promise<boolean> {
    const underWay = new Map<string, { cut: AbortController; done: Promise<unknown> }>();
    const errors: unknown[] = [];
    let count = 0;
    let grace: NodeJS.Timeout | undefined;
    const cutSoon = () => void (grace = setTimeout(() => underWay.forEach(({ cut }) => cut.abort()), GRACE_MS));

    async function startMore(): Promise<void> {
      for (const id of await take(AT_ONCE - underWay.size)) {
        if (underWay.has(id)) continue;
        const cut = new AbortController();
        if (stopping.aborted) cut.abort();
        const done = attempt(id, cut.signal).catch((error: unknown) => errors.push(error));
        underWay.set(id, { cut, done: done.finally(() => underWay.delete(id)) });
        count++;
      }
    }

    stopping.addEventListener('abort', cutSoon);
    do {
      if (!stopping.aborted && errors.length === 0) await startMore().catch((error: unknown) => errors.push(error));
      const all = Promise.all(Array.from(underWay.values(), ({ done }) => done));
      await Promise.race([all, sleep(BATCH_MS, null, { ref: false })]);
    } while (underWay.size > 0);
    stopping.removeEventListener('abort', cutSoon);
    clearTimeout(grace);
    if (errors.length > 0) throw errors[0];
    return count > 0;
  }

  // A test runs the job by hand beside the server's own run, and moves the clock past any hold.
  const oneAtATime = pLimit(1);
  return { name, everyMs: 3000, wakeOn: [name], restMs: 10, run: (stopping) => oneAtATime(run, stopping) };
}
