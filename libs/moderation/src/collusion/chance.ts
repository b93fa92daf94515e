import { quickMove } from '@papayoo/bots';
import { type Card, type GameEvent, type GameState, seatAt, seatView } from '@papayoo/engine';
import { cardsIn, isMove, type MoveEvent, walk } from '../audit/move';
import { type Choice, ecartChoice, FAVOUR, playChoice, type SignalCode } from './choice';

/** A move at which a player could be kind or harsh to one other player. */
export interface Chance {
  readonly code: SignalCode;
  readonly gameId: string;
  readonly seq: number;
  readonly round: number;
  readonly seat: number;
  readonly giverId: string;
  readonly receiverId: string;
  readonly cards: readonly Card[];
  /** From 0, the harshest choice that the player had, to 1, the kindest. */
  readonly kindness: number;
  readonly harshest: readonly Card[];
  readonly pointsSpared: number | null;
  /** How often a move picked at random would be a favour. */
  readonly blindRate: number;
  /** Whether a bot with this hand, which cares for nobody but itself, does the favour too. */
  readonly suitsSelf: boolean;
  /** Whether someone who plays their highest card without points, whenever they have one, does the favour too. */
  readonly suitsBeginner: boolean;
  /** Where the receiver stands in the game. */
  readonly standing: 'LEADS' | 'TRAILS' | 'NEITHER';
  readonly endsTrick: boolean;
}

function standingOf(state: GameState, seat: number): Chance['standing'] {
  const own = seatAt(state, seat).totalPoints;
  const totals = state.seats.map(({ totalPoints }) => totalPoints);
  const [leads, trails] = [own === Math.min(...totals), own === Math.max(...totals)];
  if (leads === trails) return 'NEITHER';
  return leads ? 'LEADS' : 'TRAILS';
}

const choiceAt = (move: MoveEvent, state: GameState): Choice | null =>
  move.type === 'CardsPassed'
    ? ecartChoice(state, move.seat, move.to, cardsIn(move).length)
    : playChoice(state, move.seat);

/** The chances that these players had in a game. A move by the clock or a stand-in is not theirs, and is left out. */
export function chancesIn(gameId: string, events: readonly GameEvent[], givers: readonly string[]): Chance[] {
  const chances: Chance[] = [];
  for (const [event, state] of walk(events)) {
    if (!isMove(event) || event.actor !== 'PLAYER') continue;
    const { seq, seat } = event;
    const giverId = seatAt(state, seat).playerId;
    const choice = giverId !== null && givers.includes(giverId) ? choiceAt(event, state) : null;
    const receiverId = choice && seatAt(state, choice.receiver).playerId;
    if (!giverId || !receiverId) continue;
    const cards = cardsIn(event);
    const selfish = quickMove('NORMAL', seatView(state, seat), seat, seq);
    const isFavour = (move: readonly Card[]) => choice.kindnessOf(move) >= FAVOUR;
    const suitsSelf = isFavour('play' in selfish ? [selfish.play] : selfish.pass);
    chances.push({
      code: choice.code,
      gameId,
      seq,
      round: state.round,
      seat,
      giverId,
      receiverId,
      cards,
      kindness: choice.kindnessOf(cards),
      harshest: choice.harshest,
      pointsSpared: choice.pointsSpared(cards),
      blindRate: choice.blindRate,
      suitsSelf,
      suitsBeginner: choice.highestBlank.length > 0 ? isFavour(choice.highestBlank) : suitsSelf,
      standing: standingOf(state, choice.receiver),
      endsTrick: state.trick.length === state.seats.length - 1,
    });
  }
  return chances;
}
