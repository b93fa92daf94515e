import { createHash } from 'node:crypto';
import type { World } from '@papayoo/guard';
import type { Prisma } from '@papayoo/store';

export const LINK_KINDS = ['TRANSFER', 'RESET', 'ADMIN', 'INVITATION'] as const;
export type LinkKind = (typeof LINK_KINDS)[number];
export type TokenKind = 'SESSION' | 'API' | 'RECOVERY' | LinkKind;

export const SCOPES = ['READ', 'PLAY', 'MODERATE'] as const;
export type Scope = (typeof SCOPES)[number];

/** Tokens are 192 random bits, so a fast hash is enough to make a stolen table useless. */
export const tokenDigest = (token: string): string => createHash('sha256').update(token).digest('hex');

interface NewToken {
  readonly kind: TokenKind;
  readonly playerId: string | null;
  readonly label?: string;
  readonly scopes?: Scope[];
  readonly expiresAt?: Date | null;
  readonly places?: number;
  readonly issuedBy?: string;
}

/** The only moment at which the token itself is known. */
export async function issueToken(db: Prisma.TransactionClient, { now, random }: World, details: NewToken) {
  const token = random.hex(24);
  const row = await db.token.create({
    data: { id: random.id(), digest: tokenDigest(token), createdAt: new Date(now()), ...details },
  });
  return { token, row };
}
