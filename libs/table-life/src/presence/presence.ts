import { hasEnded } from '@papayoo/engine';
import type { GameLog, Games } from '@papayoo/games';
import type { Logger, World } from '@papayoo/guard';
import { type Database, isUnavailable, type Job } from '@papayoo/store';
import { TABLE_CHANGED } from '../table-changed';

const FLUSH_MS = 250;
const BEATS_EVERY = 20;

export type Presence = ReturnType<typeof createPresence>;

/**
 * Which seated players have a feed open, on any server. Each server writes its own rows and a heartbeat every five
 * seconds, so the rows of one that has died stop counting by themselves.
 */
export function createPresence(
  { prisma, wakeups }: Database,
  games: Pick<Games, 'noteActivity'>,
  logger: Logger,
  { now, random }: World,
) {
  const serverId = random.id();
  /** Open feeds, by "gameId playerId". */
  const feeds = new Map<string, number>();
  const changed = new Set<string>();
  let ticks = 0;

  async function beat(): Promise<void> {
    const kept = await prisma.$executeRaw`UPDATE heartbeats SET at = now() WHERE server_id = ${serverId}`;
    if (kept === 0) {
      // New, or given up for dead by the others during an outage.
      await prisma.$executeRaw`INSERT INTO heartbeats VALUES (${serverId}, now())`;
      for (const key of feeds.keys()) changed.add(key);
    }
    await prisma.$executeRaw`
      WITH dead AS (DELETE FROM heartbeats WHERE at < now() - interval '5 minutes' RETURNING server_id)
      DELETE FROM presence WHERE server_id IN (SELECT server_id FROM dead)`;
  }

  async function write(): Promise<void> {
    const keys = [...changed];
    changed.clear();
    const rows = keys.map((key) => {
      const [game_id = '', player_id] = key.split(' ');
      return { game_id, player_id, here: feeds.has(key) };
    });
    try {
      await prisma.$executeRaw`
        WITH changed AS (
          SELECT * FROM jsonb_to_recordset(${JSON.stringify(rows)}::jsonb) AS c (game_id text, player_id text, here boolean)
        ), visited AS (
          INSERT INTO game_visits SELECT DISTINCT game_id, to_timestamp(${now() / 1000}::float8) FROM changed ORDER BY 1
          ON CONFLICT (game_id) DO UPDATE SET at = excluded.at
        ), gone AS (
          DELETE FROM presence p USING changed c
          WHERE NOT c.here AND p.game_id = c.game_id AND p.player_id = c.player_id AND p.server_id = ${serverId}
        )
        INSERT INTO presence SELECT game_id, player_id, ${serverId} FROM changed WHERE here ON CONFLICT DO NOTHING`;
    } catch (error) {
      for (const key of keys) changed.add(key);
      throw error;
    }
    for (const row of rows) wakeups.send(TABLE_CHANGED, row.game_id);
  }

  async function tick(): Promise<void> {
    if (feeds.size + changed.size === 0) return void (ticks = 0);
    try {
      if (ticks++ % BEATS_EVERY === 0) await beat();
      if (changed.size > 0) await write();
    } catch (error) {
      if (!isUnavailable(error)) logger.error({ err: error }, 'Presence could not be stored');
    }
  }

  function count(game: GameLog, playerId: string, step: 1 | -1): void {
    const key = `${game.id} ${playerId}`;
    const before = feeds.get(key) ?? 0;
    if (before + step > 0) feeds.set(key, before + step);
    else feeds.delete(key);
    if (before > 0 && feeds.has(key)) return;
    changed.add(key);
    // A feed that ends with its game is no disconnection.
    if (step < 0 && hasEnded(game.state)) return;
    games.noteActivity({
      gameId: game.id,
      playerId,
      seq: game.state.seq,
      kind: step > 0 ? 'CONNECTED' : 'DISCONNECTED',
    });
  }

  async function connectedTo(gameId: string): Promise<string[]> {
    const rows = await prisma.$queryRaw<{ id: string }[]>`
        SELECT p.player_id AS id FROM presence p JOIN heartbeats h USING (server_id)
        WHERE p.game_id = ${gameId} AND h.at > now() - interval '15 seconds'`;
    return rows.map((row) => row.id);
  }

  return {
    job: { name: 'presence', everyMs: FLUSH_MS, run: tick } satisfies Job,

    /** Returns how to leave. */
    enter(game: GameLog, playerId: string): () => void {
      count(game, playerId, 1);
      return () => count(game, playerId, -1);
    },

    connectedTo,

    /** When a seated player last had the game open. 0 if none has. */
    async lastVisit(gameId: string): Promise<number> {
      if ((await connectedTo(gameId)).length > 0) return now();
      return (await prisma.gameVisit.findUnique({ where: { gameId } }))?.at.getTime() ?? 0;
    },

    /** Call once the job has stopped. */
    async close(): Promise<void> {
      for (const key of feeds.keys()) changed.add(key);
      feeds.clear();
      if (changed.size > 0) await tick();
    },
  };
}
