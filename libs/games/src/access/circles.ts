import type { Transaction } from '@papayoo/accounts';
import { Refused } from '@papayoo/guard';
import type { Database } from '@papayoo/store';
import type { Draft } from '../log/writer';

/** The topic of the wake-up that a table has been opened in a circle. Its key is the circle's id. */
export const CIRCLE_GREW = 'circle';

/** Whatever keeps circles, which are sets of people who share their games. The core only stores which game is in which. */
export interface CircleKeeper {
  /** The circle that a new table's input or a list's filter names, in a field that the keeper has added to it. */
  namedIn(input: object): string | null;
  /** The circles that a person is in now. */
  of(playerId: string): Promise<string[]>;
}

export type Circles = ReturnType<typeof createCircles>;

/** The people of a circle may list its games, and watch or join them with no invite code. */
export function createCircles({ prisma, wakeups }: Database) {
  let keeper: CircleKeeper = { namedIn: () => null, of: () => Promise.resolve([]) };

  const includes = async (circleId: string, playerId: string | null) =>
    playerId !== null && (await keeper.of(playerId)).includes(circleId);

  const holding = async (gameId: string, db: Transaction = prisma) =>
    (await db.circleGame.findUnique({ where: { gameId } }))?.circleId ?? null;

  return {
    setKeeper(given: CircleKeeper): void {
      keeper = given;
    },
    namedIn: (input: object) => keeper.namedIn(input),
    of: (playerId: string) => keeper.of(playerId),
    holding,

    /** The circle of this game, if this person is in it. */
    async sharedWith(gameId: string, playerId: string | null): Promise<string | null> {
      const circleId = playerId === null ? null : await holding(gameId);
      return circleId !== null && (await includes(circleId, playerId)) ? circleId : null;
    },

    /** To someone outside it, a circle does not exist. */
    async check(circleId: string, playerId: string | null): Promise<void> {
      if (!(await includes(circleId, playerId))) throw new Refused('NOT_FOUND', 'You are in no such group.');
    },

    /** Call it before the game is stored, so that no crash leaves the game outside. A row with no game lists nothing. */
    async addNew(circleId: string, gameId: string, { events, state }: Draft): Promise<void> {
      const row = { circleId, createdAt: new Date((events[0] ?? state).at) };
      await prisma.circleGame.upsert({ where: { gameId }, create: { gameId, ...row }, update: row });
    },
    announce: (circleId: string) => wakeups.send(CIRCLE_GREW, circleId),

    /**
     * Moves games into a circle, or with null out of any. Move a game before it is made, so that the circle's feed has its
     * first event, and again afterwards, so that it is listed by its true time.
     */
    async move(tx: Transaction, gameIds: readonly string[], circleId: string | null): Promise<void> {
      if (gameIds.length === 0) return;
      const ids = [...gameIds];
      if (circleId === null) {
        await tx.circleGame.deleteMany({ where: { gameId: { in: ids } } });
        return;
      }
      await tx.$executeRaw`
        INSERT INTO circle_games AS known
        SELECT id, ${circleId}, coalesce(created_at, 'epoch') FROM unnest(${ids}::text[]) id LEFT JOIN games USING (id)
        ON CONFLICT (game_id) DO UPDATE SET circle_id = excluded.circle_id, created_at = excluded.created_at
        WHERE (known.circle_id, known.created_at) <> (excluded.circle_id, excluded.created_at)`;
    },
  };
}
