import type { Transaction } from '@papayoo/accounts';
import { badInput, cleanListedName, limitExceeded, LIMITS, type World } from '@papayoo/guard';
import type { Database } from '@papayoo/store';

const MOST_NAMES = 8;

export interface SheetBackup {
  readonly sheetId: string;
  readonly names: readonly string[];
  readonly text: string;
}

function checkText(text: string): string {
  if (Buffer.byteLength(text) > LIMITS.sheetBackupBytes) {
    throw limitExceeded('sheetBackupBytes', "bytes in a sheet's backup", 'Start another sheet.');
  }
  try {
    JSON.parse(text);
    return text;
  } catch {
    throw badInput('text', 'text must be JSON.');
  }
}

/** Private copies of the sheets that devices keep. Every call is given the one player whose rows it may touch. */
export function createBackups({ database: { prisma }, now }: World & { readonly database: Database }) {
  const keyOf = (playerId: string, sheetId: string) => ({ playerId_sheetId: { playerId, sheetId } });

  return {
    /** The last saved first, without their texts. */
    list: (playerId: string) =>
      prisma.sheetBackup.findMany({
        where: { playerId },
        omit: { text: true },
        orderBy: [{ savedAt: 'desc' }, { sheetId: 'asc' }],
      }),

    find: (playerId: string, sheetId: string) => prisma.sheetBackup.findUnique({ where: keyOf(playerId, sheetId) }),

    /** Replaces the last copy. `beforeFirst` runs if there is none, and may refuse. */
    async save(playerId: string, { sheetId, names, text }: SheetBackup, beforeFirst: () => Promise<void>) {
      if (names.length > MOST_NAMES) throw badInput('names', `A sheet has at most ${MOST_NAMES} names.`);
      const data = {
        names: names.map((name, index) => name.trim() && cleanListedName(name, index)),
        text: checkText(text),
        savedAt: new Date(now()),
      };
      await prisma.$transaction(async (tx) => {
        await tx.$executeRaw`SELECT pg_advisory_xact_lock(hashtext('sheet_backups'), hashtext(${playerId}))`;
        if ((await tx.sheetBackup.updateMany({ where: { playerId, sheetId }, data })).count > 0) return;
        if ((await tx.sheetBackup.count({ where: { playerId } })) >= LIMITS.sheetBackups) {
          throw limitExceeded('sheetBackups', 'sheets backed up', 'Remove some that you no longer need.');
        }
        await beforeFirst();
        await tx.sheetBackup.create({ data: { playerId, sheetId, ...data } });
      });
    },

    erase: (playerId: string, sheetId: string) => prisma.sheetBackup.deleteMany({ where: { playerId, sheetId } }),
    eraseAll: (tx: Transaction, playerId: string) => tx.sheetBackup.deleteMany({ where: { playerId } }),
  };
}
