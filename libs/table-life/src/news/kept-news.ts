import type { Transaction } from '@papayoo/accounts';
import type { Database, Job, Row } from '@papayoo/store';
import type { KeptKind, KeptNews, NewsItem } from './item';

const NEWS_KEPT = 'news-kept';
const BATCH = 200;
const HOUR_MS = 3_600_000;
/** For news with no end of its own. */
const KEPT_MS = 30 * 24 * HOUR_MS;

export type DueNews = KeptNews & { readonly from: number };

/** Hears of each piece of news once, perhaps before it is due. It must use only `tx`. Returns what to do after the commit. */
export type NewsHook = (tx: Transaction, items: readonly DueNews[]) => Promise<() => void>;

interface Withdrawal {
  readonly path: string;
  readonly kinds: readonly KeptKind[];
  /** Players for whom it still holds. */
  readonly exceptFor?: readonly string[];
}

const itemOf = (row: Row.News): DueNews => ({
  playerId: row.playerId,
  // Only `keep` writes the column.
  kind: row.kind as KeptKind,
  path: row.path,
  occasion: row.occasion,
  gameId: row.gameId ?? undefined,
  tableNumber: row.tableNumber ?? undefined,
  from: row.dueAt.getTime(),
  until: row.expiresAt?.getTime(),
});

/** News that outlives a restart. Whoever causes it writes one row, and a job does the telling. */
export function createKeptNews(
  { prisma, wakeups }: Database,
  now: () => number,
  tell: (playerId: string, item: NewsItem) => void,
) {
  const hooks: NewsHook[] = [];
  const isOver = ({ until }: KeptNews) => until !== undefined && until <= now();

  async function keep(db: Transaction, items: readonly KeptNews[]): Promise<void> {
    const rows = items.filter((item) => !isOver(item)).map((item) => ({ ...item, from: item.from ?? now() }));
    if (rows.length === 0) return;
    await db.$executeRaw`
      INSERT INTO news
      SELECT DISTINCT ON (1, 2, 3) "playerId", path, kind, occasion, "gameId", "tableNumber",
        to_timestamp("from" / 1000), to_timestamp(until / 1000), 'NEW'
      FROM jsonb_to_recordset(${JSON.stringify(rows)}::jsonb) AS item
        ("playerId" text, path text, kind text, occasion text, "gameId" text, "tableNumber" int, "from" float8, until float8)
      WHERE EXISTS (SELECT FROM players WHERE id = "playerId" AND erased_at IS NULL)
      ORDER BY 1, 2, 3
      ON CONFLICT (player_id, path, kind) DO UPDATE SET
        occasion = excluded.occasion, game_id = excluded.game_id, table_number = excluded.table_number,
        expires_at = excluded.expires_at,
        due_at = CASE WHEN news.occasion = excluded.occasion THEN news.due_at ELSE excluded.due_at END,
        stage = CASE WHEN news.occasion = excluded.occasion THEN news.stage ELSE 'NEW' END
      WHERE (news.occasion, news.expires_at) IS DISTINCT FROM (excluded.occasion, excluded.expires_at)`;
  }

  /** Moves a batch on to its next stage. A row that another server holds is left to it. */
  async function advance(tx: Transaction): Promise<{ fresh: DueNews[]; due: DueNews[]; count: number }> {
    const at = new Date(now()).toISOString();
    const rows = await tx.$queryRaw<(Row.News & { before: string })[]>`
      WITH taken AS MATERIALIZED (
        SELECT player_id, path, kind, stage FROM news
        WHERE stage = 'NEW' OR (stage = 'WAITING' AND due_at <= ${at}::timestamptz)
        ORDER BY due_at, player_id, path, kind LIMIT ${BATCH} FOR UPDATE SKIP LOCKED
      ), moved AS (
        UPDATE news n SET stage = CASE WHEN due_at <= ${at}::timestamptz THEN 'TOLD' ELSE 'WAITING' END
        FROM taken t WHERE (n.player_id, n.path, n.kind) = (t.player_id, t.path, t.kind)
        RETURNING n.player_id AS "playerId", n.path, n.kind, occasion, game_id AS "gameId", table_number AS "tableNumber",
          due_at AS "dueAt", expires_at AS "expiresAt", n.stage, t.stage AS before
      ) SELECT * FROM moved ORDER BY "dueAt", "playerId", path, kind`;
    const live = (some: Row.News[]) => some.map(itemOf).filter((item) => !isOver(item));
    return {
      fresh: live(rows.filter(({ before }) => before === 'NEW')),
      due: live(rows.filter(({ stage }) => stage === 'TOLD')),
      count: rows.length,
    };
  }

  async function tellBatch(): Promise<boolean> {
    const owed = [{ stage: 'NEW' }, { stage: 'WAITING', dueAt: { lte: new Date(now()) } }];
    if (!(await prisma.news.findFirst({ where: { OR: owed }, select: { kind: true } }))) return false;
    const afterCommit: (() => void)[] = [];
    const { due, count } = await prisma.$transaction(async (tx) => {
      const batch = await advance(tx);
      if (batch.fresh.length > 0) for (const hook of hooks) afterCommit.push(await hook(tx, batch.fresh));
      return batch;
    });
    for (const act of afterCommit) act();
    for (const { playerId, kind, gameId, path, until } of due) tell(playerId, { kind, gameId, path, until });
    return count === BATCH;
  }

  const telling: Job = { name: 'news', everyMs: 3000, wakeOn: [NEWS_KEPT], restMs: 20, run: tellBatch };
  const pruning: Job = {
    name: 'old-news',
    everyMs: HOUR_MS,
    run: () =>
      prisma.news.deleteMany({
        where: { OR: [{ expiresAt: { lte: new Date(now()) } }, { dueAt: { lte: new Date(now() - KEPT_MS) } }] },
      }),
  };

  return {
    /** Call it in the transaction that makes the news true, or again after a crash: it is safe to repeat. */
    keep,
    /** Call it after the commit, or the news waits for the next poll. */
    wake: (): void => wakeups.send(NEWS_KEPT, ''),

    /** Takes back what no longer holds, so that nobody is called for it later. */
    async withdraw(db: Transaction, { path, kinds, exceptFor = [] }: Withdrawal): Promise<void> {
      await db.news.deleteMany({ where: { path, kind: { in: [...kinds] }, playerId: { notIn: [...exceptFor] } } });
    },

    /** What is kept for a player about a page, due or not. */
    async keptAbout(playerId: string, path: string): Promise<DueNews[]> {
      const rows = await prisma.news.findMany({ where: { playerId, path }, orderBy: { kind: 'asc' } });
      return rows.map(itemOf).filter((item) => !isOver(item));
    },

    /** What is kept for a player, and is not yet due. */
    async upcomingFor(db: Transaction, playerId: string): Promise<DueNews[]> {
      return (await db.news.findMany({ where: { playerId, dueAt: { gt: new Date(now()) } } })).map(itemOf);
    },

    onKept: (hook: NewsHook): void => void hooks.push(hook),
    erase: (tx: Transaction, playerId: string) => tx.news.deleteMany({ where: { playerId } }),
    jobs: [telling, pruning],
  };
}
