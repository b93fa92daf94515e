import { checkRange, limitExceeded, LIMITS, type World } from '@papayoo/guard';
import type { Row } from '@papayoo/store';
import { isSuspended } from './caller';
import type { Transaction } from './change';
import { type FixedToken, type Issued, issueToken, tokenDigest } from './token';

const DAY_MS = 86_400_000;
const kind = 'INVITATION';

export interface InvitationTerms {
  readonly people: number;
  readonly days: number;
}

/** Those that have not expired, and whose maker is still an admin. One from an earlier release names no maker. */
async function inForce(tx: Transaction, rows: readonly Row.Token[], at: number): Promise<Row.Token[]> {
  const where = { id: { in: rows.flatMap(({ issuedBy }) => issuedBy ?? []) }, role: 'ADMIN', erasedAt: null };
  const admins = (await tx.player.findMany({ where })).filter((admin) => !isSuspended(admin, at));
  return rows.filter(
    ({ expiresAt, issuedBy }) =>
      (expiresAt?.getTime() ?? 0) > at && (issuedBy === null || admins.some(({ id }) => id === issuedBy)),
  );
}

const hasRoom = ({ places, placesTaken }: Row.Token) => placesTaken < places;

export const admitsSomeone = async (tx: Transaction, row: Row.Token, at: number): Promise<boolean> =>
  hasRoom(row) && (await inForce(tx, [row], at)).length > 0;

/** The invitations that still admit someone, newest first. */
export async function listInvitations(tx: Transaction, at: number): Promise<Row.Token[]> {
  const where = { kind, playerId: null, expiresAt: { gt: new Date(at) } };
  const rows = await tx.token.findMany({ where, orderBy: [{ createdAt: 'desc' }, { id: 'asc' }] });
  return inForce(tx, rows.filter(hasRoom), at);
}

export const invitationFrom = ({ token, row }: Issued) =>
  ({ id: row.id, code: token, kind, playerId: null, expiresAt: row.expiresAt ?? row.createdAt }) as const;

/** A link that signs up so many people, within so many days. */
export async function issueInvitation(
  tx: Transaction,
  world: World,
  issuedBy: string,
  { people, days }: InvitationTerms,
  fixed: FixedToken | null,
) {
  checkRange('people', people, { min: 1 });
  checkRange('days', days, { min: 1 });
  if (people > LIMITS.peopleByLink) throw limitExceeded('peopleByLink', 'people for one link', 'Make several links.');
  if (days > LIMITS.signUpLinkDays) throw limitExceeded('signUpLinkDays', 'days for a link', 'Make another one later.');
  const at = world.now();
  await tx.$executeRaw`SELECT pg_advisory_xact_lock(hashtext('sign-up links'), 0)`;
  await tx.token.deleteMany({ where: { kind, playerId: null, expiresAt: { lte: new Date(at) } } });
  if ((await listInvitations(tx, at)).length >= LIMITS.signUpLinks) {
    throw limitExceeded('signUpLinks', 'links that sign people up', 'Withdraw one first.');
  }
  const expiresAt = new Date(at + days * DAY_MS);
  return invitationFrom(
    await issueToken(tx, world, { kind, playerId: null, expiresAt, places: people, issuedBy }, fixed),
  );
}

/** False if there was no such invitation. */
export const withdrawInvitation = async (tx: Transaction, id: string): Promise<boolean> =>
  (await tx.token.deleteMany({ where: { id, kind } })).count > 0;

/** False if none is left. Of callers who race for the last place, only the one whose update counts gets it. */
export async function takePlace(tx: Transaction, code: string, at: number): Promise<boolean> {
  const row = await tx.token.findUnique({ where: { digest: tokenDigest(code), kind } });
  if (!row || !(await admitsSomeone(tx, row, at))) return false;
  const where = { id: row.id, placesTaken: { lt: row.places } };
  return (await tx.token.updateMany({ where, data: { placesTaken: { increment: 1 } } })).count > 0;
}
