import type { Caller } from '@papayoo/accounts';
import { Refused } from '@papayoo/guard';
import { accountOwner } from '../accounts/owner';
import { activePlayer, type Context } from '../context';

export function siteAdmin(context: Context): Caller {
  const caller = activePlayer(context);
  if (caller.role === 'ADMIN') return caller;
  throw new Refused('FORBIDDEN', 'Only an admin may do that.', { reason: 'ROLE_NEEDED', role: 'ADMIN' });
}

/** For a mutation, which is counted. */
export async function actingAdmin(context: Context): Promise<Caller> {
  const admin = siteAdmin(context);
  await context.services.rates.take('accountChanges', admin.id);
  return admin;
}

/** For what must never go to a program that was lent a token. */
export function adminInPerson(context: Context): Promise<Caller> {
  siteAdmin(context);
  return accountOwner(context);
}
