import type { GameEvent } from '@papayoo/engine';
import type { Games, PastGamesQuery } from '@papayoo/games';
import { giveWay, unlessDamaged } from '@papayoo/store';

/** What bounds the work of one report: so many of the latest games, and no more rounds than this in all. */
export const GAMES_READ = 100;
const ROUNDS_READ = 400;

export interface PastGame {
  readonly id: string;
  /** Up to the end of the last scored round. */
  readonly events: readonly GameEvent[];
}

/** Other private, running and shared games leave no trace, so a report tells nothing of them. A damaged one is passed over. */
export async function* readHistory(games: Games, query: PastGamesQuery): AsyncGenerator<PastGame> {
  let budget = (ROUNDS_READ * query.most) / GAMES_READ;
  for (const { id, standings } of await games.inquiry.pastGames(query)) {
    if (budget <= 0) return;
    budget -= standings[0]?.rounds ?? 0;
    const log = await unlessDamaged(games.logOf(id));
    const events = log?.events.slice() ?? [];
    if (log) yield { id, events: events.slice(0, events.findLastIndex(({ type }) => type === 'RoundScored') + 1) };
    await giveWay();
  }
}
