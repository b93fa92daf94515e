import type { Mover } from './command';
import type { GameEvent } from './event';
import { fold } from './evolve';
import type { BotLevel } from './table';

/** One seat in one round. */
export interface SeatRound {
  /** Whose seat it was then. A latecomer's seat was a bot's before. */
  readonly playerId: string;
  readonly bot: BotLevel | null;
  /** Who made its écart and its card plays. A bot in a seat of its own is that seat's PLAYER. */
  readonly moves: Readonly<Record<Mover, number>>;
}

/** By round, then by seat, for every round that was dealt. Filtered events give the same answer. */
export function whoPlayed(events: readonly GameEvent[]): SeatRound[][] {
  const firstDeal = events.findIndex(({ type }) => type === 'CardsDealt');
  if (firstDeal < 0) return [];
  const holders = fold(events.slice(0, firstDeal)).seats.map(({ playerId, bot }) => ({
    playerId: playerId ?? '',
    bot,
  }));
  const rounds: (SeatRound & { moves: Record<Mover, number> })[][] = [];
  for (const event of events.slice(firstDeal)) {
    if (event.type === 'PlayerJoined') holders[event.seat - 1] = { playerId: event.playerId, bot: event.bot };
    if (event.type === 'CardsDealt') {
      rounds.push(holders.map((holder) => ({ ...holder, moves: { PLAYER: 0, CLOCK: 0, STAND_IN: 0 } })));
    }
    if ((event.type !== 'CardsPassed' && event.type !== 'CardPlayed') || event.actor === 'SERVER') continue;
    const seat = rounds.at(-1)?.[event.seat - 1];
    if (seat) seat.moves[event.actor]++;
  }
  return rounds;
}
