import type { Accounts } from '@papayoo/accounts';
import type { Thinker } from '@papayoo/bots';
import { type AbandonReason, hasEnded, isSlow } from '@papayoo/engine';
import { type Logger, type Rates, Refused, type World } from '@papayoo/guard';
import type { Signer } from '@papayoo/proof';
import { type Database, StreamDamaged } from '@papayoo/store';
import { type Admits, createAccess } from './access/access';
import { createCircles } from './access/circles';
import { createDeals } from './access/deals';
import { chosenVisibility } from './access/import-visibility';
import { createParties } from './access/parties';
import { createTakeDowns } from './access/take-down';
import { GameView, type Viewer } from './access/view';
import { createExporting } from './archive/exporting';
import { createInquiry } from './archive/inquiry';
import { createListing } from './archive/listing';
import { rebuild } from './archive/rebuild';
import { createFeeds } from './feed';
import { alarmsAt } from './log/alarms';
import { openEventTable } from './log/event-table';
import { createGameCache } from './log/game-cache';
import { logFrom } from './log/game-log';
import { createWriter } from './log/writer';
import { createActivity } from './play/activity';
import { createArranging } from './play/arrange';
import { playDemos } from './play/demos';
import { createHints } from './play/hint';
import { createImporting } from './play/importing';
import { createPlay } from './play/play';
import { giveUp } from './results/give-up';
import { RESULT_CHANGED } from './log/result-changed';
import { releasingJob } from './results/withheld';
import { createScheduler } from './scheduler/scheduler';
import { createUptime } from './scheduler/uptime';
import { createLive } from './subscriptions/live';
import type { Surroundings } from './surroundings';

export interface GamesOptions extends World {
  readonly database: Database;
  readonly accounts: Pick<Accounts, 'findPlayer' | 'player' | 'addImportedNames'>;
  readonly signer: Signer;
  readonly thinker: Thinker;
  readonly rates: Rates;
  readonly logger: Logger;
  readonly botDelayMs: number;
  /** A statement that takes this long gives the turns that it may have held up a fresh clock. */
  readonly stallMs: number;
  readonly limitOpenGames: boolean;
  /** First called once a game is read or written, so that it can be built on what `createGames` returns. */
  readonly surroundings: () => Surroundings;
}

export type Games = ReturnType<typeof createGames>;

export function createGames(options: GamesOptions) {
  const { database, accounts, thinker, rates, logger, now, surroundings } = options;
  const uptime = createUptime(database, options, options.stallMs);
  const table = openEventTable(database, uptime.watch, (): number => cache.counts().watchedGames);
  const cache = createGameCache(database, table, logger);
  const circles = createCircles(database);
  const deals = createDeals(database);
  const listing = createListing(database, circles, deals);
  const takeDowns = createTakeDowns(database, now);
  const activity = createActivity(database, logger, options);
  const admits: Admits = async (log, viewer) =>
    (await surroundings().admits(log, viewer)) ||
    (await circles.sharedWith(log.id, viewer.caller?.id ?? null)) !== null;
  const access = createAccess(admits, deals, {
    isHidden: takeDowns.isHidden,
    chosenVisibility: (gameId) => chosenVisibility(database, gameId),
  });
  const alarmOf = alarmsAt(options.botDelayMs);
  const writer = createWriter({
    ...options,
    alarmOf,
    table,
    cache,
    secretToDeal: deals.secretToDeal,
    onCommit(log, summaryChanged, phaseBefore) {
      scheduler.schedule(log);
      if (isSlow(log.state.setup) && log.state.round > 0) surroundings().slowGameGrew(log.id);
      if (!summaryChanged) return;
      surroundings().gameChanged(log, phaseBefore);
      if (hasEnded(log.state)) database.wakeups.send(RESULT_CHANGED, log.id);
    },
  });
  const scheduler = createScheduler({
    ...options,
    cache,
    writer,
    uptime,
    lastVisit: (id) => surroundings().lastVisit(id),
    playLeftCard: (log) => surroundings().playLeftCard(log),
  });
  const play = createPlay({
    ...options,
    cache,
    writer,
    access,
    circles,
    deals,
    activity,
    checkRoom: (log, playerId) => surroundings().checkRoom(log, playerId),
    openGamesOf: listing.openGamesOf,
    upSince: uptime.since,
  });

  /** The latest of a game, as this viewer may see it. Null if there is none, or they may not see it. */
  async function find(gameId: string, viewer: Viewer): Promise<GameView | null> {
    const game = await cache.latest(gameId);
    return game && access.viewOf(game, viewer);
  }

  return {
    ...play,
    ...listing,
    ...createArranging(writer, deals, options),
    ...createExporting(accounts, table, deals),
    ...createImporting({ database, cache, accounts, play, access, deals, rates, now }),
    ...takeDowns,
    circles,
    parties: createParties({ database, summaries: listing.summaries, logOf: cache.latest }),
    inquiry: createInquiry(database, listing.summaries),
    setOversight: access.setOversight,
    addDealSource: deals.addSource,
    noteLook: deals.noteLook,
    deals: { mayKnow: deals.mayKnow, isReleased: deals.isReleased, isInPlay: deals.isInPlay },

    /** The caller has checked the right to do this. A game whose log is damaged or gone is given up. */
    async abandon(gameId: string, reason: AbandonReason): Promise<void> {
      try {
        await writer.execute(gameId, null, () => ({ type: 'Abandon', reason }));
      } catch (error) {
        const isGone = error instanceof Refused && error.code === 'NOT_FOUND';
        if (!(error instanceof StreamDamaged || isGone)) throw error;
        await giveUp(database, gameId, now());
      }
    },

    live: createLive(database.wakeups),
    hintFor: createHints(thinker, rates),
    feed: createFeeds(cache, access, (log, playerId) => surroundings().enter(log, playerId)),
    noteActivity: activity.note,
    flushActivity: activity.flush,
    counts: cache.counts,
    hasOtherServers: uptime.hasOthers,
    /** For a statement that a move may be waiting behind. If it fails or stalls, no clock takes a turn for it. */
    sparingClocks: uptime.watch,
    find,

    open: async (gameId: string, viewer: Viewer) => access.requireView(await cache.latest(gameId), viewer),

    /** These three, like `store`, check no access and filter nothing. Lint keeps them out of the API. */
    logOf: cache.latest,
    allGameIds: table.allGameIds,
    async readStored(gameId: string) {
      const stored = await table.readStored(gameId);
      const [summary] = await listing.summaries([gameId]);
      const setup = summary?.setId ? (await cache.latest(gameId).catch(() => null))?.state.setup : null;
      return { ...stored, setSecret: setup ? await deals.secretOf(setup) : null };
    },

    /** For life around a table, which follows logs, opens rematches and plays left cards, and for `allEvents`. Lint keeps this out of the API too. */
    unfiltered: {
      logBehind: GameView.logBehind,
      watch: cache.watch,
      requireView: access.requireView,
      store: writer.open,
      listedViewOf: access.listedViewOf,
      readPastCache: async (gameId: string) => logFrom(gameId, await table.readTail({ gameId, after: 0 })),
      execute: writer.execute,
    },

    rebuild: (onProgress?: (games: number) => void) => rebuild(database, table, alarmOf, onProgress),
    playDemos: () => playDemos(database, writer, options),

    /** Starts moving for bots and clocks. A command-line job leaves that to the servers. */
    startDuties: scheduler.start,
    jobs: [scheduler.sweeping, cache.job, activity.job, releasingJob(database, deals, listing.summaries)],

    async close(): Promise<void> {
      await scheduler.close();
      await writer.idle();
      cache.close();
      await activity.flush();
    },
  };
}
