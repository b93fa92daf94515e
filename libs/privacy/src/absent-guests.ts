import type { Caller, Transaction } from '@papayoo/accounts';
import { badInput } from '@papayoo/guard';
import type { Job } from '@papayoo/store';
import type { PrivacyBase } from './base';

const MINUTE_MS = 60_000;
const DAY_MS = 86_400_000;
const RETENTION_DAYS = { min: 90, max: 3650 };
/** If no server has checked for this long, guests could not have come either, so their absence is counted afresh. */
const LONGEST_GAP_MS = 7 * DAY_MS;
const ERASED_AT_ONCE = 20;
const ROW = { id: 1 };

/** Erases the guests who have stayed away, if an admin has asked for that. Only absence that was observed counts. */
export function createAbsentGuests({ database: { prisma }, accounts, site, now }: PrivacyBase) {
  const visitors = new Set<string>();
  const retention = () => prisma.guestRetention.findUnique({ where: ROW });
  const countAfresh = () => prisma.guestRetention.updateMany({ data: { countedFrom: new Date(now()) } });

  async function storeVisits(): Promise<void> {
    const ids = [...visitors];
    if (ids.length === 0) return;
    await prisma.$executeRaw`
      INSERT INTO guest_visits SELECT visitor, ${new Date(now())}::timestamptz
      FROM unnest(${ids.toSorted()}::text[]) AS visitor, guest_retention
      ON CONFLICT (player_id) DO UPDATE SET at = excluded.at`;
    for (const id of ids) visitors.delete(id);
  }

  async function eraseSome(): Promise<boolean> {
    const rule = await retention();
    if (!rule) return false;
    const wasAway = now() - rule.checkedAt.getTime() > LONGEST_GAP_MS;
    if (wasAway) await countAfresh();
    await prisma.guestRetention.updateMany({ data: { checkedAt: new Date(now()) } });
    const since = new Date(now() - rule.days * DAY_MS);
    if (wasAway || rule.countedFrom > since) return false;

    await storeVisits();
    const visits = await prisma.guestVisit.findMany({ where: { at: { gte: since } } });
    const seen = new Set(visits.map(({ playerId }) => playerId));
    const absent = (await accounts.guestsBefore(since)).filter((id) => !seen.has(id));
    for (const id of absent.slice(0, ERASED_AT_ONCE)) if (!visitors.has(id)) await accounts.erase({ id });
    return absent.length > ERASED_AT_ONCE;
  }

  const jobs: Job[] = [
    { name: 'guest visits', everyMs: MINUTE_MS, run: storeVisits },
    { name: 'absent guests', everyMs: 60 * MINUTE_MS, restMs: 1000, run: eraseSome },
  ];

  return {
    jobs,
    storeVisits,
    /** After a restore, the visits made since the backup are unknown. */
    countAfresh,
    guestDays: async () => (await retention())?.days ?? null,
    forgetVisit: (tx: Transaction, playerId: string) => tx.guestVisit.deleteMany({ where: { playerId } }),

    noteVisit({ id, handle, isProgram }: Caller): void {
      if (handle === null && !isProgram) visitors.add(id);
    },

    /** Null stops the erasing. Any change starts the count again, so that nobody is erased on a promise just broken. */
    async setGuestDays(admin: Caller, days: number | null): Promise<void> {
      const { min, max } = RETENTION_DAYS;
      if (days !== null && (days < min || days > max)) {
        throw badInput('days', `days must be from ${min} to ${max}, or null for never, not ${days}.`);
      }
      if (days === ((await retention())?.days ?? null)) return;
      await site.log.commit(async (tx) => {
        await site.log.record(tx, admin.id, 'GUEST_RETENTION_SET', String(days ?? 0));
        await tx.guestRetention.deleteMany();
        await tx.guestVisit.deleteMany();
        const at = new Date(now());
        if (days !== null) await tx.guestRetention.create({ data: { ...ROW, days, countedFrom: at, checkedAt: at } });
      });
    },
  };
}
