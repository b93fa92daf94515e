import { cleanLine, limitExceeded, LIMITS, Refused } from '@papayoo/guard';
import { isUniqueViolation, type Prisma } from '@papayoo/store';
import type { Caller } from './caller';
import { type AccountsBase, announce, changePlayer } from './change';
import { hashPassword, passwordMatches } from './password';
import { ERASED_NAME, foldName, nameColumns, type Player, playerFrom } from './player';
import { endSessions } from './session';
import { issueToken } from './token';

function handleColumns(typed: string) {
  const handle = cleanLine('handle', typed);
  if (!/^[\p{L}\p{N}][\p{L}\p{M}\p{N}_.-]+$/u.test(handle) || /\p{Default_Ignorable_Code_Point}/u.test(handle)) {
    const message = 'A handle is two or more letters or digits of any script, and may hold _ . or - after the first.';
    throw new Refused('BAD_USER_INPUT', message, { reason: 'BAD_HANDLE' });
  }
  return { handle, handleKey: foldName(handle) };
}

/** What a player does to their own account. */
export function createAccountCare({ database, rates, hooks }: AccountsBase) {
  const { prisma } = database;

  const update = async (id: string, data: Prisma.PlayerUpdateInput): Promise<Player> =>
    playerFrom(await changePlayer(database, id, (tx) => tx.player.update({ where: { id, erasedAt: null }, data })));

  /** Passes for a guest, who has no password. */
  async function confirmPassword({ id }: Caller, password: string | null): Promise<void> {
    const { passwordHash } = await prisma.player.findUniqueOrThrow({ where: { id } });
    if (passwordHash === null) return;
    await rates.take('passwordTries', id);
    if (password !== null && (await passwordMatches(password, passwordHash))) return;
    throw new Refused('FORBIDDEN', 'That is not your current password. Try again.', { reason: 'WRONG_PASSWORD' });
  }

  return {
    confirmPassword,

    rename: (caller: Caller, name: string): Promise<Player> => update(caller.id, nameColumns(name)),

    async register(caller: Caller, handle: string, password: string): Promise<Player> {
      if (caller.handle !== null) {
        throw new Refused('BAD_USER_INPUT', 'You already have a handle. Change your password instead.');
      }
      const data = { ...handleColumns(handle), passwordHash: await hashPassword(password) };
      return update(caller.id, data).catch((error: unknown) => {
        if (!isUniqueViolation(error)) throw error;
        throw new Refused('BAD_USER_INPUT', 'That handle is taken. Choose another.', { reason: 'HANDLE_TAKEN' });
      });
    },

    async changePassword(caller: Caller, current: string, next: string): Promise<void> {
      if (caller.handle === null) throw new Refused('BAD_USER_INPUT', 'A guest has no password. Register first.');
      await confirmPassword(caller, current);
      const passwordHash = await hashPassword(next);
      await changePlayer(database, caller.id, async (tx) => {
        await tx.player.update({ where: { id: caller.id }, data: { passwordHash } });
        await endSessions(tx, caller.id, caller.tokenId);
      });
    },

    apiTokens: ({ id }: Caller) =>
      prisma.token.findMany({ where: { playerId: id, kind: 'API' }, orderBy: { createdAt: 'asc' } }),

    async createApiToken({ id }: Caller, typedLabel: string) {
      const label = cleanLine('tokenLabel', typedLabel, 'label');
      if ((await prisma.token.count({ where: { playerId: id, kind: 'API' } })) >= LIMITS.apiTokens) {
        throw limitExceeded('apiTokens', 'API tokens', 'Revoke one first.');
      }
      return issueToken(prisma, { kind: 'API', playerId: id, label });
    },

    async revokeApiToken(caller: Caller, id: string): Promise<void> {
      const where = { id, playerId: caller.id, kind: 'API' };
      const { count } = await changePlayer(database, caller.id, (tx) => tx.token.deleteMany({ where }));
      if (count === 0) throw new Refused('NOT_FOUND', 'You have no API token with that id. List them in `account`.');
    },

    /** Empties the account and the names that it imported. The id stays, so its games still verify. */
    async erase({ id }: Caller): Promise<void> {
      const where = { OR: [{ id }, { importedBy: id }] };
      const blank = { name: ERASED_NAME, nameKey: '', handle: null, handleKey: null, passwordHash: null };
      const erased = await prisma.$transaction(async (tx) => {
        await tx.token.deleteMany({ where: { playerId: id } });
        for (const hook of hooks.erased) await hook(tx, id);
        const data = { ...blank, commandKey: '', role: 'PLAYER', erasedAt: new Date() };
        return tx.player.updateManyAndReturn({ where, data, select: { id: true } });
      });
      for (const player of erased) announce(database, player.id);
    },
  };
}
