import type { Caller } from '@papayoo/accounts';
import { BOT_VERSION } from '@papayoo/bots';
import { DEALS_RELEASED, newGameId, retryKeyFor } from '@papayoo/games';
import { checkRange, LIMITS, Refused, type Slice, sliceOf } from '@papayoo/guard';
import { commitmentOf } from '@papayoo/proof';
import { unlessDamaged } from '@papayoo/store';
import { addDays, calendarIn } from './days';
import { bringNewsForward } from './news';
import type { Parts } from './parts';
import { type DealSet, setFrom, setStream, type Terms } from './set';
import { KIND } from './table';

const DEALS_A_DAY = 4;
const HOUR_MS = 3_600_000;

export type Sets = ReturnType<typeof createSets>;

/** Making, finding and closing sets. */
export function createSets(parts: Parts) {
  const { database, rates, settings, now, random } = parts;
  const { prisma } = database;
  const calendar = calendarIn(settings.timeZone);

  async function find(id: string): Promise<DealSet | null> {
    const row = /^[\w-]{1,32}$/.test(id) ? await prisma.dealSet.findUnique({ where: { id } }) : null;
    return row && setFrom(row);
  }

  async function open(id: string): Promise<DealSet> {
    const set = await find(id);
    if (!set) throw new Refused('NOT_FOUND', 'There is no such set of deals. Check its link.');
    return set;
  }

  /** Does nothing if the set exists. Writers of one id go one at a time, so its secret is drawn once. */
  async function create(
    id: string,
    author: Pick<Parameters<typeof setStream.execute>[2], 'authorId' | 'retry'>,
    termsAt: (at: number) => Omit<Terms, 'commitment' | 'botVersion'>,
  ): Promise<DealSet> {
    const secret = random.hex(32);
    const fixed = { type: 'SetCreated', commitment: commitmentOf(secret), botVersion: BOT_VERSION } as const;
    await setStream.execute(database, id, {
      ...author,
      now,
      decide: (state, at) => (state ? [] : [{ ...fixed, ...termsAt(at) }]),
      effects: (tx) => tx.dealSetSecret.create({ data: { setId: id, secret } }),
    });
    return open(id);
  }

  async function ofDay(day: string): Promise<DealSet> {
    const known = await find(`daily-${day}`);
    if (known) return known;
    // Days keep the times that they were given, so this one fills the gap if the time zone has changed.
    const opensAt = (await find(`daily-${addDays(day, -1)}`))?.closesAt ?? calendar.startOf(day);
    const closesAt = calendar.startOf(addDays(day, 1));
    return create(`daily-${day}`, { authorId: null }, () => ({ day, dealCount: DEALS_A_DAY, opensAt, closesAt }));
  }

  async function today(): Promise<DealSet> {
    const at = now();
    const set = await ofDay(calendar.dayAt(at));
    if (at < set.opensAt) return ofDay(addDays(calendar.dayAt(at), -1));
    if (at < set.closesAt) return set;
    // A restore closes a day early, and the next one still opens at its own time.
    const next = await ofDay(addDays(calendar.dayAt(at), 1));
    return at < next.opensAt ? set : next;
  }

  const tomorrow = async () => ofDay(addDays((await today()).day ?? '', 1));

  async function close(id: string, authorId: string | null): Promise<void> {
    await setStream.execute(database, id, {
      authorId,
      now,
      decide: (state, at) => (state && at < state.closesAt ? [{ type: 'SetClosed' }] : []),
      effects: async (tx, state) => state && bringNewsForward(parts, tx, { id, ...state }),
    });
    database.wakeups.send(DEALS_RELEASED, id);
  }

  return {
    find,
    open,
    today,
    tomorrow,
    isClosed: ({ closesAt }: DealSet) => now() >= closesAt,

    /** It checks nothing. Null if there is no such set. */
    secretOf: async (setId: string) => (await prisma.dealSetSecret.findUnique({ where: { setId } }))?.secret ?? null,

    /** The daily deals of a month, YYYY-MM, that have opened. */
    async daysOf(month: string): Promise<DealSet[]> {
      const where = { day: { gte: `${month}-01`, lte: `${month}-31` }, opensAt: { lte: new Date(now()) } };
      return (await prisma.dealSet.findMany({ where, orderBy: { day: 'asc' } })).map(setFrom);
    },

    async createChallenge(caller: Caller, dealCount: number, hours: number, commandId: string | null) {
      checkRange('dealCount', dealCount, { min: 1, max: LIMITS.dealsInChallenge });
      checkRange('hours', hours, { min: 1, max: LIMITS.challengeHours });
      const id = newGameId(caller, commandId, random);
      const retry = retryKeyFor(caller, id, commandId, ['Challenge', dealCount, hours]);
      await rates.take('newGames', caller.id);
      const termsAt = (at: number) => ({ day: null, dealCount, opensAt: at, closesAt: at + hours * HOUR_MS });
      return create(id, { authorId: caller.id, retry }, termsAt);
    },

    async closeEarly(caller: Caller, id: string): Promise<DealSet> {
      const { creatorId } = await open(id);
      if (creatorId !== caller.id) throw new Refused('FORBIDDEN', 'Only whoever made a challenge can close it.');
      await close(id, caller.id);
      return open(id);
    },

    /** After a restore. Anyone may have played these sets since the backup, and would now enter again knowing the cards. */
    async closeOpenedBy(restoredAt: number): Promise<void> {
      // Made first, since a new day opens when the day before it closes.
      await tomorrow();
      const where = { opensAt: { lte: new Date(restoredAt) }, closesAt: { gt: new Date(now()) } };
      for (const { id } of await prisma.dealSet.findMany({ where })) await unlessDamaged(close(id, null));
    },

    /** Those that a player made or entered, the last to close first. */
    async challengesOf(playerId: string, slice: Slice): Promise<DealSet[]> {
      const rows = await prisma.$queryRaw<{ id: string }[]>`
        SELECT id FROM deal_sets WHERE day IS NULL AND id IN (
          SELECT id FROM deal_sets WHERE creator_id = ${playerId}
          UNION SELECT g.set_id FROM game_seats s JOIN games g ON g.id = s.game_id
          WHERE s.player_id = ${playerId} AND g.belongs_kind = ${KIND}
        ) ORDER BY closes_at DESC, id`;
      const where = { id: { in: sliceOf(rows, ({ id }) => id, slice).map(({ id }) => id) } };
      return (await prisma.dealSet.findMany({ where, orderBy: [{ closesAt: 'desc' }, { id: 'asc' }] })).map(setFrom);
    },
  };
}
