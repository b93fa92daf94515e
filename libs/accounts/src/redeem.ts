import { badInput } from '@papayoo/guard';
import type { Caller } from './caller';
import { type AccountsBase, announce, lockPlayer, type Transaction } from './change';
import { findLink, type Link, spentLink, takeLink } from './link';
import { hashPassword } from './password';
import { newPlayerRow } from './player';
import { endSessions, openSession, type Session } from './session';
import type { FixedToken } from './token';

export interface Redemption {
  readonly code: string;
  /** For a link that makes a new player. */
  readonly name: string | null;
  /** For a reset link. */
  readonly password: string | null;
  readonly fixed: FixedToken | null;
}

function needed(value: string | null, field: string): string {
  if (value === null) throw badInput(field, `This link needs a ${field}. Send one with it.`);
  return value;
}

/** Spends a one-time link, and opens a session as the player that it leads to. */
export async function redeemLink(base: AccountsBase, caller: Caller | null, input: Redemption): Promise<Session> {
  const { prisma } = base.database;
  const link = await findLink(prisma, input.code, base.now());
  if (!link) throw spentLink();
  const passwordHash =
    link.kind === 'RESET' ? await hashPassword(needed(input.password, 'password'), base.random) : null;

  async function playerFor(tx: Transaction, { kind, playerId }: Link) {
    const where = { id: playerId ?? '' };
    switch (kind) {
      case 'TRANSFER':
        return tx.player.findUniqueOrThrow({ where });
      case 'RESET':
        await endSessions(tx, where.id);
        return tx.player.update({ where, data: { passwordHash } });
      case 'INVITATION':
        return tx.player.create({ data: newPlayerRow(base, needed(input.name, 'name')) });
      case 'ADMIN': {
        const admin =
          caller?.via === 'SESSION'
            ? await tx.player.update({ where: { id: caller.id }, data: { role: 'ADMIN' } })
            : await tx.player.create({ data: { ...newPlayerRow(base, input.name ?? 'Admin'), role: 'ADMIN' } });
        for (const hook of base.hooks.becameAdmin) await hook(tx, admin.id);
        return admin;
      }
    }
  }

  const session = await prisma.$transaction(async (tx) => {
    if (link.playerId !== null) await lockPlayer(tx, link.playerId);
    await takeLink(tx, input.code, link.kind, base.now());
    return openSession(tx, base, await playerFor(tx, link), input.fixed);
  });
  announce(base.database, session.player.id);
  return session;
}
