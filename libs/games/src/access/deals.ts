import type { Caller } from '@papayoo/accounts';
import { type Card, type Setup, sharedDealsOf } from '@papayoo/engine';
import { Refused } from '@papayoo/guard';
import { type Database, forgetting } from '@papayoo/store';
import { LRUCache } from 'lru-cache';
import type { Summary } from '../log/summary';

/** The wake-up that a source has released a set. Its key is the id of what the set's games belong to. */
export const DEALS_RELEASED = 'deals-released';

/** RELEASED: the set's secret is public, for good. ALLOWED: it is not, but this caller has nothing left to learn. */
export type SetAccess = 'RELEASED' | 'ALLOWED' | 'CLOSED';

/** What a capability that shares deals between games tells the core. */
export interface DealSource {
  /** Null if there is no such set. */
  secretOf(setId: string): Promise<string | null>;
  accessFor(setId: string, caller: Caller | null): Promise<SetAccess>;
  /** A moderator has been shown a game of a set that was closed to them. */
  onLook?(setId: string, staff: Caller): Promise<unknown>;
}

/** How many of a player's games on shared deals are compared with a record that they import. */
const RECENT_GAMES = 100;

type Dealt = Pick<Setup, 'deals' | 'belongsTo'>;
/** A game, by its first event or by its summary. */
type Game = Dealt | Pick<Summary, 'setId' | 'belongsTo'>;

const setIdOf = (game: Game): string | null => ('setId' in game ? game.setId : (sharedDealsOf(game)?.setId ?? null));

export type Deals = ReturnType<typeof createDeals>;

/**
 * The one owner of who may know a deal. Games that share deals form a set. Until the set is released, a figure made from
 * one of them, such as its points or who took a trick, is as secret as its cards.
 */
export function createDeals(database: Database) {
  const { prisma } = database;
  const sources = new Map<string, DealSource>();
  const secrets = forgetting(database, new LRUCache<string, string>({ max: 1000 }));
  const sourceOf = ({ belongsTo }: Game) => sources.get(belongsTo?.kind ?? '');

  /** A set that nothing here answers for stays closed. */
  async function accessFor(game: Game, caller: Caller | null): Promise<SetAccess> {
    const setId = setIdOf(game);
    return setId === null ? 'RELEASED' : ((await sourceOf(game)?.accessFor(setId, caller)) ?? 'CLOSED');
  }

  /** Whether the caller may be told the cards and figures of this game's scored rounds, though they do not sit in it. */
  const mayKnow = async (game: Game, caller: Caller | null) => (await accessFor(game, caller)) !== 'CLOSED';

  async function secretOf(setup: Dealt): Promise<string | null> {
    const set = sharedDealsOf(setup);
    if (!set) return null;
    const secret = secrets.get(set.commitment) ?? (await sourceOf(setup)?.secretOf(set.setId)) ?? null;
    if (secret !== null) secrets.set(set.commitment, secret);
    return secret;
  }

  return {
    /** `kind` is that of the games' `belongsTo`. */
    addSource: (kind: string, source: DealSource): void => void sources.set(kind, source),
    secretOf,
    mayKnow,
    /** Whether anyone may know. It is so from the start for a game whose deals are its own. */
    isReleased: (game: Game) => mayKnow(game, null),

    /** Whether an unfinished game has this set's deals: one in which this player sits, or with null any. */
    async isInPlay(setId: string, playerId: string | null): Promise<boolean> {
      const seats = playerId === null ? {} : { some: { playerId } };
      return (await prisma.game.count({ where: { setId, endedAt: null, seats } })) > 0;
    },

    /** Whether one of these hands is of a deal that this player has played, and that is still secret from others. */
    async repeatsSecret(dealt: readonly (readonly Card[])[], playerId: string): Promise<boolean> {
      const hands = dealt.map((hand) => JSON.stringify([hand]));
      const repeated = await prisma.$queryRaw<{ setId: string; kind: string; id: string }[]>`
        SELECT set_id AS "setId", belongs_kind AS kind, belongs_id AS id
        FROM (
          SELECT games.* FROM games JOIN game_seats ON game_id = id
          WHERE player_id = ${playerId} AND set_id IS NOT NULL ORDER BY games.created_at DESC LIMIT ${RECENT_GAMES}
        ) AS played
        WHERE EXISTS (
          SELECT FROM game_events
          WHERE game_id = played.id AND type = 'CardsDealt' AND data::jsonb -> 'hands' @> ANY (${hands}::text[]::jsonb[])
        )`;
      const released = repeated.map(({ setId, ...belongsTo }) => mayKnow({ setId, belongsTo }, null));
      return (await Promise.all(released)).includes(false);
    },

    async secretToDeal(setup: Dealt): Promise<string> {
      const secret = await secretOf(setup);
      if (secret === null) throw new Refused('UNAVAILABLE', 'This server does not have the deals of this game.');
      return secret;
    },

    /** Call before showing a moderator a game. It does nothing unless the game's set is closed to them. */
    async noteLook(game: Game, staff: Caller): Promise<void> {
      const setId = setIdOf(game);
      if (setId !== null && !(await mayKnow(game, staff))) await sourceOf(game)?.onLook?.(setId, staff);
    },
  };
}
