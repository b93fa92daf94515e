import { nextBotId } from '@papayoo/accounts';
import { quickMove } from '@papayoo/bots';
import {
  type BotLevel,
  type Chance,
  type Command,
  create,
  decide,
  type GameState,
  newSetup,
  type Options,
  seatView,
  type Setup,
  waitingFor,
} from '@papayoo/engine';
import type { Random, World } from '@papayoo/guard';
import { chanceFor, commitmentOf, CONSTRUCTION } from '@papayoo/proof';
import { moveCommand } from './duty/scheduler';
import { accepted, type Draft } from './log/writer';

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

/** A whole game between bots, dealt and played like any other. */
export function demoDraft(gameId: string, options: Partial<Options>, world: World): Draft {
  const draft = beginDraft(gameId, { ...options, demo: true }, world);
  while (draft.state.phase === 'LOBBY') draft.run(seatBot(draft.state, 'NORMAL'));
  return playOut(draft, () => 'NORMAL', world.random);
}

/** Oldest first, so that the classic table of four heads the list. */
export const DEMO_TABLES: readonly Partial<Options>[] = [
  { seatCount: 8, rounds: 2, passing: 'LEFT' },
  { seatCount: 3, rounds: 3, passing: 'ROTATING' },
  { seatCount: 6, rounds: 3, passing: 'LEFT' },
  { seatCount: 4, rounds: 4, passing: 'LEFT' },
];
