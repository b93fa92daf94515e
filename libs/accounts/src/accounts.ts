import type { Rates, World } from '@papayoo/guard';
import type { Database } from '@papayoo/store';
import { createAccountCare } from './account';
import { createAdmissions } from './admission';
import { foldOldNames } from './backfill';
import { createBlocks } from './blocks';
import { type Caller, createCallers, SETTINGS_ADMIN_ID } from './caller';
import type { AccountsBase } from './change';
import { createDirectory } from './directory';
import { createErasure } from './erasure';
import { findLink, issueLink, type NewLink } from './link';
import { tokenDigest } from './token';
import { newPlayerRow, playerFrom } from './player';
import { createRecovery } from './recovery';
import { redeemLink, type Redemption } from './redeem';
import { createSessions } from './session';

export interface AccountsOptions extends World {
  readonly database: Database;
  readonly rates: Rates;
  readonly adminToken: string | null;
  readonly invitationOnly: boolean;
}

export type Accounts = Awaited<ReturnType<typeof startAccounts>>;

export async function startAccounts({ adminToken, invitationOnly, ...options }: AccountsOptions) {
  const { database, now } = options;
  const { prisma } = database;
  await foldOldNames(database);
  if (adminToken !== null) {
    const admin = { ...newPlayerRow(options, 'Administrator'), id: SETTINGS_ADMIN_ID, role: 'ADMIN' };
    await prisma.player.createMany({ data: [admin], skipDuplicates: true });
  }
  const base: AccountsBase = { ...options, hooks: { erased: [], erasedOrSuspended: [], becameAdmin: [], visit: [] } };
  const directory = createDirectory(database);
  const callers = createCallers(database, adminToken, now, base.hooks.visit);
  const admission = createAdmissions(database, invitationOnly);
  let printed: NewLink | null = null;

  return {
    ...directory,
    ...callers,
    ...createSessions(base, admission),
    ...createAccountCare(base),
    ...createErasure(base),
    ...createRecovery(base),
    blocks: createBlocks(base),
    admission,
    hooks: base.hooks,

    findLink: (code: string) => findLink(prisma, code, now()),
    redeemLink: (caller: Caller | null, input: Redemption) => redeemLink(base, caller, input),
    transferLink: (caller: Caller) => issueLink(prisma, base, 'TRANSFER', caller.id),

    /** Null once some person is an admin. */
    async firstAdminLink() {
      const admin = await prisma.player.findFirst({ where: { role: 'ADMIN', id: { not: SETTINGS_ADMIN_ID } } });
      printed = admin ? null : await issueLink(prisma, base, 'ADMIN', null);
      return printed;
    },

    /** Whether this process printed that code, spent or not. Unlike a role, it cannot be forged in the database. */
    wasPrinted: (code: string): boolean =>
      printed !== null && printed.expiresAt.getTime() > now() && tokenDigest(code) === tokenDigest(printed.code),

    /** An account that nobody can sign in to, for the server to act as in demo data. */
    async addDemoAccount(name: string): Promise<Caller> {
      const row = await prisma.player.create({ data: newPlayerRow(base, name) });
      const session = { via: 'SESSION', tokenId: null, scopes: ['READ', 'PLAY'], tokenExpiresAt: null } as const;
      return { ...playerFrom(row), commandKey: row.commandKey, suspendedUntil: null, ...session };
    },

    /** The ids of the accounts that have no handle, role or program, and joined before that time. */
    async guestsBefore(time: Date): Promise<string[]> {
      const rows = await prisma.$queryRaw<{ id: string }[]>`
        SELECT id FROM players guest
        WHERE handle IS NULL AND role = 'PLAYER' AND owner_id IS NULL AND imported_by IS NULL AND erased_at IS NULL
          AND created_at < ${time} AND NOT EXISTS (SELECT FROM players WHERE owner_id = guest.id AND erased_at IS NULL)
        ORDER BY id`;
      return rows.map(({ id }) => id);
    },

    /** Gives ids to the names in a record, in order, so that the log need hold no name. */
    async addImportedNames(importer: Caller, names: readonly string[]): Promise<string[]> {
      const data = names.map((name) => ({ ...newPlayerRow(base, name), importedBy: importer.id }));
      await prisma.player.createMany({ data });
      return data.map((row) => row.id);
    },

    close() {
      directory.close();
      callers.close();
      admission.close();
    },
  };
}
