import type { Summary } from '@papayoo/games';
import DataLoader from 'dataloader';
import type { ModerationBase } from '../base';
import type { EntryView } from './view';

/** Reads asked for in one tick go as one query, so a list costs what one item does. Nothing is remembered. */
function byGame<T>(read: (gameIds: string[]) => Promise<T[]>, gameIdOf: (row: T) => string) {
  return new DataLoader<string, T[]>(
    async (gameIds) => {
      const groups = new Map(gameIds.map((id) => [id, [] as T[]]));
      for (const row of await read([...groups.keys()])) groups.get(gameIdOf(row))?.push(row);
      return gameIds.map((id) => groups.get(id) ?? []);
    },
    { cache: false },
  );
}

/** Who sits in a game now. */
export const seatsOf = ({ accounts }: ModerationBase, { standings }: Summary) =>
  Promise.all(
    standings.map(async ({ seat, playerId, total }) => {
      const { isBot } = await accounts.player(playerId);
      return { seat, playerId, total, isBot };
    }),
  );

export function createLookups({ database: { prisma }, games }: ModerationBase) {
  const words = byGame(
    (ids) => prisma.caseWords.findMany({ where: { gameId: { in: ids } } }),
    (row) => row.gameId,
  );
  const summaries = byGame(games.summaries, (summary) => summary.id);

  return {
    /** Null if the entry has no words, they were erased, or its reader may not see them. */
    async wordsOf({ gameId, seq, authorId }: EntryView): Promise<string | null> {
      if (authorId === null) return null;
      return (await words.load(gameId)).find((row) => row.seq === seq)?.text ?? null;
    },
    summaryOf: async (gameId: string): Promise<Summary | null> => (await summaries.load(gameId))[0] ?? null,
  };
}
