import { hasEnded, traitsOf, type Visibility } from '@papayoo/engine';
import { LIMITS } from '@papayoo/guard';
import { giveWay, Prisma } from '@papayoo/store';
import type { GameView } from '../access/view';
import type { Games } from '../games';
import type { GameLog } from '../log/game-log';
import { type Audience, IS_IMPORT, isForAudience, isInScope, lastSeqFor, WAS_PUBLIC_IMPORT } from './audience';
import type { Cursor, Debt, Place } from './cursor';
import type { Logs } from './logs';
import { type Order, type OrderRow, positionOf, type Search } from './order';

const { sql } = Prisma;

/** About as many rounds as a move may be kept waiting for, while their logs are read and checked. */
const ROUNDS_AT_ONCE = 6;

export interface FeedEntry {
  readonly view: GameView;
  readonly seq: number;
  readonly cursor: Cursor;
}

export interface EventPage {
  readonly entries: readonly FeedEntry[];
  /** The games that were left out because their logs are damaged. */
  readonly damaged: readonly string[];
  readonly end: Cursor;
  readonly hasMore: boolean;
}

interface Columns {
  readonly round: number;
  readonly isOver: boolean;
  readonly isForAudience: boolean;
  readonly isShared: boolean;
  /** The positions at which its deals were released, and at which it joined the circle that was asked for. */
  readonly openedAt: number | null;
  readonly filedAt: number | null;
  /** The position at which its importer first made it public, if it was stored otherwise. */
  readonly listedAt: number | null;
}

type Row = OrderRow & Columns;

/** It only spares reading logs. Any game that was once for the audience, and may be again, is left for its log to judge. */
function searchFor(audience: Audience, owedIds: readonly string[]): Search {
  return {
    kinds: null,
    columns: sql`g.round, g.ended_at IS NOT NULL AS "isOver", ${isForAudience(audience)} AS "isForAudience",
      g.set_id IS NOT NULL AS "isShared", CASE WHEN g.set_id IS NOT NULL THEN ${positionOf('OPENED')} END AS "openedAt",
      ${audience.circleId == null ? sql`0` : positionOf('FILED')} AS "filedAt",
      CASE WHEN ${IS_IMPORT} THEN ${positionOf('LISTED')} END AS "listedAt"`,
    where: sql`o.kind NOT IN ('RULED', 'TAKEN_DOWN') AND ${isInScope(audience)}
      AND NOT EXISTS (SELECT FROM hidden_games WHERE game_id = g.id)
      AND CASE WHEN ${isForAudience(audience)} OR g.id = ANY (${[...owedIds]}::text[]) OR ${WAS_PUBLIC_IMPORT} THEN true
        ELSE g.ended_at IS NULL AND (
          SELECT true FROM game_events WHERE game_id = g.id AND type IN ('OptionsChanged', 'PlayerLeft') LIMIT 1)
      END`,
  };
}

/** Runs of rows whose logs can be read together. */
function runsOf(rows: readonly Row[]): Row[][] {
  const runs: Row[][] = [];
  const seen = new Set<string>();
  let rounds = Infinity;
  for (const row of rows) {
    if (rounds >= ROUNDS_AT_ONCE) [rounds, runs[runs.length]] = [0, []];
    runs.at(-1)?.push(row);
    if (!seen.has(row.gameId)) rounds += Math.max(row.round, 0.25);
    seen.add(row.gameId);
  }
  return runs;
}

const isReached = (position: number, mark: number | null): boolean => mark !== null && position >= mark;

/** The last seq of a game that the audience is due, once the order has come to this position and this seq. */
function dueAt(
  audience: Audience,
  log: GameLog,
  row: Row,
  position: number,
  seq: number,
  shownAs?: Visibility,
): number {
  if (!isReached(position, row.filedAt)) return 0;
  const visibility = shownAs ?? (isReached(position, row.listedAt) ? 'PUBLIC' : null);
  return lastSeqFor(audience, log, seq, { dealsReleased: isReached(position, row.openedAt), visibility });
}

export function createEventPages(order: Order, logs: Logs, games: Pick<Games, 'unfiltered'>) {
  return async function readPage(audience: Audience, after: Cursor, first: number): Promise<EventPage> {
    const owedIds = await order.gamesAt(after.debts.map(({ position }) => position));
    const debts = new Map(after.debts.map((debt): [string, Debt] => [owedIds.get(debt.position) ?? '', debt]));
    const cursorAt = ({ position, checksum }: Place, seq = 0): Cursor => ({
      ...{ position, checksum, seq },
      debts: debts.size === 0 ? [] : [...debts.values()].slice(-LIMITS.feedDebts),
    });
    const opened = new Map<string, { log: GameLog | null; view: GameView | null }>();
    const entries: FeedEntry[] = [];
    const damaged = new Set<string>();

    async function open({ gameId, isOver }: Row): Promise<void> {
      const log = await logs.read(gameId, isOver);
      opened.set(gameId, { log, view: log && (await games.unfiltered.listedViewOf(log, audience.caller)) });
    }

    /** Adds a row's events. False if the page is full before their end. */
    function add(row: Row): boolean {
      const { gameId, position } = row;
      const { log, view } = opened.get(gameId) ?? {};
      if (!log || log.state.seq < row.lastSeq) {
        if (row.isForAudience) damaged.add(gameId);
        return true;
      }
      const given = position === after.position ? after.seq : debts.get(gameId)?.afterSeq;
      const afterSeq = given ?? dueAt(audience, log, row, position - 1, row.afterSeq);
      const lastSeq = dueAt(audience, log, row, position, row.lastSeq);
      const isStillListed =
        view && dueAt({ ...audience, playerIds: null }, log, row, position, view.seq, view.visibility) === view.seq;
      if (!isStillListed) {
        const isSealed = row.isShared && !isReached(position, row.openedAt);
        const mayReturn = !hasEnded(log.state) || isSealed || traitsOf(log.state.setup).transcribed;
        if (!mayReturn) debts.delete(gameId);
        else if (lastSeq > afterSeq) debts.set(gameId, { position, afterSeq });
        return true;
      }
      for (let seq = afterSeq + 1; seq <= lastSeq; seq++) {
        if (entries.length === first) return false;
        debts.delete(gameId);
        entries.push({ view, seq, cursor: cursorAt(row, seq === lastSeq ? 0 : seq) });
      }
      return true;
    }

    const pageTo = (end: Cursor, hasMore: boolean): EventPage => ({ entries, damaged: [...damaged], end, hasMore });
    let page = pageTo(after, true);
    for await (const scan of order.scans<Columns>(after, searchFor(audience, [...debts.keys()]), after.seq > 0)) {
      // A later scan can hold rows that are newer than a log which was read for this one.
      opened.clear();
      for (const run of runsOf(scan.rows)) {
        const unread = new Map(run.filter(({ gameId }) => !opened.has(gameId)).map((row) => [row.gameId, row]));
        await Promise.all([...unread.values()].map(open));
        for (const row of run) {
          if (!add(row)) return pageTo(entries.at(-1)?.cursor ?? after, true);
          if (row.kind !== 'EVENTS' && row.kind !== 'FILED') logs.drop(row.gameId);
        }
        await giveWay();
      }
      page = pageTo(cursorAt(scan.reached), !scan.isLast);
    }
    return page;
  };
}
