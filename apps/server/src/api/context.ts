import type { DocumentNode, FormattedExecutionResult } from 'graphql';
import { type Caller, isSuspended } from '@papayoo/accounts';
import { Refused, type Sender } from '@papayoo/guard';
import type { CapabilityServices, Core } from '../capability';

/** Checks a query once. `read` runs it as the caller then stands, and gives null if it must be tried again later. */
export type PrepareQuery = (
  query: string,
  variables: Record<string, unknown>,
) => Promise<{
  document: DocumentNode;
  variables: Record<string, unknown>;
  read: () => Promise<FormattedExecutionResult | null>;
}>;

export interface Context {
  readonly services: Core & CapabilityServices;
  /** Null for an anonymous spectator. */
  readonly caller: Caller | null;
  readonly sender: Sender;
  /** Only while a subscription is being opened. */
  readonly prepareQuery?: PrepareQuery;
  /** Only where a shared cache could keep the answer. See `noteEnded`. */
  readonly ended?: { count: number } | undefined;
}

/** A root field calls it when it gives something that has ended. An answer that holds nothing else can be cached. */
export function noteEnded({ ended }: Context): void {
  if (ended) ended.count++;
}

/** An invalid token is refused here, so that it is never taken for an anonymous caller. */
export async function createContext(
  services: Context['services'],
  { token, sender }: { token: string | null; sender: Sender },
): Promise<Context> {
  const { accounts, games } = services;
  return { services, sender, caller: token === null ? null : await games.sparingClocks(accounts.authenticate(token)) };
}

/** Anyone signed in, even if suspended. */
export function signedIn({ caller }: Context): Caller {
  if (caller) return caller;
  throw new Refused('UNAUTHENTICATED', 'Sign in first: call signInAsGuest, and send its token as a bearer token.');
}

/** Someone signed in who may take part. */
export function activePlayer(context: Context): Caller {
  const caller = signedIn(context);
  if (!isSuspended(caller, context.services.now())) return caller;
  const until = caller.suspendedUntil?.toISOString() ?? '';
  const message = `This account is suspended until ${until}. You can still read the ruling and appeal.`;
  throw new Refused('FORBIDDEN', message, { reason: 'SUSPENDED', until });
}

/** What to count a rate by when anonymous callers are welcome. */
export const rateKey = ({ caller, sender }: Context): string => caller?.id ?? sender.address;

/** What to count by where the limit is an address's. Its players have room apart from its anonymous callers. */
export const countedSender = ({ caller, sender }: Pick<Context, 'caller' | 'sender'>): Sender =>
  caller ? { address: `${sender.address} signed in`, device: caller.id } : sender;
