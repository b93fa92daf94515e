import { Refused, type Sender, type World } from '@papayoo/guard';
import type { Row } from '@papayoo/store';
import type { Admissions } from './admission';
import type { Caller } from './caller';
import { type AccountsBase, changePlayer, type Transaction } from './change';
import { findByHandle, typedHandle } from './handle';
import { takeLink } from './link';
import { searchForm } from './name';
import { passwordMatches } from './password';
import { newPlayerRow, type Player, playerFrom } from './player';
import { type FixedToken, issueToken, makeOnce } from './token';

export interface Session {
  readonly token: string;
  readonly player: Player;
}

export async function openSession(
  tx: Transaction,
  world: World,
  row: Row.Player,
  fixed: FixedToken | null = null,
): Promise<Session> {
  const { token } = await issueToken(tx, world, { kind: 'SESSION', playerId: row.id }, fixed);
  return { token, player: playerFrom(row) };
}

/** Ends every session but `keep`, and the links and the code that would open new ones. API tokens are revoked one by one. */
export const endSessions = (tx: Transaction, playerId: string, keep: string | null = null) =>
  tx.token.deleteMany({ where: { playerId, kind: { not: 'API' }, id: { not: keep ?? '' } } });

export function createSessions(base: AccountsBase, admission: Admissions) {
  const { database, rates, now } = base;
  const { prisma } = database;
  return {
    /** Runs `open`, unless an earlier attempt has opened that session, and so has spent the link that it needs. */
    openOnce: (fixed: FixedToken | null, open: () => Promise<Session>): Promise<Session> =>
      makeOnce(prisma, fixed, open, async ({ token, row }) => ({
        token,
        player: playerFrom(await prisma.player.findUniqueOrThrow({ where: { id: row.playerId ?? '' } })),
      })),

    async signInAsGuest(
      name: string,
      invitation: string | null,
      sender: Sender,
      fixed: FixedToken | null = null,
    ): Promise<Session> {
      const data = newPlayerRow(base, name);
      await rates.take('guests', sender);
      if (invitation === null && (await admission.read()) !== 'ANYONE') {
        const message = 'Sign-up here is by invitation. Ask an admin for a link.';
        throw new Refused('FORBIDDEN', message, { reason: 'INVITATION_NEEDED' });
      }
      return prisma.$transaction(async (tx) => {
        if (invitation !== null) await takeLink(tx, invitation, 'INVITATION', now());
        return openSession(tx, base, await tx.player.create({ data }), fixed);
      });
    },

    /** A suspended player gets a session too, good only for reading the ruling, appealing and looking after the account. */
    async signIn(typed: string, password: string, sender: Sender): Promise<Session> {
      const handle = typedHandle(typed);
      // In this order, a device that keeps retrying one password uses up nothing of its neighbours'.
      await rates.take('passwordTries', `${searchForm(handle)} ${sender.address}`);
      await rates.take('signIns', sender);
      const row = await findByHandle(prisma, handle);
      const matches = await passwordMatches(password, row?.passwordHash ?? null);
      const wrong = new Refused('UNAUTHENTICATED', 'That handle and password do not match. Check both.', {
        reason: 'WRONG_PASSWORD',
      });
      if (!row || !matches) throw wrong;
      return prisma.$transaction(async (tx) => {
        // Locks the row, so that a password changed meanwhile cannot leave this session behind.
        const { passwordHash } = row;
        const { count } = await tx.player.updateMany({ where: { id: row.id, passwordHash }, data: { passwordHash } });
        if (count === 0) throw wrong;
        return openSession(tx, base, row);
      });
    },

    async signOut({ id, tokenId }: Caller): Promise<void> {
      await changePlayer(database, id, (tx) => tx.token.deleteMany({ where: { id: tokenId ?? '' } }));
    },

    async signOutEverywhere({ id }: Caller): Promise<void> {
      // Only a guest has a recovery code. It stays, since it is their only way back in.
      const where = { playerId: id, kind: { notIn: ['API', 'RECOVERY'] } };
      await changePlayer(database, id, (tx) => tx.token.deleteMany({ where }));
    },
  };
}
