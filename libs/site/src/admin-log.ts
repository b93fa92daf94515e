import type { Transaction } from '@papayoo/accounts';
import { checkPageSize, FIRST_PAGE, notInList, type Slice } from '@papayoo/guard';
import { defineStream, type StreamStamp } from '@papayoo/store';
import { SITE_CHANGED, type SiteBase } from './base';

const VERSIONS = {
  TEXTS_CHANGED: 1,
  ADMISSION_SET: 1,
  LINK_MADE: 1,
  LINK_WITHDRAWN: 1,
  BACKUP_DOWNLOADED: 1,
  KEY_DOWNLOADED: 1,
  KEY_SAVED: 1,
  DATA_EXPORTED: 1,
  ACCOUNT_ERASED: 1,
  GUEST_RETENTION_SET: 1,
  WEBHOOK_ADDED: 1,
  WEBHOOK_CHANGED: 1,
  WEBHOOK_REMOVED: 1,
};
export type Deed = keyof typeof VERSIONS;

/** A storage contract. `subject` is an id, a code, a backup's name or the names of fields, and never what someone typed. */
type SiteEvent = StreamStamp & { readonly type: Deed; readonly subject: string };

export interface AdminEntry {
  /** Its day, and its place in that day. */
  readonly id: string;
  readonly deed: Deed;
  readonly subject: string;
  readonly adminId: string;
  readonly at: Date;
}

/** No deed depends on an earlier one, so there is no state. A stream for each day keeps each fold short. */
const stream = defineStream<null, SiteEvent>({
  table: 'site_events',
  idColumn: 'day',
  topic: SITE_CHANGED,
  initial: null,
  evolve: () => null,
  versions: VERSIONS,
});

/** Their subject is a value that was set. Setting it again to the same changes nothing, and is not logged. */
const SETTINGS: readonly Deed[] = ['ADMISSION_SET', 'KEY_SAVED'];

export type AdminLog = ReturnType<typeof createAdminLog>;

export function createAdminLog({ database, now }: SiteBase) {
  const { prisma, wakeups } = database;

  /** The latest entries, newest first. Asking for some deeds keeps a run of others from hiding them. */
  async function latest(
    deeds: readonly Deed[] | null,
    db: Transaction = prisma,
    { first, after }: Slice = FIRST_PAGE,
  ): Promise<AdminEntry[]> {
    const [, day, seq] = /^([\d-]{10})\.(\d{1,9})$/.exec(after ?? '') ?? [];
    if (after != null && day === undefined) throw notInList();
    const older = day === undefined ? undefined : [{ day: { lt: day } }, { day, seq: { lt: Number(seq) } }];
    const rows = await db.siteEvent.findMany({
      where: { type: { in: [...(deeds ?? Object.keys(VERSIONS))] }, OR: older },
      orderBy: [{ day: 'desc' }, { seq: 'desc' }],
      take: checkPageSize(first),
    });
    // The columns hold what `record` wrote.
    return rows.map(({ type, data, authorId, at, ...row }) => ({
      id: `${row.day}.${row.seq}`,
      deed: type as Deed,
      subject: (data as { subject: string }).subject,
      adminId: authorId,
      at,
    }));
  }

  async function record(tx: Transaction, adminId: string, type: Deed, subject: string): Promise<void> {
    if (SETTINGS.includes(type) && (await latest([type], tx))[0]?.subject === subject) return;
    const day = new Date(now()).toISOString().slice(0, 10);
    await stream.append(tx, day, { authorId: adminId, now, decide: () => [{ type, subject }] });
  }

  return {
    record,
    latest: (deeds: readonly Deed[] | null, slice?: Slice) => latest(deeds, prisma, slice),
    audit: (fault: (id: string, message: string) => void) => stream.audit(database, fault),

    /** For a deed that commits with its entry, or not at all. */
    async commit<Result>(work: (tx: Transaction) => Promise<Result>): Promise<Result> {
      const result = await prisma.$transaction(work);
      wakeups.send(SITE_CHANGED, '');
      return result;
    },
  };
}
