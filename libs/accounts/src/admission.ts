import { Refused } from '@papayoo/guard';
import type { Database, Job } from '@papayoo/store';
import type { Transaction } from './change';

export const ADMISSIONS = ['ANYONE', 'VISITORS_WATCH', 'MEMBERS_ONLY'] as const;
export type Admission = (typeof ADMISSIONS)[number];

export const ADMISSION_CHANGED = 'admission';

export type Admissions = ReturnType<typeof createAdmissions>;

/** Who may sign up, and whether visitors may look. With `invitationOnly`, the operator has ruled out ANYONE. */
export function createAdmissions({ prisma, wakeups }: Database, invitationOnly: boolean) {
  const visitors = new Set<() => void>();
  let known: Admission | null = null;
  let lastSeen: Admission | null = null;
  /** Counts wake-ups, so that a read overtaken by one is not kept. */
  let version = 0;

  async function read(): Promise<Admission> {
    const asOf = version;
    const { policy } = (await prisma.admission.findFirst()) ?? { policy: 'ANYONE' };
    const chosen = ADMISSIONS.find((each) => each === policy) ?? 'MEMBERS_ONLY';
    const admission = chosen === 'ANYONE' && invitationOnly ? 'MEMBERS_ONLY' : chosen;
    if (asOf !== version) return read();
    const closes = admission === 'MEMBERS_ONLY' && lastSeen !== null && lastSeen !== admission;
    known = lastSeen = admission;
    if (closes) for (const sendAway of [...visitors]) sendAway();
    return admission;
  }

  const job: Job = { name: 'admission', everyMs: 5000, wakeOn: [ADMISSION_CHANGED], run: read };

  return {
    job,
    /** From the database. */
    read,
    /** From memory, which wake-ups and the job keep true. */
    current: async (): Promise<Admission> => known ?? read(),
    isByInvitationForGood: invitationOnly,

    /** `alongside` commits with the change. */
    async set(policy: Admission, alongside: (tx: Transaction) => Promise<unknown>): Promise<void> {
      if (policy === 'ANYONE' && invitationOnly) {
        const message = 'The server was started with PAPAYOO_SIGN_UP=invitation. Unset that to let anyone sign up.';
        throw new Refused('FORBIDDEN', message, { reason: 'SIGN_UP_FIXED' });
      }
      await prisma.$transaction(async (tx) => {
        await tx.admission.upsert({ where: { id: true }, create: { id: true, policy }, update: { policy } });
        await alongside(tx);
      });
      wakeups.send(ADMISSION_CHANGED, '');
      await read();
    },

    /** Calls `sendAway` when the site closes to visitors. Returns how to stop watching. */
    watch(sendAway: () => void): () => void {
      visitors.add(sendAway);
      return () => void visitors.delete(sendAway);
    },

    close: wakeups.listen(ADMISSION_CHANGED, () => {
      version++;
      known = null;
    }),
  };
}
