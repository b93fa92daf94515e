import type { View } from '@papayoo/engine';
import { seedFrom } from '../luck';
import type { Move } from '../policy';
import { type Arena, type Result, resultsOf } from './arena';
import { meansOf, rotated } from './deal';
import { BOT_NAMES, gameSteps, PLAYERS } from './game';

/** A player from outside this process. `game` tells one game from another. */
export type Guest = (game: string, view: View, seat: number) => Promise<Move>;

/** As `runArena`, with the same deals for a seed. It stays on this thread, where the guests are. A seat names one of them, or a bot. */
export async function runArenaWithGuests(
  { seats, deals, seed, passing }: Omit<Arena, 'seats' | 'threads'> & { seats: readonly string[] },
  guests: ReadonlyMap<string, Guest>,
  onDeal: (done: number) => void,
): Promise<Result[]> {
  async function play(deal: number, turned: number): Promise<readonly number[]> {
    const names = rotated(seats, turned);
    const steps = gameSteps(seats.length, seedFrom(seed, deal), { passing });
    for (let step = steps.next(); ;) {
      if (step.done) return step.value.state.scores[0] ?? [];
      const [view, seat] = step.value;
      const name = names[seat - 1] ?? '';
      const bot = BOT_NAMES.find((each) => each === name);
      const move = bot
        ? PLAYERS[bot](...step.value)
        : await guests.get(name)?.(`deal-${deal + 1}-${turned + 1}`, view, seat);
      if (!move) throw new RangeError(`Nobody is named ${name}`);
      step = steps.next(move);
    }
  }

  const points: number[][] = [];
  for (let deal = 0; deal < deals; deal++) {
    const rotations = [];
    for (const turned of seats.keys()) rotations.push(await play(deal, turned));
    points.push(meansOf(rotations));
    onDeal(deal + 1);
  }
  return resultsOf(seats, points);
}
