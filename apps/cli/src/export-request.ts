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

async function post({ url, token }: Server, body: object): Promise<{ status: number; text: string }> {
  const headers = { 'content-type': 'application/json', ...(token ? { authorization: `Bearer ${token}` } : {}) };
  try {
    const signal = AbortSignal.timeout(TIMEOUT_MS);
    const response = await fetch(new URL('graphql', url), {
      method: 'POST',
      headers,
      body: JSON.stringify(body),
      signal,
    });
    return { status: response.status, text: await response.text() };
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
  const { status, text } = await post(server, { query, variables });
  const body = answer.safeParse(jsonIn(text)).data;
  const errors = (body?.errors ?? []).map(({ message }) => printable(message));
  const parsed = shape.safeParse(body?.data);
  if (parsed.success) return { data: parsed.data, errors };
  throw new Error(
    errors[0] ?? `${server.url} did not answer as a Papayoo server does (HTTP ${status}). Give its root as --url.`,
  );
}
