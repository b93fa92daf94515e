import type { Caller } from '@papayoo/accounts';
import { retryKeyFor } from '@papayoo/games';
import { idFrom, type Random } from '@papayoo/guard';

/** A retry lands on the same id, where its stream says that it exists. */
export function idFor(caller: Caller, kind: 'tournament' | 'season', commandId: string | null, random: Random): string {
  const retry = retryKeyFor(caller, kind, commandId, null);
  return retry ? idFrom(Buffer.from(retry.command, 'hex')) : random.id();
}
