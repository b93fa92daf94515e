import { type Chance, SIGNAL_CODES, type SignalCode } from './chance';

/** The score from which a pair is flagged. */
export const THRESHOLD = 3.5;
/** With fewer comparable chances on either side, a signal has no score. */
const FEWEST_CHANCES = 5;
const PLAYS_LINKED = 20;

export interface Sample {
  readonly chances: number;
  /** The mean kindness. Null with no chance. */
  readonly kindness: number | null;
}

export interface Signal {
  readonly code: SignalCode;
  readonly toPartner: Sample;
  readonly toOthers: Sample;
  readonly score: number | null;
  readonly raised: boolean;
  readonly plays: readonly Chance[];
}

export interface Suspicion {
  readonly signals: readonly Signal[];
  readonly score: number | null;
  readonly flagged: boolean;
}

const total = (chances: readonly Chance[], value: (chance: Chance) => number): number =>
  chances.reduce((sum, chance) => sum + value(chance), 0);

const meanKindness = (chances: readonly Chance[]): number => total(chances, (each) => each.kindness) / chances.length;

const sampleOf = (chances: readonly Chance[]): Sample => ({
  chances: chances.length,
  kindness: chances.length === 0 ? null : meanKindness(chances),
});

/**
 * By how many standard deviations the partner got more kindness than if each giver had handed out the same moves, in
 * the same situations, without looking at who would get them. Each player is their own yardstick, so weak play and
 * sitting together raise nothing.
 */
function scoreOf(chances: readonly Chance[], isForPartner: (chance: Chance) => boolean): number | null {
  const groups = new Map<string, Chance[]>();
  for (const chance of chances) {
    const key = `${chance.giverId} ${chance.situation}`;
    const group = groups.get(key) ?? [];
    group.push(chance);
    groups.set(key, group);
  }
  let [excess, variance, partnered, others] = [0, 0, 0, 0];
  for (const group of groups.values()) {
    const forPartner = group.filter(isForPartner);
    const [size, share] = [group.length, forPartner.length];
    if (share === 0 || share === size) continue;
    const mean = meanKindness(group);
    excess += total(forPartner, ({ kindness }) => kindness - mean);
    variance += (total(group, ({ kindness }) => (kindness - mean) ** 2) * share * (size - share)) / (size * (size - 1));
    partnered += share;
    others += size - share;
  }
  if (Math.min(partnered, others) < FEWEST_CHANCES) return null;
  return variance < 1e-9 ? 0 : excess / Math.sqrt(variance);
}

/** `chances` are those of the two players, to each other and to everyone else, latest game first. */
export function weigh(chances: readonly Chance[], pair: readonly string[], threshold = THRESHOLD): Suspicion {
  const isForPartner = ({ receiverId }: Chance) => pair.includes(receiverId);
  const signals = SIGNAL_CODES.map((code): Signal => {
    const own = chances.filter((chance) => chance.code === code);
    const forPartner = own.filter(isForPartner);
    const score = scoreOf(own, isForPartner);
    return {
      code,
      toPartner: sampleOf(forPartner),
      toOthers: sampleOf(own.filter((chance) => !isForPartner(chance))),
      score,
      raised: score !== null && score >= threshold,
      plays: forPartner
        .filter(({ kindness }) => kindness >= 0.5)
        .sort((a, b) => b.kindness - a.kindness)
        .slice(0, PLAYS_LINKED),
    };
  });
  const scores = signals.flatMap(({ score }) => score ?? []);
  const together = scores.reduce((sum, score) => sum + score, 0) / Math.sqrt(scores.length);
  const score = scores.length === 0 ? null : Math.max(together, ...scores);
  return { signals, score, flagged: score !== null && score >= threshold };
}
