import { Refused, type World } from '@papayoo/guard';
import type { Transaction } from './change';
import { admitsSomeone, takePlace } from './invitation';
import { issueToken, LINK_KINDS, type LinkKind, tokenDigest } from './token';

const HOUR_MS = 3_600_000;
const LIFETIME_MS = {
  TRANSFER: HOUR_MS,
  RESET: 24 * HOUR_MS,
  ADMIN: 24 * HOUR_MS,
};

export interface Link {
  readonly kind: LinkKind;
  readonly playerId: string | null;
  readonly expiresAt: Date;
}

export interface NewLink extends Link {
  readonly code: string;
}

/** The code is in the fragment, which browsers send to no server and proxies never log. */
export const linkPath = (code: string): string => `/link/#${code}`;

/** A new link replaces the earlier ones of its kind. */
export async function issueLink(
  tx: Transaction,
  world: World,
  kind: Exclude<LinkKind, 'INVITATION'>,
  playerId: string | null,
  lastsAs = kind,
): Promise<NewLink> {
  await tx.token.deleteMany({ where: { kind, playerId } });
  const expiresAt = new Date(world.now() + LIFETIME_MS[lastsAs]);
  const { token } = await issueToken(tx, world, { kind, playerId, expiresAt });
  return { code: token, kind, playerId, expiresAt };
}

export async function findLink(tx: Transaction, code: string, at: number): Promise<Link | null> {
  const row = await tx.token.findUnique({ where: { digest: tokenDigest(code) } });
  const kind = LINK_KINDS.find((each) => each === row?.kind);
  if (!kind || !row?.expiresAt || row.expiresAt.getTime() <= at) return null;
  if (kind === 'INVITATION' && !(await admitsSomeone(tx, row, at))) return null;
  return { kind, playerId: row.playerId, expiresAt: row.expiresAt };
}

export const spentLink = (): Refused =>
  new Refused('NOT_FOUND', 'That link has been used or has expired. Ask for a new one.', { reason: 'LINK_SPENT' });

/** Of two callers who race for one link, only the one whose delete counts gets it. */
export async function takeLink(tx: Transaction, code: string, kind: LinkKind, at: number): Promise<void> {
  const where = { digest: tokenDigest(code), kind, expiresAt: { gt: new Date(at) } };
  const taken =
    kind === 'INVITATION' ? await takePlace(tx, code, at) : (await tx.token.deleteMany({ where })).count > 0;
  if (!taken) throw spentLink();
}
