import type { Accounts, Transaction } from '@papayoo/accounts';
import { hasEnded, seatPromisedTo } from '@papayoo/engine';
import type { Games, Surroundings } from '@papayoo/games';
import type { Logger, Rates, World } from '@papayoo/guard';
import type { Database } from '@papayoo/store';
import { createChat } from './feeds/chat';
import { createLobby } from './feeds/lobby';
import { createTurns } from './feeds/turns';
import { readyTables, tellPlayers } from './news/game-news';
import { createNews } from './news/news';
import { createPresence } from './presence/presence';
import { createPruning } from './pruning';
import { blockRule } from './seats/block-rule';
import { createInvitations, type Invitations, LOBBY_LEFT } from './seats/invitations';
import { createInviteCodes } from './seats/invite-codes';
import { createLatecomers } from './seats/latecomers';
import { createRematches } from './seats/rematch';
import { createSlowTables } from './slow/slow-tables';
import { TABLE_CHANGED } from './table-changed';

export interface TableLifeOptions extends World {
  readonly database: Database;
  readonly accounts: Pick<Accounts, 'blocks' | 'enforce' | 'findPlayer' | 'player'>;
  readonly games: Games;
  readonly rates: Rates;
  readonly logger: Logger;
}

export type TableLife = ReturnType<typeof createTableLife>;

/** What happens around a game and is no part of its log: who is asked in, who is there, what they say and are told. */
export function createTableLife(options: TableLifeOptions) {
  const { database, accounts, games, rates, logger, now, random } = options;
  const { wakeups } = database;
  const news = createNews(database, now, async (playerId) => [
    ...(await readyTables(database, games, playerId)),
    ...(await invitations.newsFor(playerId)),
  ]);
  const presence = createPresence(database, games, logger, options);
  const inviteCodes = createInviteCodes(database, random);
  const invitations: Invitations = createInvitations({ ...options, news });
  const latecomers = createLatecomers(options);
  const chat = createChat(database, accounts.blocks, games.live, rates, now);
  const pruning = createPruning([games.inquiry.pruneActivity, chat.prune], now);
  const lobby = createLobby(wakeups, games);
  const slow = createSlowTables({ ...options, news, presence });

  const surroundings: Surroundings = {
    gameChanged(log, phaseBefore) {
      tellPlayers(news, log, phaseBefore);
      wakeups.send(TABLE_CHANGED, log.id);
      if (phaseBefore === 'LOBBY' && log.state.phase !== 'LOBBY') wakeups.send(LOBBY_LEFT, '');
      // A table whose options have changed may have just left the list.
      if (log.state.setup.visibility === 'PUBLIC' || log.events.at(-1)?.type === 'OptionsChanged') lobby.changed();
    },
    async admits(log, { caller, inviteCode }) {
      if (await inviteCodes.admits(log.id, inviteCode)) return true;
      if (caller === null) return false;
      // Someone who is promised a seat stays in, as those who have one do, whatever becomes of the code.
      return (
        (!hasEnded(log.state) && seatPromisedTo(log.state, caller.id) !== null) || invitations.awaits(log, caller.id)
      );
    },
    checkRoom: invitations.checkRoom,
    enter: presence.enter,
    lastVisit: presence.lastVisit,
    slowGameGrew: slow.turns.notice,
    playLeftCard: slow.turns.playLeftCard,
  };

  return {
    news,
    inviteCodes,
    invitations,
    latecomers,
    chat,
    lobby,
    pruning,
    slow,
    rematches: createRematches(database, games, news, random),
    turnsOf: createTurns({ games, presence, news }),

    surroundings,
    seatRule: blockRule(accounts.blocks),
    jobs: [presence.job, slow.turns.job, invitations.clearing, pruning.job, ...news.jobs],
    close: presence.close,

    async erase(tx: Transaction, playerId: string): Promise<void> {
      for (const part of [invitations, slow, news, chat]) await part.erase(tx, playerId);
    },
  };
}
