import { nextBotId } from '@papayoo/accounts';
import { type Move, quickMove } from '@papayoo/bots';
import {
  type BotLevel,
  type Chance,
  type Command,
  create,
  decide,
  type GameState,
  type Mover,
  newSetup,
  seatView,
  type Setup,
  waitingFor,
} from '@papayoo/engine';
import type { Random, World } from '@papayoo/guard';
import { chanceFor, commitmentOf, CONSTRUCTION } from '@papayoo/proof';
import { accepted, type Draft } from '../log/writer';

export const moveCommand = (move: Move, seat: number, by: Mover): Command =>
  'pass' in move ? { type: 'PassCards', seat, cards: move.pass, by } : { type: 'PlayCard', seat, card: move.play, by };

export const seatBot = (state: GameState, level: BotLevel): Command => ({
  type: 'Join',
  playerId: nextBotId(
    level,
    state.seats.map((seat) => seat.playerId),
  ),
  bot: level,
  entropy: null,
});

/** A new game with a fresh secret, decided in memory until it is stored in one append. */
export function beginDraft(
  gameId: string,
  changes: Partial<Setup>,
  { now, random }: World,
  setSecret: string | null = null,
) {
  const secret = random.hex(32);
  const setup = newSetup({ ...changes, commitment: commitmentOf(secret), construction: CONSTRUCTION });
  const created = accepted(create(setup, now()));
  const draft = {
    secret,
    events: [...created.events],
    state: created.state,
    /** `written` gives the deal of a game that copies a position. */
    run(command: Command, written?: Chance): void {
      const { chance } = chanceFor(setup.deals, { gameId, secret, setSecret }, written);
      const { events, state } = accepted(decide(draft.state, command, chance, now()));
      draft.events.push(...events);
      draft.state = state;
    },
  };
  return draft;
}

/** Has bots make every move that is left, each seeing only its own seat's view. */
export function playOut(
  draft: ReturnType<typeof beginDraft>,
  levelOf: (seat: number) => 'EASY' | 'NORMAL',
  random: Random,
): Draft {
  for (let [seat] = waitingFor(draft.state); seat !== undefined; [seat] = waitingFor(draft.state)) {
    const move = quickMove(levelOf(seat), seatView(draft.state, seat), seat, random.below(2 ** 31));
    draft.run(moveCommand(move, seat, 'PLAYER'));
  }
  return draft;
}
