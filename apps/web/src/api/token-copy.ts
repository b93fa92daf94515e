import { unreachable } from '@papayoo/client';
import pLimit from 'p-limit';
import { createValue } from '../storage/stored';
import { token } from './token';

const PATIENCE_MS = 15_000;

/** True while a browser with no token first asks whether its cookie still has one. */
export const recalling = createValue(false);

const ask = (action: 'keep' | 'forget' | 'recall', bearer: string | null = null) =>
  fetch('/session', {
    method: 'POST',
    headers: { 'x-papayoo-page': action, ...(bearer !== null && { authorization: `Bearer ${bearer}` }) },
    keepalive: action !== 'recall',
    signal: AbortSignal.timeout(PATIENCE_MS),
  });

const oneAtATime = pLimit(1);
/** The cookie may hold the only copy of a guest's token, and the server has not yet said whether it does. */
let inDoubt = false;
let asking: Promise<void> | null = null;

/** One at a time, so that the cookie ends as the token did. After a failure, the next visit tries again. */
function copyToken(): void {
  inDoubt = false;
  void oneAtATime(() => ask(token.get() === null ? 'forget' : 'keep', token.get())).catch(() => null);
}

async function recall(): Promise<void> {
  const copy = await ask('recall')
    .then((response) => (response.ok ? (response.json() as Promise<{ token?: unknown } | null>) : null))
    .catch(() => null);
  if (!inDoubt) return;
  if (typeof copy?.token !== 'string' && copy?.token !== null) throw unreachable();
  inDoubt = false;
  token.set(copy.token);
}

/**
 * Resolves once it is known whether this browser has a session. No answer is not "no session": it rejects as UNREACHABLE,
 * and the next call asks again.
 */
export function tokenKnown(): Promise<void> {
  if (!inDoubt) return Promise.resolve();
  return (asking ??= recall().finally(() => {
    asking = null;
    recalling.set(false);
  }));
}

/** Keeps a copy of the token in a cookie, which outlasts Safari's clearing of the page's storage. */
export function keepTokenCopy(): void {
  token.watch(copyToken);
  if (token.get() !== null) {
    copyToken();
    return;
  }
  inDoubt = true;
  recalling.set(true);
  tokenKnown().catch(() => null);
}
