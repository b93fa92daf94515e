import { BOT_VERSION, type Thinker, type Turn } from '@papayoo/bots';
import { type Chance, decide, type GameState, legalCards, seatAt, seatView, waitingFor } from '@papayoo/engine';

/** With more cards than this to choose from, most of the replies would be searched for nothing. */
const MOST_CARDS = 4;
/** A game stops where luck would come in, so nothing is dealt or rolled ahead of its time. */
const NO_CHANCE: Chance = { secret: null, firstDealer: () => null, hands: () => null, roll: () => null };

const expertTurns = (state: GameState): Turn[] =>
  waitingFor(state)
    .filter((seat) => seatAt(state, seat).bot === 'EXPERT')
    .map((seat) => [seatView(state, seat), seat]);

/** The turns that a bot would have after each card that the person on turn may play. */
function* replies(state: GameState, seat: number): Generator<Turn> {
  const cards = legalCards(state, seat);
  if (cards.length > MOST_CARDS) return;
  for (const card of cards) {
    const played = decide(state, { type: 'PlayCard', seat, card, by: 'PLAYER' }, NO_CHANCE, state.at);
    if (played.ok) yield* expertTurns(played.state);
  }
}

/**
 * A pinned bot's move follows from its position, so it can be searched during the bot's pause, or even while the person
 * before it thinks. The thinker keeps the answer for when the move is due.
 */
export function thinkAhead(thinker: Pick<Thinker, 'pinned' | 'ponder'>, state: GameState): void {
  if (state.setup.botVersion !== BOT_VERSION) return;
  // A search that fails is made again when the move is due, and reported then.
  for (const turn of expertTurns(state)) thinker.pinned(BOT_VERSION, 'EXPERT', ...turn).catch(() => undefined);
  if (state.turn !== null && seatAt(state, state.turn).bot === null) thinker.ponder(replies(state, state.turn));
}
