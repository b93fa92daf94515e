import { createHash } from 'node:crypto';
import type { Answer } from './post';

const MINUTE_MS = 60_000;
const LONGEST_WAIT_MS = 24 * 60 * MINUTE_MS;

/** What to store with a delivery that will be tried again. */
export interface Retry {
  readonly attempts: number;
  readonly dueAt: Date;
  /** Until then nothing else is sent to the same receiver. */
  readonly heldUntil: Date | null;
}

export const isSuccess = ({ status }: Answer): boolean => status !== null && status >= 200 && status < 300;

/** The trouble is the receiver's, and not this message's. */
export const isReceiverDown = ({ status }: Answer): boolean => status === null || status === 429 || status >= 500;

/** Retry-After is a number of seconds, or a date. */
function waitAskedBy(answer: Answer, at: number): number {
  const asked = answer.status === null ? '' : (answer.retryAfter?.trim() ?? '');
  const ms = /^\d+$/.test(asked) ? Number(asked) * 1000 : Date.parse(asked) - at;
  return ms > 0 ? Math.min(ms, LONGEST_WAIT_MS) : 0;
}

/** Null once `delaysMs` is used up. Each delivery adds up to a tenth, so that those which failed together part ways. */
export function retryOf(
  { id, attempts }: { readonly id: string; readonly attempts: number },
  answer: Answer,
  delaysMs: readonly number[],
  at: number,
): Retry | null {
  const delayMs = delaysMs[attempts];
  if (delayMs === undefined) return null;
  const spread = createHash('sha256').update(id).digest().readUInt8() / 2560;
  const askedMs = waitAskedBy(answer, at);
  const pauseMs = Math.max(askedMs, isReceiverDown(answer) ? Math.min(delayMs, MINUTE_MS) : 0);
  return {
    attempts: attempts + 1,
    dueAt: new Date(at + Math.max(askedMs, Math.round(delayMs * (1 + spread)))),
    heldUntil: pauseMs > 0 ? new Date(at + pauseMs) : null,
  };
}
