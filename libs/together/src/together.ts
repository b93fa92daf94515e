import type { Transaction } from '@papayoo/accounts';
import type { GameView } from '@papayoo/games';
import type { Job } from '@papayoo/store';
import type { Base } from './base';
import { createFollowing } from './following';
import { createLeading } from './leading';
import { createNoteWriters } from './note-writers';
import { createNotes } from './notes';

const HOUR_MS = 3_600_000;
/** How long a shared replay's link lasts after anyone was last there. Its chat is kept as long. */
const KEPT_MS = 30 * 24 * HOUR_MS;

export type Together = ReturnType<typeof createTogether>;

/** Going through a game with others: shared replays and notes. Each takes a view, so none opens a game to anyone. */
export function createTogether(base: Base) {
  const { database, now } = base;
  const { prisma } = database;
  const writers = createNoteWriters(base);
  const notes = createNotes(base, writers);
  const following = createFollowing(base);

  const pruning: Job = {
    name: 'together-pruning',
    everyMs: HOUR_MS,
    async run() {
      const before = new Date(now() - KEPT_MS);
      await notes.pruneRemoved(before);
      await prisma.$executeRaw`
        WITH ended AS (
          DELETE FROM shared_replays replay WHERE at < ${before.toISOString()}::timestamptz AND NOT EXISTS (
            SELECT FROM shared_replay_members
            WHERE game_id = replay.game_id AND replay_id = replay.id AND seen_at >= ${before.toISOString()}::timestamptz)
          RETURNING game_id, id)
        DELETE FROM shared_replay_members WHERE (game_id, replay_id) IN (SELECT game_id, id FROM ended)`;
    },
  };

  return {
    notes,
    writers,
    replays: { ...following, ...createLeading(base, following) },
    pruning,

    /** Whoever has joined a shared replay may use its chat. They still may after leaving, so that they can report it. */
    async isInRoom({ id: gameId, viewer }: GameView, replayId: string): Promise<boolean> {
      const where = { gameId, replayId, playerId: viewer.caller?.id ?? '' };
      return (await prisma.sharedReplayMember.count({ where })) > 0;
    },

    async erase(tx: Transaction, playerId: string): Promise<void> {
      await notes.erase(tx, playerId);
      await tx.sharedReplay.updateMany({ where: { leaderId: playerId }, data: { leaderId: null } });
      await tx.sharedReplayMember.deleteMany({ where: { playerId } });
    },
  };
}
