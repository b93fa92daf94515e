import { PLAYERS } from '@papayoo/bots';
import {
  type BotLevel,
  type Command,
  create,
  decide,
  type Edition,
  type GameEvent,
  type GameState,
  hasEnded,
  type Mover,
  seatAt,
  seatOf,
  seatView,
  STAND_IN_LEVEL,
  waitingFor,
} from '@papayoo/engine';
import { accepted, luckOf, luckyChance, setupOf } from '@papayoo/engine/testing';
import { type GameResult, moveCommand, resultOf } from '@papayoo/games';
import { NEWCOMER } from '@papayoo/rating-model';
import { entriesAfter } from '../entries';
import type { Entry } from '../history';
import { ratedGameOf, seatsOf } from '../rated-game';

const ME = 'me';
const TURN_SECONDS = 30;
const POLICIES = { RANDOM: PLAYERS.random, EASY: PLAYERS.easy, NORMAL: PLAYERS.normal, EXPERT: PLAYERS.expert };

/** What the player does at a turn of theirs. A pause that the rules grant is never lifted. */
export type Choice = 'PLAY' | 'CLOCK' | 'LEAVE' | 'PAUSE' | 'END_AFTER_ROUND';

/** One person's rated games against bots. They play their own moves as `skill` does, whatever else they get up to. */
export interface Career {
  readonly skill: keyof typeof POLICIES;
  readonly rules: Edition;
  readonly games: number;
  readonly rounds: number;
  /** In the order in which they are added. */
  readonly bots: (game: number) => readonly BotLevel[];
  readonly choose: (state: GameState, seat: number) => Choice;
  /** How many games they get a seat in at once, and then finish from the worst to the best. */
  readonly atOnce: number;
  /** Whether they hold up a game that will cost them, and show the rating that they had before it. */
  readonly stalls: boolean;
}

/** Through the engine, which refuses what the rules forbid. Null for a game that is left paused. */
function play(career: Career, seed: number, startsAt: number): GameResult | null {
  const { rounds, rules } = career;
  const bots = career.bots(seed);
  const setup = setupOf({
    rated: true,
    turnSeconds: TURN_SECONDS,
    seatCount: bots.length + 1,
    creator: ME,
    rounds,
    rules,
  });
  const chance = luckyChance(luckOf(seed));
  const created = accepted(create(setup, startsAt));
  const events: GameEvent[] = [...created.events];
  let { state } = created;

  function attempt(command: Command): void {
    const decision = decide(state, command, chance, state.at + TURN_SECONDS * 1000);
    if (!decision.ok) return;
    events.push(...decision.events);
    state = decision.state;
  }

  function move(seat: number, level: Career['skill'], by: Mover): void {
    const made = POLICIES[level](seatView(state, seat), seat, seed * 10_000 + state.seq);
    const { seq } = state;
    attempt(moveCommand(made, seat, by));
    if (state.seq === seq) throw new RangeError(`Seat ${seat} could not move at seq ${seq} of game ${seed}`);
  }

  function takeTurn(seat: number): void {
    const choice = career.choose(state, seat);
    if (choice === 'LEAVE') attempt({ type: 'Leave', seat });
    else attempt({ type: 'ReclaimSeat', seat });
    if (choice === 'PAUSE' || choice === 'END_AFTER_ROUND')
      attempt({ type: 'Vote', seat, proposal: choice, agree: true });
    if (state.paused) return;
    if (choice === 'LEAVE' || choice === 'CLOCK') move(seat, STAND_IN_LEVEL, choice === 'LEAVE' ? 'STAND_IN' : 'CLOCK');
    else move(seat, career.skill, 'PLAYER');
    // Coming back before the game's last card is played, they are not gone at its end.
    if (!hasEnded(state)) attempt({ type: 'ReclaimSeat', seat });
  }

  attempt({ type: 'Join', playerId: ME, bot: null, entropy: null });
  for (const [index, bot] of bots.entries()) attempt({ type: 'Join', playerId: `bot${index}`, bot, entropy: null });
  for (let [seat] = waitingFor(state); seat !== undefined; [seat] = waitingFor(state)) {
    if (seat === seatOf(state, ME)) takeTurn(seat);
    else move(seat, seatAt(state, seat).bot ?? STAND_IN_LEVEL, 'PLAYER');
  }
  return resultOf({ id: String(seed), state, events }, []);
}

const ownTotal = ({ seats }: GameResult) => seats.find(({ playerId }) => playerId === ME)?.total ?? 0;

/** The rating that others see, averaged over all but the first fifth of the career. */
export function shownRating(career: Career, seed: number): number {
  let last: Entry | null = null;
  const shown: number[] = [];
  for (let first = 0, now = 0; first < career.games; first += career.atOnce) {
    const results = Array.from({ length: career.atOnce }, (_, index) =>
      play(career, seed * 100_000 + first + index, now),
    );
    const ended = results.filter((result) => result !== null).sort((a, b) => ownTotal(b) - ownTotal(a));
    const before = (last ?? NEWCOMER).value;
    for (const result of ended) {
      const seats = seatsOf(ratedGameOf(result));
      now = Math.max(now + 1, result.endedAt);
      const own = seats.findIndex(({ id }) => id === ME);
      const lasts: (Entry | null)[] = seats.map((_, index) => (index === own ? last : null));
      last = entriesAfter({ id: result.gameId, at: now, seats }, lasts)[own] ?? null;
    }
    const { value } = last ?? NEWCOMER;
    if (first >= career.games / 5) shown.push(career.stalls ? Math.max(before, value) : value);
  }
  return shown.reduce((sum, value) => sum + value, 0) / shown.length;
}
