import { readFile } from 'node:fs/promises';
import { type Caller, tokenDigest } from '@papayoo/accounts';
import { Refused } from '@papayoo/guard';
import { signingKeyPath } from '@papayoo/keys';
import { listBackups } from '@papayoo/store';
import type { AdminLog } from './admin-log';
import type { SiteBase } from './base';

const TICKET_MS = 60_000;

/** The two secrets that an admin may take away: a backup, and the signing key. */
export function createDownloads(base: SiteBase, log: AdminLog) {
  const { database, accounts, games, keyring, settings, now, random } = base;
  const { prisma } = database;
  const backups = () => listBackups(settings.dataDir);
  const find = async (name: string) => (await backups()).find((backup) => backup.name === name);

  async function checkPassword(admin: Caller, password: string): Promise<void> {
    if (admin.handle !== null) return accounts.confirmPassword(admin, password);
    throw new Refused('FORBIDDEN', 'Give your account a password first.', { reason: 'PASSWORD_NEEDED' });
  }

  /** A backup holds the secret of each unfinished game, and so every hand to come. Only bots cannot be wronged by that. */
  async function checkSitsInNone(admin: Caller, takenAt: Date): Promise<void> {
    for (const game of await games.summaries(await games.openGamesOf(admin.id))) {
      const players = await Promise.all(game.standings.map(async ({ playerId }) => accounts.player(playerId)));
      const matters =
        game.status === 'OPEN' || game.setId !== null || players.some(({ id, isBot }) => !isBot && id !== admin.id);
      // A backup's name gives the second in which it began, and its snapshot comes a moment later.
      if (!matters || game.createdAt.getTime() > takenAt.getTime() + TICKET_MS) continue;
      const message =
        'That backup holds the cards of a game that you sit in. Finish or leave it first, or ask another admin.';
      throw new Refused('FORBIDDEN', message, { reason: 'GAME_IN_BACKUP', gameId: game.id });
    }
  }

  return {
    backups,
    checkPassword,

    /** Returns a ticket for `spendTicket`. */
    async downloadBackup(admin: Caller, name: string, password: string): Promise<string> {
      await checkPassword(admin, password);
      const backup = await find(name);
      if (!backup) throw new Refused('NOT_FOUND', "That backup is not on this server's disk.", { reason: 'NO_BACKUP' });
      await checkSitsInNone(admin, backup.takenAt);
      const ticket = random.hex(24);
      await log.commit(async (tx) => {
        await log.record(tx, admin.id, 'BACKUP_DOWNLOADED', name);
        await tx.siteDownload.deleteMany({ where: { expiresAt: { lte: new Date(now()) } } });
        await tx.siteDownload.create({
          data: { digest: tokenDigest(ticket), name, expiresAt: new Date(now() + TICKET_MS) },
        });
      });
      return ticket;
    },

    /** The path of the ticket's backup, once. */
    async spendTicket(ticket: string): Promise<string | null> {
      const where = { digest: tokenDigest(ticket), expiresAt: { gt: new Date(now()) } };
      const row = await prisma.siteDownload.findFirst({ where });
      const backup = row && (await find(row.name));
      return backup && (await prisma.siteDownload.deleteMany({ where })).count > 0 ? backup.path : null;
    },

    /**
     * Whoever can write to the database can make themselves admin, and the key is kept from them. So it also takes the
     * code of the link that this server printed, which only someone who sees its output has.
     */
    async downloadKey(admin: Caller, printedCode: string, password: string): Promise<string> {
      await checkPassword(admin, password);
      if (!accounts.wasPrinted(printedCode)) {
        const message = 'The key can no longer be downloaded. Copy keys/signing.key from the data folder.';
        throw new Refused('FORBIDDEN', message, { reason: 'KEY_NOT_OFFERED' });
      }
      const key = settings.signingKey ?? (await readFile(signingKeyPath(settings.dataDir), 'utf8'));
      await log.commit((tx) => log.record(tx, admin.id, 'KEY_DOWNLOADED', keyring.signer.keyId));
      return key;
    },

    noteKeySaved: (admin: Caller) => log.commit((tx) => log.record(tx, admin.id, 'KEY_SAVED', keyring.signer.keyId)),
  };
}
