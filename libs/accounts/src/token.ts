import { createHash } from 'node:crypto';
import { commandIdReused, type World } from '@papayoo/guard';
import type { Prisma, Row } from '@papayoo/store';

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

/** The token that a command with a command id makes, and its row's id. Only the id is the same for another request. */
export interface FixedToken {
  readonly id: string;
  readonly token: string;
}

export interface Issued {
  readonly token: string;
  readonly row: Row.Token;
}

/** Runs `make`, unless an earlier or a racing attempt has made that token. Then `recall` gives what that one returned. */
export async function makeOnce<Made>(
  db: Prisma.TransactionClient,
  fixed: FixedToken | null,
  make: () => Promise<Made>,
  recall: (earlier: Issued) => Made | Promise<Made>,
): Promise<Made> {
  if (!fixed) return make();
  const { id, token } = fixed;
  async function earlierOr(otherwise: () => Promise<Made>): Promise<Made> {
    const row = await db.token.findUnique({ where: { id } });
    if (row && row.digest !== tokenDigest(token)) throw commandIdReused();
    return row ? recall({ token, row }) : otherwise();
  }
  return earlierOr(() => make().catch((error: unknown) => earlierOr(() => Promise.reject(error as Error))));
}

/** The only moment at which the token itself is known. */
export async function issueToken(
  db: Prisma.TransactionClient,
  { now, random }: World,
  details: NewToken,
  fixed: FixedToken | null = null,
): Promise<Issued> {
  const { token, id } = fixed ?? { token: random.hex(24), id: random.id() };
  const row = await db.token.create({
    data: { id, digest: tokenDigest(token), createdAt: new Date(now()), ...details },
  });
  return { token, row };
}
