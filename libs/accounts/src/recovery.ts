import { badInput, checkText, Refused } from '@papayoo/guard';
import type { Caller } from './caller';
import { type AccountsBase, changePlayer, lockPlayer } from './change';
import { findLink } from './link';
import { redeemLink } from './redeem';
import { openSession, type Session } from './session';
import { type FixedToken, tokenDigest } from './token';

/** The code's alphabet has no I, L or O, so whoever types one has misread a digit. */
const plain = (typed: string): string =>
  typed
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[^a-z\d]/g, '')
    .replace(/[il]/g, '1')
    .replaceAll('o', '0');

const LINK_CODE = /[\da-f]{48}/;

/** A code to write down, which signs any browser in as a guest until it is replaced or the guest takes a handle. */
export function createRecovery(base: AccountsBase) {
  const { database, now, random } = base;
  const { prisma } = database;
  return {
    hasRecoveryCode: async ({ id }: Caller): Promise<boolean> =>
      (await prisma.token.count({ where: { playerId: id, kind: 'RECOVERY' } })) > 0,

    /** 100 random bits, in five groups of four. */
    async newRecoveryCode({ id }: Caller): Promise<string> {
      const code = (random.id() + random.id()).slice(0, 20);
      const owner = { playerId: id, kind: 'RECOVERY' };
      await changePlayer(database, id, async (tx) => {
        await lockPlayer(tx, id);
        // Read under the lock, so that a handle taken meanwhile cannot leave this code behind.
        if (await tx.player.count({ where: { id, handle: { not: null } } })) {
          const message = 'Only a guest needs a recovery code. Sign in with your handle and password.';
          throw badInput(null, message, { reason: 'ALREADY_REGISTERED' });
        }
        await tx.token.deleteMany({ where: owner });
        await tx.token.create({
          data: { ...owner, id: random.id(), digest: tokenDigest(code), createdAt: new Date(now()) },
        });
      });
      return code.toUpperCase().replace(/.{4}(?!$)/g, '$&-');
    },

    /** Takes a recovery code, or a personal link whole or in part: an installed app has no address bar to open one in. */
    async signInWithCode(typed: string, fixed: FixedToken | null): Promise<Session> {
      const code = LINK_CODE.exec(checkText('signInCode', typed, 'code'))?.[0];
      if (code && (await findLink(prisma, code, now()))?.kind === 'TRANSFER') {
        return redeemLink(base, null, { code, name: null, password: null, fixed });
      }
      return prisma.$transaction(async (tx) => {
        const where = { digest: tokenDigest(plain(typed)), kind: 'RECOVERY' };
        const player = (await tx.token.findUnique({ where, include: { player: true } }))?.player;
        // Read again under the lock, so that revoking the code meanwhile cannot leave this session behind.
        if (player && (await lockPlayer(tx, player.id)) && (await tx.token.count({ where })))
          return openSession(tx, base, player, fixed);
        const message = 'That is not a recovery code in force or an unused personal link. Check it, or ask an admin.';
        throw new Refused('UNAUTHENTICATED', message, { reason: 'WRONG_CODE' });
      });
    },
  };
}
