import { checkPageSize, notInList, type Slice } from '@papayoo/guard';
import type { Database, Prisma, Row } from '@papayoo/store';
import DataLoader from 'dataloader';
import { LRUCache } from 'lru-cache';
import { matchingPlayers, searchForm } from './name';
import { botWithId, missingPlayer, type Player, playerFrom } from './player';

/** The wake-up that a player's row or tokens changed. Its key is the player's id. */
export const PLAYER_CHANGED = 'player';

/** Those whom a search lists after this player, among matches that are as good. */
const following = ({ handleKey, createdAt, id }: Row.Player): Prisma.PlayerWhereInput =>
  handleKey === null
    ? { handleKey, OR: [{ createdAt: { lt: createdAt } }, { createdAt, id: { gt: id } }] }
    : { OR: [{ handleKey: { gt: handleKey } }, { handleKey: null }] };

/** Puts names to the ids in the logs. */
export function createDirectory({ prisma, wakeups }: Database) {
  const cache = new LRUCache<string, Player>({ max: 50_000, ttl: 300_000 });
  let changes = 0;
  const stop = wakeups.listen(PLAYER_CHANGED, (id) => {
    changes++;
    if (id === null) cache.clear();
    else cache.delete(id);
  });

  const rows = new DataLoader<string, Player | null>(
    async (ids) => {
      const before = changes;
      const found = (await prisma.player.findMany({ where: { id: { in: [...new Set(ids)] } } })).map(playerFrom);
      // A rename that overtook this read must not be papered over by it.
      if (before === changes) for (const player of found) cache.set(player.id, player);
      const byId = new Map(found.map((player) => [player.id, player]));
      return ids.map((id) => byId.get(id) ?? null);
    },
    { cache: false, maxBatchSize: 1000 },
  );

  return {
    close: stop,

    /** Answers at once when it can: a feed asks this for every seat of every event. */
    player: (id: string): Player | Promise<Player> =>
      botWithId(id) ?? cache.get(id) ?? rows.load(id).then((player) => player ?? missingPlayer(id)),

    /** Reads the database, not the cache. */
    findPlayer: async (id: string): Promise<Player | null> => botWithId(id) ?? rows.load(id),

    /** Accounts that match `text`. Those named just that come first, and then those with a handle. */
    async searchPlayers(text: string, { first, after }: Slice): Promise<Player[]> {
      const form = searchForm(text);
      const last = after == null ? null : await prisma.player.findUnique({ where: { id: after } });
      if (after != null && !last) throw notInList();
      const isNot = (column: 'handleSearch' | 'nameSearch') => ({
        OR: [{ [column]: null }, { [column]: { not: form } }],
      });
      const ranks: Prisma.PlayerWhereInput[][] = [
        [{ handleSearch: form }],
        [isNot('handleSearch'), { nameSearch: form }],
        [isNot('handleSearch'), isNot('nameSearch')],
      ];
      const lastRank = last ? [last.handleSearch, last.nameSearch, form].indexOf(form) : 0;
      const found = ranks.slice(lastRank).map((rank, index) =>
        prisma.player.findMany({
          where: {
            ...{ erasedAt: null, importedBy: null },
            AND: [matchingPlayers(text), ...rank, last && index === 0 ? following(last) : {}],
          },
          orderBy: [{ handleKey: { sort: 'asc', nulls: 'last' } }, { createdAt: 'desc' }, { id: 'asc' }],
          take: checkPageSize(first),
        }),
      );
      return (await Promise.all(found)).flat().slice(0, first).map(playerFrom);
    },
  };
}
