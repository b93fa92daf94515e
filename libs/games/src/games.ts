import type { Accounts } from '@papayoo/accounts';
import type { Thinker } from '@papayoo/bots';
import { hasEnded } from '@papayoo/engine';
import type { Logger, Rates, World } from '@papayoo/guard';
import type { Signer } from '@papayoo/proof';
import type { Database } from '@papayoo/store';
import { createAccess } from './access';
import { readyTables, tellPlayers } from './account/game-news';
import { createNews } from './account/news';
import { createTurns } from './account/turns';
import { createArranging } from './arrange';
import { createListing } from './archive/listing';
import { rebuild } from './archive/rebuild';
import { createDealSources } from './deal-sources';
import { DEMO_TABLES, demoDraft } from './draft';
import { createScheduler } from './duty/scheduler';
import { createUptime } from './duty/uptime';
import { createExporting } from './exporting';
import { createFeeds } from './feed';
import { createImporting } from './importing';
import { createLive } from './live';
import { openEventTable } from './log/event-table';
import { createGameCache } from './log/game-cache';
import { createWriter } from './log/writer';
import { createPlay } from './play';
import { RESULT_CHANGED } from './results/result';
import { createActivity } from './table/activity';
import { blockRule } from './table/block-rule';
import { createChat } from './table/chat';
import { createInvitations, type Invitations } from './table/invitations';
import { createHints } from './table/hint';
import { createInvites } from './table/invite';
import { createLatecomers } from './table/latecomers';
import { createLobby } from './table/lobby';
import { createPresence, TABLE_CHANGED } from './table/presence';
import { createRematches } from './table/rematch';
import { createTakeDowns } from './take-down';
import type { GameView, Viewer } from './view';

export interface GamesOptions extends World {
  readonly database: Database;
  readonly accounts: Pick<Accounts, 'hooks' | 'blocks' | 'findPlayer' | 'player' | 'addImportedNames'>;
  readonly signer: Signer;
  readonly thinker: Thinker;
  readonly rates: Rates;
  readonly logger: Logger;
  readonly botDelayMs: number;
  /** A statement that takes this long gives the turns that it may have held up a fresh clock. */
  readonly stallMs: number;
  readonly limitOpenGames: boolean;
}

export type Games = ReturnType<typeof createGames>;

export function createGames(options: GamesOptions) {
  const { database, accounts, signer, thinker, rates, logger, botDelayMs, limitOpenGames, now, random } = options;
  const uptime = createUptime(database, options, options.stallMs);
  const table = openEventTable(database, uptime, (): number => cache.counts().watchedGames);
  const listing = createListing(database);
  const live = createLive(database.hints);
  const lobby = createLobby(database.hints, live, listing.list);
  const invites = createInvites(database, random);
  const dealSources = createDealSources();
  const takeDowns = createTakeDowns(database, now);
  const activity = createActivity(database, logger, options);
  const presence = createPresence(database, activity, logger, options);
  const cache = createGameCache(database, table, logger);
  const news = createNews(database.hints, async (playerId) => [
    ...(await readyTables(database, cache, playerId)),
    ...(await invitations.newsFor(playerId)),
  ]);
  const invitations: Invitations = createInvitations({ database, accounts, cache, news, rates, logger, now });
  const access = createAccess(invites, invitations, dealSources, takeDowns.isHidden);
  const writer = createWriter({
    goFirst: thinker.goFirst,
    table,
    cache,
    signer,
    dealSources,
    now,
    onCommit(game, summaryChanged, phaseBefore) {
      scheduler.schedule(game);
      if (!summaryChanged) return;
      tellPlayers(news, game, phaseBefore);
      if (phaseBefore === 'LOBBY' && game.state.phase !== 'LOBBY') void invitations.clear(game.id);
      database.hints.send(TABLE_CHANGED, game.id);
      if (hasEnded(game.state)) database.hints.send(RESULT_CHANGED, game.id);
      if (game.state.setup.visibility === 'PUBLIC') lobby.changed();
    },
  });
  const scheduler = createScheduler({
    database,
    cache,
    writer,
    thinker,
    logger,
    now,
    botDelayMs,
    uptime,
    lastVisit: presence.lastVisit,
  });
  const play = createPlay({
    cache,
    writer,
    access,
    dealSources,
    activity,
    invitations,
    rates,
    now,
    random,
    limitOpenGames,
    openGamesOf: listing.openGamesOf,
    upSince: uptime.since,
  });

  play.addSeatRule(blockRule(accounts.blocks));
  accounts.hooks.erasedOrSuspended.push(play.vacateSeats);
  accounts.hooks.erased.push((tx, playerId) => tx.seatRequest.deleteMany({ where: { playerId } }));
  accounts.hooks.erased.push((tx, playerId) =>
    tx.chatMessage.updateMany({ where: { playerId }, data: { text: null } }),
  );

  /** The latest of a game, as this viewer may see it. Null if there is none, or they may not see it. */
  async function find(gameId: string, viewer: Viewer): Promise<GameView | null> {
    const game = await cache.latest(gameId);
    return game && access.viewOf(game, viewer);
  }

  return {
    ...play,
    ...listing,
    ...createArranging(writer, dealSources, options),
    ...createExporting(accounts, table, dealSources),
    importRecord: createImporting({ accounts, play, access, rates, now }),
    takeDown: takeDowns.takeDown,
    isHidden: takeDowns.isHidden,
    setOversight: access.setOversight,
    addDealSource: dealSources.add,
    noteLook: dealSources.noteLook,
    live,
    lobby,
    invites,
    invitations,
    news,
    turnsOf: createTurns({
      cache,
      access,
      presence,
      news,
      openGamesOf: listing.openGamesOf,
    }),
    chat: createChat(database, accounts.blocks, live, rates, now),
    hintFor: createHints(thinker, rates),
    latecomers: createLatecomers(database, play, rates, now),
    rematches: createRematches(database, cache, writer, play, news, random),
    feed: createFeeds(cache, access, presence),
    connectedTo: presence.connectedTo,
    flushActivity: activity.flush,
    counts: cache.counts,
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
      return { ...stored, setSecret: setup ? await dealSources.secretOf(setup) : null };
    },

    rebuild: (onProgress?: (games: number) => void) => rebuild(database, table, onProgress),

    /** Has bots play the demo games, unless the database holds a game already. Returns their ids. */
    async playDemos(): Promise<string[]> {
      if (await database.prisma.gameEvent.findFirst({ select: { seq: true } })) return [];
      const ids: string[] = [];
      for (const demo of DEMO_TABLES) {
        const id = random.id();
        await writer.open(id, null, () => demoDraft(id, demo, options));
        ids.push(id);
      }
      return ids;
    },

    /** Starts moving for bots and clocks. A command-line job leaves that to the servers. */
    startDuties: scheduler.start,
    jobs: [scheduler.sweeping],

    async close(): Promise<void> {
      await scheduler.close();
      await writer.idle();
      cache.close();
      await presence.close();
      await activity.close();
    },
  };
}
