import { type Card, type GameEvent, leftOf, papayooOf, type SeatRound, whoPlayed } from '@papayoo/engine';
import { type PlayedRound, playedRounds, type PlayedTrick } from './played-round';

export interface SeatFacts {
  readonly seat: number;
  /** Whose seat it was in this round. A latecomer's was a bot's before. */
  readonly playerId: string;
  /** How many of its moves the clock made, and how many a stand-in did. An écart is one move. */
  readonly clockMoves: number;
  readonly standInMoves: number;
  readonly dealt: readonly Card[];
  readonly passed: readonly Card[];
  readonly received: readonly Card[];
  /** After the écart, which is when the die names it. */
  readonly heldPapayoo: boolean;
  readonly tookPapayoo: boolean;
  readonly tricks: number;
  readonly points: number;
}

export interface RoundFacts {
  readonly round: number;
  readonly dealer: number;
  readonly passOffset: number;
  /** Null at a table of eight that plays without the sevens. */
  readonly papayoo: Card | null;
  readonly seats: readonly SeatFacts[];
  readonly tricks: readonly PlayedTrick[];
}

function factsOf(round: PlayedRound, players: readonly SeatRound[]): RoundFacts {
  const { number, dealer, passOffset, hands, passes, die, tricks, points } = round;
  const papayoo = die && papayooOf(die);
  const fell = papayoo && tricks.find(({ cards }) => cards.includes(papayoo));
  const holder = fell && leftOf(fell.leader, hands.length, fell.cards.indexOf(papayoo));
  const seats = hands.map((dealt, index) => {
    if (!dealt) throw new RangeError('A scored round is open to everyone, but these events hide its cards');
    const seat = index + 1;
    return {
      seat,
      playerId: players[index]?.playerId ?? '',
      clockMoves: players[index]?.moves.CLOCK ?? 0,
      standInMoves: players[index]?.moves.STAND_IN ?? 0,
      dealt,
      passed: passes[index] ?? [],
      received: passes[leftOf(seat, hands.length, -passOffset) - 1] ?? [],
      heldPapayoo: holder === seat,
      tookPapayoo: fell?.winner === seat,
      tricks: tricks.filter(({ winner }) => winner === seat).length,
      points: points[index] ?? 0,
    };
  });
  return { round: number, dealer, passOffset, papayoo, seats, tricks };
}

/** What happened to each seat in each scored round of a log, whole or filtered. */
export function roundFactsOf(events: readonly GameEvent[]): RoundFacts[] {
  const players = whoPlayed(events);
  return playedRounds(events).flatMap((round, index) => (round.scored ? factsOf(round, players[index] ?? []) : []));
}
