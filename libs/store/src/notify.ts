import { randomBytes } from 'node:crypto';
import { setTimeout as pause } from 'node:timers/promises';
import type { Logger } from '@papayoo/guard';
import type pg from 'pg';
import postgres from 'postgres';
import { z } from 'zod';
import { postgresOptions, type Route } from './address/route';
import { awaitEcho } from './echo';
import { causeOf } from './failure';
import { createSwitchboard, type Switchboard } from './wakeups';

const CHANNEL = 'papayoo_wakeups';
/** PostgreSQL refuses a payload of 8,000 bytes or more. */
const PAYLOAD_BYTES = 7900;
/** The rest between two batches. The first note after a quiet spell does not wait for it. */
const BATCH_MS = 10;
/** The rest while no other process has been heard, when most likely nobody is listening. */
const ALONE_BATCH_MS = 250;
/** Each process says that it is there this often, and counts as present for three times as long. */
const GREETING_MS = 20_000;
const GREETING = 'here';

/** Servers of different releases share the channel, so this form must not change. */
const payloadForm = z.object({ from: z.string(), topic: z.string(), keys: z.array(z.string().nullable()) });

export function packNotes(from: string, topic: string, keys: Iterable<string>): string[] {
  const wrap = (items: string[]) => `${JSON.stringify({ from, topic }).slice(0, -1)},"keys":[${items.join()}]}`;
  const room = PAYLOAD_BYTES - Buffer.byteLength(wrap([]));
  const payloads: string[] = [];
  let items: string[] = [];
  let used = 0;
  for (const key of keys) {
    const item = JSON.stringify(key);
    const size = Buffer.byteLength(item) + 1;
    if (size > room) return [wrap(['null'])];
    if (used + size > room) {
      payloads.push(wrap(items));
      [items, used] = [[], 0];
    }
    items.push(item);
    used += size;
  }
  return [...payloads, wrap(items)];
}

function unpack(payload: string): z.infer<typeof payloadForm> | undefined {
  try {
    return payloadForm.parse(JSON.parse(payload));
  } catch {
    return undefined;
  }
}

/** Wake-ups between servers: NOTIFY through the pool, and LISTEN on a connection of its own. */
export async function openNotifications(
  pool: pg.Pool,
  listenRoute: Route,
  logger: Logger,
): Promise<{ board: Switchboard; close(): Promise<void> }> {
  const self = randomBytes(6).toString('base64url');
  let waiting = new Map<string, Set<string>>();
  let sending: Promise<void> | undefined;
  let heardAt = -Infinity;
  const isAlone = () => performance.now() - heardAt > 3 * GREETING_MS;
  const closing = new AbortController();

  async function sendBatches(): Promise<void> {
    await new Promise(setImmediate);
    while (waiting.size > 0) {
      const payloads = [...waiting].flatMap(([topic, keys]) => packNotes(self, topic, keys));
      waiting = new Map();
      await pool
        .query('SELECT pg_notify($1, payload) FROM unnest($2::text[]) AS payload', [CHANNEL, payloads])
        .then(echo.sent)
        .catch((error: unknown) => {
          logger.warn({ cause: causeOf(error) }, 'Wake-ups were lost: other servers will catch up by polling');
        });
      await pause(isAlone() ? ALONE_BATCH_MS : BATCH_MS, null, { signal: closing.signal }).catch(() => null);
    }
    sending = undefined;
  }

  const board = createSwitchboard(logger, (topic, key) => {
    waiting.set(topic, (waiting.get(topic) ?? new Set<string>()).add(key));
    sending ??= sendBatches();
  });

  const listener = postgres(postgresOptions(listenRoute, 'papayoo wake-ups'));
  const echo = awaitEcho(board, logger);
  const greet = () => board.wakeups.send(GREETING, '');
  const greeter = setInterval(greet, GREETING_MS).unref();
  const close = async () => {
    clearInterval(greeter);
    echo.stop();
    closing.abort();
    await sending;
    await listener.end({ timeout: 0 });
  };
  const onPayload = (payload: string) => {
    const batch = unpack(payload);
    if (!batch) return;
    if (batch.from === self) {
      echo.stop();
      return;
    }
    if (isAlone() && !closing.signal.aborted) greet();
    heardAt = performance.now();
    for (const key of batch.keys) board.hear([batch.topic, key]);
  };
  try {
    await listener.listen(CHANNEL, onPayload, () => {
      board.hearAll();
      greet();
    });
  } catch (error) {
    await close();
    throw error;
  }
  return { board, close };
}
