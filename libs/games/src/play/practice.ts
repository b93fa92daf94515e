import { type BotLevel, type Chance, CLASSIC_SUITS, optionsOf, passOffsetFor, suitOf } from '@papayoo/engine';
import { badInput, checkRange, Refused, type World } from '@papayoo/guard';
import { beginDraft, seatBot } from './draft';
import type { Draft } from '../log/writer';
import type { GameView } from '../access/view';

export interface PracticeStart {
  readonly seq: number;
  readonly seat: number;
  readonly level: BotLevel;
}

/**
 * One round that starts as a copy of another game's, up to `seq`. The copied moves are stand-ins' moves, and a die not
 * yet rolled comes from the new game's own secret.
 */
export function practiceDraft(
  gameId: string,
  playerId: string,
  from: GameView,
  position: PracticeStart,
  world: World,
): Draft {
  const { latest } = from;
  const { seq, seat, level } = position;
  checkRange('seq', seq, { min: 1, max: latest.seq });
  const state = from.stateAt(seq);
  const { round, dealer, papayoo, seats } = state;
  if (round > latest.scores.length) {
    throw new Refused('WRONG_PHASE', `Round ${round} has not been scored. Choose a position in one that has.`);
  }
  if (seats.every((each) => each.handSize === 0))
    throw badInput('seq', `No card is left to play at seq ${seq}. Choose a step within a round.`);
  checkRange('seat', seat, { min: 1, max: seats.length });

  // A practice game, or an imported one, may pass as a later round than its own does.
  const rotation = passOffsetFor(state.setup, round) === state.passOffset ? round : state.passOffset || seats.length;
  const draft = beginDraft(
    gameId,
    {
      ...optionsOf(state.setup),
      rounds: 1,
      endAtPoints: null,
      rated: false,
      turnSeconds: null,
      // It names the game that it copies, so it is no more open than that one.
      visibility: from.visibility === 'PRIVATE' ? 'PRIVATE' : 'UNLISTED',
      creator: playerId,
      deals: { from: 'POSITION', gameId: from.id, round: rotation, seq },
    },
    world,
  );
  const die = CLASSIC_SUITS.find((suit) => papayoo !== null && suit === suitOf(papayoo));
  const copied: Chance = {
    secret: draft.secret,
    firstDealer: () => dealer,
    hands: () => seats.map((each) => each.dealt ?? []),
    roll: () => die ?? null,
  };

  for (const { number } of seats) {
    draft.run(
      number === seat ? { type: 'Join', playerId, bot: null, entropy: null } : seatBot(draft.state, level),
      copied,
    );
  }
  const events = from.events().slice(0, seq);
  for (const event of events.slice(events.findLastIndex(({ type }) => type === 'CardsDealt'))) {
    if (event.type === 'CardsPassed') {
      draft.run({ type: 'PassCards', seat: event.seat, cards: event.cards ?? [], by: 'STAND_IN' }, copied);
    } else if (event.type === 'CardPlayed') {
      draft.run({ type: 'PlayCard', seat: event.seat, card: event.card, by: 'STAND_IN' }, copied);
    }
  }
  return draft;
}
