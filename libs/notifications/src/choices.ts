import { badInput, checkRange } from '@papayoo/guard';
import { type NotificationsBase, SENDING } from './base';
import { CHOOSABLE, type Choosable } from './kinds';
import { MINUTES_A_DAY, type QuietHours } from './quiet-hours';

/** They are the account's, and hold on all of its devices. */
export interface Choices {
  readonly muted: readonly Choosable[];
  readonly timeZone: string | null;
  readonly quietFrom: number | null;
  readonly quietUntil: number | null;
}

const UNCHOSEN: Choices = { muted: [], timeZone: null, quietFrom: null, quietUntil: null };

export const quietHoursOf = ({ quietFrom: from, quietUntil: until, timeZone }: Choices): QuietHours | null =>
  from === null || until === null || timeZone === null ? null : { from, until, timeZone };

function checkTimeZone(timeZone: string): string {
  try {
    // Newer versions of Node also take an offset, which an older server on the same database could not read.
    if (/^[a-z]/i.test(timeZone)) return new Intl.DateTimeFormat('en', { timeZone }).resolvedOptions().timeZone;
  } catch {
    // It is refused below.
  }
  throw badInput('timeZone', 'timeZone must name a time zone, such as Europe/Paris.');
}

function checked({ muted, timeZone, quietFrom, quietUntil }: Choices) {
  for (const [field, minute] of Object.entries({ quietFrom, quietUntil })) {
    if (minute !== null) checkRange(field, minute, { min: 0, max: MINUTES_A_DAY - 1 });
  }
  if ((quietFrom === null) !== (quietUntil === null) || (quietFrom !== null && quietFrom === quietUntil)) {
    throw badInput('quietUntil', 'Give quietFrom and quietUntil as two different times, or both as null.');
  }
  if (quietFrom !== null && timeZone === null) throw badInput('timeZone', 'Quiet hours need a timeZone.');
  const kinds = CHOOSABLE.filter((kind) => muted.includes(kind));
  return { muted: kinds, timeZone: timeZone === null ? null : checkTimeZone(timeZone), quietFrom, quietUntil };
}

export function createChoices({ database: { prisma, wakeups }, now }: NotificationsBase) {
  async function choicesOf(playerId: string): Promise<Choices> {
    const row = await prisma.notificationChoices.findUnique({ where: { playerId } });
    return row ? { ...row, muted: CHOOSABLE.filter((kind) => row.muted.includes(kind)) } : UNCHOSEN;
  }

  return {
    choicesOf,

    /** What is left out stays as it is. */
    async choose(playerId: string, changes: Partial<Choices>): Promise<void> {
      const before = await choicesOf(playerId);
      const row = checked({ ...before, ...changes });
      if (JSON.stringify(row) === JSON.stringify(checked(before))) return;
      await prisma.$transaction([
        prisma.notificationChoices.upsert({ where: { playerId }, create: { playerId, ...row }, update: row }),
        // What was put off under the old hours is judged again.
        prisma.pushMessage.updateMany({
          where: { device: { playerId }, attempts: 0 },
          data: { dueAt: new Date(now()) },
        }),
      ]);
      wakeups.send(SENDING, '');
    },
  };
}
