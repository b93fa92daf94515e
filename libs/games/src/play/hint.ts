import type { Caller } from '@papayoo/accounts';
import { BOT_VERSION, type HintReason, hintReason, type Thinker } from '@papayoo/bots';
import { type Card, isAloneWithBots, waitingFor } from '@papayoo/engine';
import { type Rates, Refused } from '@papayoo/guard';
import { seatHeldBy } from './action';
import type { GameView } from '../access/view';

export interface Hint extends HintReason {
  readonly seq: number;
  readonly cards: readonly Card[];
}

/** What the expert bot would do in the caller's place. It is given that seat's view, as a bot sitting there would be. */
export const createHints = (thinker: Thinker, rates: Rates) =>
  async function hintFor(caller: Caller, game: GameView): Promise<Hint> {
    const { latest: view, seq } = game;
    const seat = seatHeldBy(view, caller);
    if (!isAloneWithBots(view)) {
      const message = 'Hints are for a game against bots alone, with no rating or ranking.';
      throw new Refused('FORBIDDEN', message, { reason: 'NOT_ALONE' });
    }
    if (!waitingFor(view).includes(seat)) throw new Refused('NOT_YOUR_TURN', 'Ask for a hint when it is your turn.');
    await rates.take('hints', caller.id);
    // Unlike a live bot's, this move is never a weaker one made in haste, and asking again gives the same.
    const move = await thinker.pinned(BOT_VERSION, 'EXPERT', view, seat);
    const cards = 'pass' in move ? move.pass : [move.play];
    return { seq, cards, ...hintReason(view, seat, cards) };
  };
