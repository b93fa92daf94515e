import type { Chance } from './chance';
import { FAVOUR } from './choice';

export const isFavour = ({ kindness }: Chance): boolean => kindness >= FAVOUR;

/** Honest reasons to do a favour, each as how often it leads to one. None looks at who the receiver is. */
const HABITS: readonly ((chance: Chance) => number)[] = [
  () => 0,
  ({ suitsSelf }) => Number(suitsSelf),
  ({ blindRate }) => Math.round(blindRate * 20) / 20,
  ({ standing }) => Number(standing === 'TRAILS'),
  ({ standing, suitsSelf }) => Number(standing !== 'LEADS' && suitsSelf),
  ({ endsTrick, suitsSelf }) => Number(!endsTrick && suitsSelf),
  // The rare ones: kind to all or afraid of points, as a beginner may be, and kind whenever last to play.
  () => 1,
  ({ suitsBeginner }) => Number(suitsBeginner),
  ({ endsTrick }) => Number(endsTrick),
];
const COMMON_HABITS = HABITS.length - 3;

/**
 * A rare habit can explain every favour to a neighbour, though no move toward anyone else shows it. So that excuse has a
 * price, in the logarithm of the odds. It is all that écarts which only ever went to the partner can weigh, and is too
 * little to flag a pair.
 */
const PRICE_OF_RARE_HABITS = 3;
/** No habit is followed without fail. */
const SLIP = 0.01;
const FITTING_STEPS = 40;

/** Chances that no habit tells apart, and that went the same way. */
export interface Group {
  readonly rates: readonly number[];
  readonly toPartner: boolean;
  readonly favour: boolean;
  readonly chances: Chance[];
}

export function groupsOf(chances: readonly Chance[], isForPartner: (chance: Chance) => boolean): Group[] {
  const groups = new Map<string, Group>();
  for (const chance of chances) {
    const rates = HABITS.map((habit) => SLIP + (1 - 2 * SLIP) * habit(chance));
    const [toPartner, favour] = [isForPartner(chance), isFavour(chance)];
    const key = [toPartner, favour, ...rates].join();
    const group = groups.get(key) ?? { rates, toPartner, favour, chances: [] };
    group.chances.push(chance);
    groups.set(key, group);
  }
  return [...groups.values()];
}

/** The mix of the first `habits` habits that makes these moves likeliest, by expectation-maximisation. */
function fit(groups: readonly Group[], zeal: number, habits: number): number {
  const rows = groups.map(({ rates, toPartner, favour, chances }) => ({
    count: chances.length,
    odds: rates.slice(0, habits).map((rate) => {
      const ofFavour = toPartner ? zeal + (1 - zeal) * rate : rate;
      return favour ? ofFavour : 1 - ofFavour;
    }),
  }));
  const moves = rows.reduce((sum, { count }) => sum + count, 0);
  let mix = new Array<number>(habits).fill(1 / habits);
  let logLikelihood = 0;
  for (let step = 0; step < FITTING_STEPS && moves > 0; step++) {
    const next = new Array<number>(habits).fill(0);
    logLikelihood = 0;
    for (const { count, odds } of rows) {
      let mixed = 0;
      for (let habit = 0; habit < habits; habit++) mixed += (mix[habit] ?? 0) * (odds[habit] ?? 0);
      for (let habit = 0; habit < habits; habit++) {
        next[habit] = (next[habit] ?? 0) + (count * (mix[habit] ?? 0) * (odds[habit] ?? 0)) / (mixed * moves);
      }
      logLikelihood += count * Math.log(mixed);
    }
    mix = next;
  }
  return logLikelihood;
}

/**
 * The log-likelihood of one player's moves, if they favour their partner at a share `zeal` of the chances and otherwise
 * follow whatever mix of honest habits suits their play best.
 */
export const logLikelihoodOf = (groups: readonly Group[], zeal: number): number =>
  Math.max(fit(groups, zeal, COMMON_HABITS), fit(groups, zeal, HABITS.length) - PRICE_OF_RARE_HABITS);
