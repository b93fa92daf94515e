import { arrangementOf, type Options, rulesOf, type Setup } from './setup';
import { hasPapayoo, isSlow } from './table';

/** An option that a rated table cannot have, and the reason that it is refused with. */
export interface RatedFault {
  readonly option: keyof Options;
  readonly reason: 'RATED_NEEDS_CLOCK' | 'RATED_NOT_PRIVATE' | 'RATED_NEEDS_STANDARD_RULES';
}

const BARRED: readonly (RatedFault & { readonly when: (options: Options) => boolean })[] = [
  { option: 'turnSeconds', reason: 'RATED_NEEDS_CLOCK', when: (it) => it.turnSeconds === null || isSlow(it) },
  { option: 'visibility', reason: 'RATED_NOT_PRIVATE', when: ({ visibility }) => visibility === 'PRIVATE' },
  { option: 'passing', reason: 'RATED_NEEDS_STANDARD_RULES', when: ({ passing }) => passing !== 'LEFT' },
  { option: 'endAtPoints', reason: 'RATED_NEEDS_STANDARD_RULES', when: ({ endAtPoints }) => endAtPoints !== null },
  { option: 'eightSeatDeck', reason: 'RATED_NEEDS_STANDARD_RULES', when: (options) => !hasPapayoo(options) },
];

/** Empty for a casual table. It decides which tables may be opened, and has no part in checking a log. */
export const ratedFaultsOf = (options: Options): RatedFault[] =>
  options.rated ? BARRED.filter(({ when }) => when(options)) : [];

/** Nobody at this table can choose who passes to them, nor stop the game when it suits them. */
export const isStrictlyRated = (setup: Setup): boolean => setup.rated && rulesOf(setup).strictWhenRated;

/** Whether its players may agree to pause it or end it early. */
export const takesVotes = (setup: Setup): boolean => !arrangementOf(setup) && !isStrictlyRated(setup);

/** Whoever arranges a table seats it. */
export const drawsSeats = (setup: Setup): boolean =>
  isStrictlyRated(setup) && !arrangementOf(setup) && setup.deals.from === 'SECRET';
