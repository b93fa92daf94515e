import { z } from 'zod';
import { printable } from './input';

export interface Server {
  /** The server's root, ending in a slash. */
  readonly url: string;
  readonly token?: string;
}

const TIMEOUT_MS = 60_000;

const answer = z.object({
  data: z.unknown().optional(),
  errors: z.array(z.object({ message: z.string() })).optional(),
});

interface Reply {
  readonly status: number;
  readonly text: string;
  readonly location: string | null;
}

async function post({ url, token }: Server, body: object): Promise<Reply> {
  const headers = { 'content-type': 'application/json', ...(token ? { authorization: `Bearer ${token}` } : {}) };
  try {
    const signal = AbortSignal.timeout(TIMEOUT_MS);
    const response = await fetch(new URL('graphql', url), {
      method: 'POST',
      headers,
      body: JSON.stringify(body),
      // Following it would drop the token, and give what a stranger may see.
      redirect: 'manual',
      signal,
    });
    return { status: response.status, text: await response.text(), location: response.headers.get('location') };
  } catch (error) {
    const cause = error instanceof Error && error.cause instanceof Error ? error.cause : error;
    const reason = cause instanceof Error ? cause.message || String(Reflect.get(cause, 'code')) : String(cause);
    throw new Error(`Cannot reach ${url} (${reason}). Check --url, and that the server is running.`, { cause: error });
  }
}

function jsonIn(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return null;
  }
}

/** Runs a query. `errors` are those that left the rest of the data whole; any other is thrown. */
export async function ask<T>(
  server: Server,
  query: string,
  variables: object,
  shape: z.ZodType<T>,
): Promise<{ data: T; errors: string[] }> {
  const { status, text, location } = await post(server, { query, variables });
  if (location !== null) {
    const root = printable(location.replace(/graphql$/, ''));
    throw new Error(`${server.url} redirects to ${root}. If that is your server, give it as --url.`);
  }
  const body = answer.safeParse(jsonIn(text)).data;
  const errors = (body?.errors ?? []).map(({ message }) => printable(message));
  const parsed = shape.safeParse(body?.data);
  if (parsed.success) return { data: parsed.data, errors };
  throw new Error(
    errors[0] ?? `${server.url} did not answer as a Papayoo server does (HTTP ${status}). Give its root as --url.`,
  );
}
