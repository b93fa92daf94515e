import type { Database, Job } from '@papayoo/store';
import pLimit from 'p-limit';
import { type Answer, type Outgoing, type Post, TIMEOUT_MS } from './post';

const AT_ONCE = 20;
/** A delivery that was taken by a server that has died is taken again after this long. */
const HOLD_MS = 4 * TIMEOUT_MS;
/** At shutdown, an answer that is nearly there saves sending the same message twice. */
const GRACE_MS = 2000;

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

  async function take(): Promise<string[]> {
    const [at, until] = [now(), now() + HOLD_MS].map((ms) => new Date(ms).toISOString());
    if ((await prisma.$queryRawUnsafe<unknown[]>(`SELECT id ${due} LIMIT 1`, at)).length === 0) return [];
    const [, taken] = await prisma.$transaction([
      prisma.$executeRaw`SELECT pg_advisory_xact_lock(hashtext(${table}), 0)`,
      prisma.$queryRawUnsafe<{ id: string }[]>(
        `UPDATE ${table} SET held_until = $2::text::timestamptz WHERE id IN (
          SELECT id FROM (SELECT DISTINCT ON (${receiver}) id, due_at ${due} ORDER BY ${receiver}, due_at, id) AS firsts
          ORDER BY due_at, id LIMIT ${AT_ONCE}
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
    const ids = await take();
    const cuts = ids.map((id) => ({ id, cut: new AbortController() }));
    let grace: NodeJS.Timeout | undefined;
    const cutSoon = () => void (grace = setTimeout(() => cuts.forEach(({ cut }) => cut.abort()), GRACE_MS));
    if (stopping.aborted) cutSoon();
    else stopping.addEventListener('abort', cutSoon);
    const outcomes = await Promise.allSettled(cuts.map(({ id, cut }) => attempt(id, cut.signal)));
    stopping.removeEventListener('abort', cutSoon);
    clearTimeout(grace);
    for (const outcome of outcomes) if (outcome.status === 'rejected') throw outcome.reason;
    return ids.length > 0;
  }

  // A test runs the job by hand beside the server's own run, and moves the clock past any hold.
  const oneAtATime = pLimit(1);
  return { name, everyMs: 3000, wakeOn: [name], restMs: 10, run: (stopping) => oneAtATime(run, stopping) };
}
