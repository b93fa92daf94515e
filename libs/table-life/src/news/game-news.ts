import { entropyDeadlineOf, hasEnded, isPerson, isRunning, type Phase } from '@papayoo/engine';
import { eventAt, type GameLog, type Games } from '@papayoo/games';
import { type Database, unlessDamaged } from '@papayoo/store';
import type { NewsItem } from './item';
import type { News } from './news';

/** Someone has come to or gone from a table where the player waits. */
export const SEATS_CHANGED = { kind: 'CHANGED', topic: 'seats' } as const;

function newsOf({ id: gameId, state }: GameLog, before: Phase | null): NewsItem | null {
  if (hasEnded(state)) return before === null ? null : { kind: 'GAME_ENDED', gameId };
  if (isRunning(state)) return before === null || before === 'LOBBY' ? { kind: 'GAME_STARTED', gameId } : null;
  return before === null && entropyDeadlineOf(state) !== null ? { kind: 'TABLE_READY', gameId } : SEATS_CHANGED;
}

/** Those who took a promised seat just before the deal that the log ends on. For them the game starts now. */
function latecomersOf(log: GameLog): string[] {
  const { round, seq, movedAtSeq, papayoo, phase } = log.state;
  const joined: string[] = [];
  // With no écart, the die follows the deal.
  if (round < 2 || seq > movedAtSeq + (phase === 'PLAYING' && papayoo ? 1 : 0)) return joined;
  for (let event = eventAt(log, movedAtSeq - 1); event.type === 'PlayerJoined'; event = eventAt(log, event.seq - 1)) {
    joined.push(event.playerId);
  }
  return joined;
}

/** Tells a game's people what a commit did to it. `before` is null for a new game. */
export function tellPlayers(news: Pick<News, 'tell'>, log: GameLog, before: Phase | null): void {
  const { id: gameId, state } = log;
  for (const playerId of latecomersOf(log)) news.tell(playerId, { kind: 'GAME_STARTED', gameId });
  const item = newsOf(log, before);
  if (item === null) return;
  for (const { playerId } of state.seats.filter(isPerson)) if (playerId) news.tell(playerId, item);
}

/** The arranged tables that wait for this player's entropy. */
export async function readyTables(
  { prisma }: Database,
  games: Pick<Games, 'logOf'>,
  playerId: string,
): Promise<NewsItem[]> {
  const where = { playerId, game: { status: 'OPEN', belongsKind: { not: null } } };
  const items: NewsItem[] = [];
  for (const { gameId, seat } of await prisma.gameSeat.findMany({ where, select: { gameId: true, seat: true } })) {
    const state = (await unlessDamaged(games.logOf(gameId)))?.state;
    const until = state && !state.seats[seat - 1]?.hasEntropy ? entropyDeadlineOf(state) : null;
    if (until !== null) items.push({ kind: 'TABLE_READY', gameId, until });
  }
  return items;
}
