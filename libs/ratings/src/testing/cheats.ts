import { type BotLevel, type Cards, type GameState, rankOf, seatAt, suitOf } from '@papayoo/engine';
import { luckOf } from '@papayoo/engine/testing';
import type { Career, Choice } from './career';

type Plan = Partial<Omit<Career, 'skill' | 'rules' | 'games'>>;

const NORMALS: readonly BotLevel[] = ['NORMAL', 'NORMAL', 'NORMAL'];
const MIXED: readonly BotLevel[] = ['NORMAL', 'NORMAL', 'EASY'];

export const HONEST = { rounds: 4, bots: () => NORMALS, choose: () => 'PLAY', atOnce: 1, stalls: false } satisfies Plan;

/** Points over par so far, this round's included. */
function overPar(state: GameState, seat: number): number {
  const taken = state.seats.map(({ totalPoints, roundPoints }) => totalPoints + roundPoints);
  return (taken[seat - 1] ?? 0) - taken.reduce((sum, each) => sum + each, 0) / taken.length;
}

/** The share of its cards that are the highest of their suits, which win tricks. */
function highCards(cards: Cards): number {
  const held = cards ?? [];
  return held.filter((card) => rankOf(card) > (suitOf(card) === 'PAYOO' ? 14 : 7)).length / held.length;
}

const isLastCard = (state: GameState, seat: number) =>
  state.round === state.setup.rounds && seatAt(state, seat).handSize === 1;

const when = (choice: Choice, holds: (state: GameState, seat: number) => boolean): Plan => ({
  choose: (state, seat) => (holds(state, seat) ? choice : 'PLAY'),
});

const passing = ({ phase }: GameState) => phase === 'PASSING';

/** Each is compared with `honest`, or else with HONEST, played with the same skill on the same seeds. */
export const CHEATS: Readonly<Record<string, Plan & { honest?: Plan }>> = {
  'pauses each losing game': when('PAUSE', (state, seat) => isLastCard(state, seat) && overPar(state, seat) > 0),
  'ends a game early when ahead': when('END_AFTER_ROUND', (state, seat) => overPar(state, seat) < -30),
  'holds up each losing game': { stalls: true },
  'races into ten games, and ends the best last': { atOnce: 10 },
  'adds EASY last': { bots: () => MIXED, honest: { bots: (game) => luckOf(game).shuffled(MIXED) } },
  'leaves before the first move': when('LEAVE', () => true),
  'leaves when behind': when('LEAVE', (state, seat) => overPar(state, seat) > 0),
  'leaves when ahead': when('LEAVE', (state, seat) => overPar(state, seat) < -30),
  'leaves bad hands to the bot': when('LEAVE', (state, seat) => highCards(seatAt(state, seat).dealt) > 0.3),
  'leaves the worst hands to the bot': when('LEAVE', (state, seat) => highCards(seatAt(state, seat).dealt) > 0.42),
  'leaves a round once it has cost points': when('LEAVE', (state, seat) => seatAt(state, seat).roundPoints > 40),
  'leaves the bot its last card of a bad round': when(
    'LEAVE',
    (state, seat) => seatAt(state, seat).handSize === 1 && seatAt(state, seat).roundPoints > 62,
  ),
  'lets the clock choose each écart': when('CLOCK', passing),
  'lets the clock choose the écart of bad hands': when(
    'CLOCK',
    (state, seat) => passing(state) && highCards(seatAt(state, seat).dealt) > 0.3,
  ),
  'lets the clock make each round’s first lead': when(
    'CLOCK',
    (state) => state.phase === 'PLAYING' && state.tricks.length === 0 && state.trick.length === 0,
  ),
  'plays games of one round': { rounds: 1 },
  'plays only EASY bots': { bots: () => ['EASY', 'EASY', 'EASY'] },
  'plays one EASY and one NORMAL bot': { bots: () => ['EASY', 'NORMAL'] },
  'plays two NORMAL bots': { bots: () => ['NORMAL', 'NORMAL'] },
  'plays seven NORMAL bots': { bots: () => Array.from({ length: 7 }, () => 'NORMAL') },
  'plays seven mixed bots': { bots: () => Array.from({ length: 7 }, (_, index) => (index < 3 ? 'EASY' : 'NORMAL')) },
};
