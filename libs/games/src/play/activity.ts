import { LIMITS, type Logger, type World } from '@papayoo/guard';
import { type Database, isUnavailable, type Job } from '@papayoo/store';
import { LRUCache } from 'lru-cache';
import pLimit from 'p-limit';

export type ActivityKind = 'CONNECTED' | 'DISCONNECTED' | 'REFUSED';

/** A refused command. Its cards and message can tell of a hidden hand. */
export interface RefusalDetail {
  readonly command: string;
  readonly cards: readonly string[];
  readonly code: string;
  readonly message: string;
}

interface Note {
  readonly gameId: string;
  readonly playerId: string;
  readonly seq: number;
  readonly kind: ActivityKind;
  readonly detail?: RefusalDetail;
}

const FLUSH_MS = 250;
const MAX_PENDING = 20_000;
/** Each of eight players has a share of a game's limit, so that nobody can crowd out the record of the others. */
const SHARE = Math.floor(LIMITS.activityInGame / 8);

export type Activity = ReturnType<typeof createActivity>;

/** What happened around a game, for the audit screen. It is written behind the play, and a crash can lose a moment of it. */
export function createActivity({ prisma }: Database, logger: Logger, { now, random }: World) {
  let pending: object[] = [];
  const oneAtATime = pLimit(1);
  const noted = new LRUCache<string, number>({ max: 50_000 });

  async function write(): Promise<void> {
    const rows = pending;
    pending = [];
    if (rows.length === 0) return;
    try {
      await prisma.$executeRaw`
        INSERT INTO game_activity
        SELECT * FROM jsonb_populate_recordset(NULL::game_activity, ${JSON.stringify(rows)}::jsonb) AS note
        WHERE (SELECT count(*) FROM game_activity a WHERE a.game_id = note.game_id AND a.player_id = note.player_id) < ${SHARE}
        ON CONFLICT DO NOTHING`;
    } catch (error) {
      if (isUnavailable(error)) pending = [...rows, ...pending].slice(0, MAX_PENDING);
      else logger.error({ err: error }, 'Table activity could not be stored');
    }
  }

  const flush = (): Promise<void> => oneAtATime(write);

  return {
    flush,
    job: { name: 'table-activity', everyMs: FLUSH_MS, run: flush } satisfies Job,

    note({ gameId, playerId, seq, kind, detail }: Note): void {
      const key = `${gameId} ${playerId}`;
      const count = noted.get(key) ?? 0;
      if (count >= SHARE || pending.length >= MAX_PENDING) return;
      noted.set(key, count + 1);
      pending.push({ game_id: gameId, id: random.id(), at: new Date(now()), kind, player_id: playerId, seq, detail });
    },
  };
}
