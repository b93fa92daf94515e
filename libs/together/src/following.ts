import type { Transaction } from '@papayoo/accounts';
import type { GameView } from '@papayoo/games';
import DataLoader from 'dataloader';
import { type Base, blockedBy, isOwnGame } from './base';
import { isLed, noSuchReplay, PRESENT_MS, REPLAY_CHANGED, REPLAY_PEOPLE_CHANGED } from './shared-replay';
import { replayFrom, type SharedReplay } from './shared-replay';

/** How often a follower is noted as still there, and how soon it is seen that another has gone. */
const POLL_MS = 10_000;

export type Following = ReturnType<typeof createFollowing>;

/** Reading shared replays. All that they are is in the database, so any server gives the same, before and after a reconnect. */
export function createFollowing(base: Base) {
  const {
    database: { prisma, wakeups },
    games,
    now,
  } = base;

  async function readIn(db: Transaction, gameId: string, id: string): Promise<SharedReplay | null> {
    const row = await db.sharedReplay.findUnique({ where: { gameId_id: { gameId, id } } });
    if (!row) return null;
    const members = await db.sharedReplayMember.findMany({
      where: { gameId, replayId: id, seenAt: { not: null } },
      orderBy: [{ joinedAt: 'asc' }, { playerId: 'asc' }],
    });
    return replayFrom(row, members, now());
  }

  /** A move wakes all who follow at once, and they share one read. */
  const reads = new DataLoader<readonly [gameId: string, id: string], SharedReplay | null>(
    (keys) => {
      const begun = new Map<string, Promise<SharedReplay | null>>();
      return Promise.all(
        keys.map((key) => {
          const read = begun.get(key.join()) ?? readIn(prisma, ...key);
          begun.set(key.join(), read);
          return read;
        }),
      );
    },
    { cache: false },
  );

  /** The one that somebody is still in, of those that this host started. A null host is the game's table. */
  async function underWay(db: Transaction, gameId: string, hostId: string | null): Promise<SharedReplay | null> {
    const since = new Date(now() - PRESENT_MS).toISOString();
    const [found] = await db.$queryRaw<{ id: string }[]>`
      SELECT id FROM shared_replays replay
      WHERE game_id = ${gameId} AND host_id IS NOT DISTINCT FROM ${hostId}::text AND EXISTS (
        SELECT FROM shared_replay_members
        WHERE game_id = replay.game_id AND replay_id = replay.id AND seen_at > ${since}::timestamptz)
      ORDER BY at DESC, id LIMIT 1`;
    return found ? readIn(db, gameId, found.id) : null;
  }

  function announcePeople(gameId: string, id: string): void {
    wakeups.send(REPLAY_CHANGED, id);
    wakeups.send(REPLAY_PEOPLE_CHANGED, gameId);
  }

  return {
    readIn,
    underWay,
    announcePeople,
    find: (view: GameView, id: string) => reads.load([view.id, id]),

    /** For the game's players, while somebody whom the reader does not block leads it. */
    async ofTable(view: GameView): Promise<SharedReplay | null> {
      const replay = isOwnGame(view) ? await underWay(prisma, view.id, null) : null;
      if (!replay || !isLed(replay)) return null;
      return (await blockedBy(base, view.viewer.caller)).some((id) => id === replay.leaderId) ? null : replay;
    },

    /** `look` decides access again for each result. Following keeps a member present, but makes nobody one. */
    follow(id: string, look: () => Promise<GameView>): AsyncIterableIterator<SharedReplay> {
      let notedAt = -Infinity;
      async function read(): Promise<SharedReplay> {
        const view = await look();
        const playerId = view.viewer.caller?.id;
        const replay = await reads.load([view.id, id]);
        if (!replay) throw noSuchReplay();
        if (playerId === undefined || Math.abs(now() - notedAt) < POLL_MS * 0.9) return replay;
        const where = { gameId: view.id, replayId: id, playerId, seenAt: { not: null } };
        const { count } = await prisma.sharedReplayMember.updateMany({ where, data: { seenAt: new Date(now()) } });
        notedAt = now();
        if (count > 0 && !replay.presentIds.includes(playerId)) announcePeople(view.id, id);
        return replay;
      }
      return games.live.changes({ topic: REPLAY_CHANGED, key: id, pollMs: POLL_MS, read });
    },
  };
}
