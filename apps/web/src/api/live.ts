import { hashKey, type InfiniteData, type Query } from '@tanstack/react-query';
import { FollowAnswerDocument } from '../generated/graphql';
import { askAgain, cache } from './cache';
import { subscribe } from './connection';
import { token } from './token';

/** The pages of one list that are followed. The later ones are read again along with them. */
const PAGES_FOLLOWED = 5;
/** So that a page's first answers are drawn before the server is asked to follow them. */
const GATHER_MS = 200;

interface Wanted {
  readonly query: Query;
  readonly variables: unknown;
  /** Its place in a paged list. */
  readonly page: number | null;
}

function wantedFor(query: Query): Wanted[] {
  const [, bearer, variables, paged] = query.queryKey as [string, string | null, object | null, 'pages'?];
  const { status, data } = query.state;
  if (variables === null || bearer !== token.get() || status === 'pending' || !query.isActive()) return [];
  if (!paged) return [{ query, variables, page: null }];
  const cursors = (data as InfiniteData<unknown> | undefined)?.pageParams ?? [undefined];
  return cursors.slice(0, PAGES_FOLLOWED).map((after, page) => ({ query, variables: { ...variables, after }, page }));
}

function hear({ query, page }: Wanted, text: string): void {
  const { data, errors } = JSON.parse(text) as { data?: unknown; errors?: unknown };
  const { state } = query;
  const held = page === null ? state.data : (state.data as InfiniteData<unknown> | undefined)?.pages[page];
  const agrees = state.error ? errors !== undefined : JSON.stringify(held) === JSON.stringify(data);
  const idle = state.fetchStatus === 'idle';
  if (agrees && idle) return;
  // A request under way may be older or newer than this, and a list's later pages may have moved.
  if (errors || page !== null || !idle) askAgain({ predicate: (each) => each === query });
  else cache.setQueryData(query.queryKey, data);
}

const followed = new Map<string, { query: Query; stop: () => void }>();
let gathering: ReturnType<typeof setTimeout> | undefined;

function followShown(): void {
  clearTimeout(gathering);
  gathering = undefined;
  const shown = document.hidden ? [] : cache.getQueryCache().getAll().flatMap(wantedFor);
  const wanted = new Map(shown.map((each) => [hashKey([each.query.queryHash, each.variables]), each]));
  for (const [key, { query, stop }] of followed) {
    if (wanted.get(key)?.query === query) continue;
    stop();
    followed.delete(key);
  }
  for (const [key, each] of wanted) {
    if (followed.has(key)) continue;
    const asked = { query: String(each.query.queryKey[0]), variables: JSON.stringify(each.variables) };
    const stop = subscribe(FollowAnswerDocument, () => asked, { next: ({ answer }) => hear(each, answer) });
    followed.set(key, { query: each.query, stop });
  }
}

/**
 * Keeps every answer on the screen true. The server knows what each depends on and when it expires, and sends it when it
 * reads differently. A subscription begins with the present answer, which covers waking and reconnecting. A hidden page
 * follows nothing.
 */
export function keepAnswersTrue(): void {
  cache.getQueryCache().subscribe(() => (gathering ??= setTimeout(followShown, GATHER_MS)));
  document.addEventListener('visibilitychange', followShown);
}
