import { isDeepStrictEqual } from 'node:util';
import { draw, luckFrom } from '@papayoo/bots';
import { giveWay } from '@papayoo/store';
import pLimit from 'p-limit';
import { notNow } from '../rules/refusals';
import type { Steps } from './search';
import { type Below, type Evening, mixedSeatings, type Seating } from './seating';

/** How many meetings are looked at before the event loop gets a turn: a fraction of a millisecond's worth. */
const SLICE = 10_000;
/** How often the search is run again for one command, when people come and go while it runs. */
const SEARCHES = 3;

type Mix = (evening: Evening) => readonly Seating[];

export async function inSlices<Result>(steps: Steps<Result>): Promise<Result> {
  for (let effort = 0; ;) {
    const step = steps.next();
    if (step.done) return step.value;
    effort += step.value;
    if (effort < SLICE) continue;
    effort = 0;
    await giveWay();
  }
}

class SearchNeeded extends Error {
  constructor(readonly evening: Evening) {
    super('The seating has not been searched for yet');
  }
}

/** The plan only says where a search starts, so a seating is as good whatever has been planned since. */
const isSameEvening = (a: Evening, b: Evening) => isDeepStrictEqual({ ...a, planned: [] }, { ...b, planned: [] });

/**
 * A search is too long to run in a command's transaction, which on the embedded database holds the only connection. So
 * the command is stopped where it asks for one, and is run again with the answer. A server runs one search at a time.
 */
export function createMixer(seeding: Below) {
  const inTurn = pLimit(1);
  return async function withMix<Result>(command: (mix: Mix) => Promise<Result>): Promise<Result> {
    let found: { evening: Evening; seatings: Seating[] } | null = null;
    const mix: Mix = (evening) => {
      if (found && isSameEvening(found.evening, evening)) return found.seatings;
      throw new SearchNeeded(evening);
    };
    for (let searches = 0; ; searches++) {
      try {
        return await command(mix);
      } catch (error) {
        if (!(error instanceof SearchNeeded)) throw error;
        if (searches === SEARCHES) throw notNow('NO_SEATING', 'People keep coming and going. Draw the seating again.');
        const { evening } = error;
        const luck = luckFrom(seeding(2 ** 31));
        const seatings = await inTurn(() => inSlices(mixedSeatings(evening, (bound) => draw(luck, bound))));
        found = { evening, seatings };
      }
    }
  };
}
