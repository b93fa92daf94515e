import { type Caller, checkRank } from '@papayoo/accounts';
import { accountOwner } from '../accounts/owner';
import { activePlayer, type Context } from '../context';

export function siteAdmin(context: Context): Caller {
  const caller = activePlayer(context);
  checkRank(caller, 'ADMIN', context.services.now());
  return caller;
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
