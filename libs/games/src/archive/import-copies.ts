import type { GameEvent } from '@papayoo/engine';
import { type Database, unlessDamaged } from '@papayoo/store';
import type { Enacted } from '@papayoo/record';
import type { GameCache } from '../log/game-cache';
import type { GameLog } from '../log/game-log';

/** Games with the same names and totals are nearly always the same game, so few logs are read. */
const MOST_READ = 10;

/** All that a record says but the names. Writing the records themselves would fold each game, and hold up other tables. */
const contentOf = (events: readonly GameEvent[]): string =>
  JSON.stringify(
    events.map((event) => {
      if (event.type === 'GameCreated') return [event.rounds, event.endAtPoints, event.passing, event.eightSeatDeck];
      if (event.type === 'CardsDealt') return [event.dealer, event.passOffset, event.hands];
      if (event.type === 'CardsPassed') return [event.seat, event.cards];
      if (event.type === 'DieRolled') return event.suit;
      return event.type === 'CardPlayed' ? event.card : null;
    }),
  );

/** A person's imports of this very game that have not been taken down, the oldest first. */
export async function copiesOf(
  { database: { prisma }, cache }: { database: Database; cache: GameCache },
  importerId: string,
  { events, state }: Enacted,
  names: readonly string[],
): Promise<GameLog[]> {
  const alike = await prisma.$queryRaw<{ id: string }[]>`
    SELECT g.id FROM games g JOIN game_seats s ON s.game_id = g.id JOIN players p ON p.id = s.player_id
    WHERE g.creator_id = ${importerId} AND g.origin = 'IMPORTED' AND g.round = ${state.round}
      AND NOT EXISTS (SELECT FROM hidden_games WHERE game_id = g.id)
    GROUP BY g.id
    HAVING array_agg(p.name ORDER BY s.seat) = ${names}::text[]
      AND array_agg(s.total ORDER BY s.seat) = ${state.seats.map(({ totalPoints }) => totalPoints)}::integer[]
    ORDER BY g.created_at DESC, g.id LIMIT ${MOST_READ}`;
  if (alike.length === 0) return [];
  const content = contentOf(events);
  const copies: GameLog[] = [];
  for (const { id } of alike.reverse()) {
    const log = await unlessDamaged(cache.latest(id));
    if (log && contentOf(log.events.slice()) === content) copies.push(log);
  }
  return copies;
}
