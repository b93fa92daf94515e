import { badInput, cleanLine, limitExceeded, LIMITS, Refused } from '@papayoo/guard';
import type { Caller } from './caller';
import { type AccountsBase, changePlayer } from './change';
import { reserveHandle } from './handle';
import { nameColumns } from './name';
import { hashPassword, passwordMatches } from './password';
import { type Player, playerFrom } from './player';
import { endSessions } from './session';
import { type FixedToken, type Issued, issueToken, makeOnce, type Scope, SCOPES } from './token';

interface TokenTerms {
  readonly scopes?: readonly Scope[] | null;
  readonly expiresAt?: Date | null;
}

/** What a player does to their own account. */
export function createAccountCare(base: AccountsBase) {
  const { database, rates, now, random } = base;
  const { prisma } = database;

  /** Passes for a guest, who has no password. */
  async function confirmPassword({ id }: Caller, password: string | null): Promise<void> {
    const { passwordHash } = await prisma.player.findUniqueOrThrow({ where: { id } });
    if (passwordHash === null) return;
    await rates.take('passwordTries', id);
    if (password !== null && (await passwordMatches(password, passwordHash))) return;
    throw new Refused('FORBIDDEN', 'That is not your current password. Try again.', { reason: 'WRONG_PASSWORD' });
  }

  async function nameLockedUntil(id: string): Promise<Date | null> {
    const row = await prisma.player.findFirst({ where: { id, nameLockedUntil: { gt: new Date(now()) } } });
    return row?.nameLockedUntil ?? null;
  }

  return {
    confirmPassword,
    nameLockedUntil,

    async rename({ id }: Caller, name: string): Promise<Player> {
      const data = nameColumns(name);
      const where = { id, OR: [{ nameLockedUntil: null }, { nameLockedUntil: { lte: new Date(now()) } }] };
      const [row] = await changePlayer(database, id, (tx) => tx.player.updateManyAndReturn({ where, data }));
      if (row) return playerFrom(row);
      const until = (await nameLockedUntil(id))?.toISOString() ?? new Date(now()).toISOString();
      const message = `The staff chose this name, and you cannot change it until ${until}. Ask an admin.`;
      throw new Refused('FORBIDDEN', message, { reason: 'NAME_LOCKED', until });
    },

    async register({ id, role, handle: held }: Caller, handle: string, password: string): Promise<Player> {
      const registered = badInput(null, 'You already have a handle. Change your password instead.', {
        reason: 'ALREADY_REGISTERED',
      });
      if (held !== null) throw registered;
      const passwordHash = await hashPassword(password, random);
      const [row] = await changePlayer(database, id, async (tx) => {
        const data = { ...(await reserveHandle(tx, handle, { isAdmin: role === 'ADMIN' })), passwordHash };
        const rows = await tx.player.updateManyAndReturn({ where: { id, handle: null }, data });
        await tx.token.deleteMany({ where: { playerId: id, kind: 'RECOVERY' } });
        return rows;
      });
      if (!row) throw registered;
      return playerFrom(row);
    },

    async changePassword(caller: Caller, current: string, next: string): Promise<void> {
      if (caller.handle === null) throw badInput(null, 'A guest has no password. Register first.');
      await confirmPassword(caller, current);
      const passwordHash = await hashPassword(next, random, 'newPassword');
      await changePlayer(database, caller.id, async (tx) => {
        await tx.player.update({ where: { id: caller.id }, data: { passwordHash } });
        await endSessions(tx, caller.id, caller.tokenId);
      });
    },

    apiTokens: ({ id }: Caller) =>
      prisma.token.findMany({ where: { playerId: id, kind: 'API' }, orderBy: { createdAt: 'asc' } }),

    async createApiToken(
      { id }: Pick<Caller, 'id'>,
      typedLabel: string,
      { scopes: asked, expiresAt = null }: TokenTerms = {},
      fixed: FixedToken | null = null,
    ): Promise<Issued> {
      if (expiresAt && (expiresAt.getTime() <= now() || expiresAt.getUTCFullYear() > 9999)) {
        throw badInput('expiresAt', 'expiresAt must be in the future. Leave it out for a token that lasts.');
      }
      const scopes = SCOPES.filter((scope) => scope === 'READ' || (asked?.includes(scope) ?? true));
      const label = cleanLine('tokenLabel', typedLabel, 'label');
      async function make() {
        if ((await prisma.token.count({ where: { playerId: id, kind: 'API' } })) >= LIMITS.apiTokens) {
          throw limitExceeded('apiTokens', 'API tokens', 'Revoke one first.');
        }
        return issueToken(prisma, base, { kind: 'API', playerId: id, label, scopes, expiresAt }, fixed);
      }
      return makeOnce(prisma, fixed, make, (earlier) => earlier);
    },

    async revokeApiToken(caller: Caller, id: string): Promise<void> {
      const where = { id, playerId: caller.id, kind: 'API' };
      const { count } = await changePlayer(database, caller.id, (tx) => tx.token.deleteMany({ where }));
      if (count === 0) throw new Refused('NOT_FOUND', 'You have no API token with that id. List them in `account`.');
    },
  };
}
