import type { Verdict } from '../verdict';
import type { Chance } from './chance';
import { SIGNAL_CODES, type SignalCode } from './choice';
import { groupsOf, isFavour, logLikelihoodOf } from './habits';

/** The score from which a pair is flagged. */
export const THRESHOLD = 3.1;
/** The shares of their chances at which partners might do each other a favour. */
const ZEALS = [0.2, 0.5, 0.75, 0.97];
/** A pair is cleared of favours at this share or more, once honest play explains their moves 20 times better. */
const CLEARED = { zeal: ZEALS.indexOf(0.5), logOdds: -Math.log(20) };
/** Partners need not both cheat, nor in every way. This is how likely each is to, in each way. */
const TAKES_PART = 0.7;
const PLAYS_LINKED = 20;
const WEIGHTIEST = 5;

export interface Sample {
  readonly chances: number;
  readonly favours: number;
  /** The mean kindness. Null with no chance. */
  readonly kindness: number | null;
}

export interface Signal {
  readonly code: SignalCode;
  readonly toPartner: Sample;
  readonly toOthers: Sample;
  /** The favours to the partner that a bot playing only for itself would have done with the same hands. */
  readonly selfishFavours: number;
  readonly score: number | null;
  readonly raised: boolean;
  readonly plays: readonly Chance[];
}

/** The disputed game by itself. */
export interface GameSuspicion {
  readonly verdict: Verdict;
  readonly score: number | null;
  readonly toPartner: Sample;
  readonly selfishFavours: number;
  /** Every favour to the partner, whatever the verdict. */
  readonly plays: readonly Chance[];
}

export interface Suspicion {
  readonly verdict: Verdict;
  readonly disputedGame: GameSuspicion;
  readonly historyVerdict: Verdict;
  readonly signals: readonly Signal[];
  readonly score: number | null;
  readonly flagged: boolean;
  readonly weightiest: readonly Chance[];
}

const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);

/** The logarithm of a weighted sum, from the logarithms of its terms. */
function logSum(logs: readonly number[], weights: readonly number[]): number {
  const top = Math.max(...logs);
  return top + Math.log(sum(logs.map((log, index) => (weights[index] ?? 0) * Math.exp(log - top))));
}

const sampleOf = (chances: readonly Chance[]): Sample => ({
  chances: chances.length,
  favours: chances.filter(isFavour).length,
  kindness: chances.length === 0 ? null : sum(chances.map(({ kindness }) => kindness)) / chances.length,
});

/** For one player and one kind of favour: at each zeal, the log of the odds that their moves give it over honesty. */
type Evidence = readonly number[];

/** Odds of e^(s²/2) to one are what s standard deviations give, so that is the scale. Below 0, honesty is likelier. */
function scoreOf(evidence: readonly Evidence[]): number {
  const atZeals = ZEALS.map((_, zeal) =>
    sum(evidence.map((each) => logSum([each[zeal] ?? 0, 0], [TAKES_PART, 1 - TAKES_PART]))),
  );
  const logOdds = logSum(
    atZeals,
    ZEALS.map(() => 1 / ZEALS.length),
  );
  return Math.sign(logOdds) * Math.sqrt(2 * Math.abs(logOdds));
}

/** What self-interest does not explain comes first, and then what was worth most. An écart counts as a middling card. */
const weightOf = ({ suitsSelf, pointsSpared, kindness }: Chance): number =>
  (suitsSelf ? 0 : 1000) + (pointsSpared ?? 15 * kindness);

const weightiestOf = (chances: readonly Chance[], most = Infinity): Chance[] =>
  chances
    .filter(isFavour)
    .sort((a, b) => weightOf(b) - weightOf(a))
    .slice(0, most);

const selfishIn = (chances: readonly Chance[]): number => chances.filter(({ suitsSelf }) => suitsSelf).length;

const ofKind = (chances: readonly Chance[], code: SignalCode) => chances.filter((chance) => chance.code === code);

/** For each kind of favour and each of the two: whether they did more favours at the suspect chances than by habit. */
function evidenceOf(chances: readonly Chance[], pair: readonly string[], isSuspect: (chance: Chance) => boolean) {
  const ofPlayer = (code: SignalCode, id: string): Evidence => {
    const own = ofKind(chances, code).filter(({ giverId }) => giverId === id);
    if (!own.some(isSuspect)) return ZEALS.map(() => 0);
    const groups = groupsOf(own, isSuspect);
    const honest = logLikelihoodOf(groups, 0);
    return ZEALS.map((zeal) => logLikelihoodOf(groups, zeal) - honest);
  };
  const ofBoth = (code: SignalCode) => pair.map((id) => ofPlayer(code, id));
  const byKind = new Map(SIGNAL_CODES.map((code) => [code, ofBoth(code)]));
  const of = (code: SignalCode) => byKind.get(code) ?? [];
  return { of, score: chances.some(isSuspect) ? scoreOf(SIGNAL_CODES.flatMap(of)) : null };
}

function verdictOf(score: number | null, favoursAreRuledOut: boolean): Verdict {
  if (score === null) return 'CANNOT_TELL';
  if (score >= THRESHOLD) return 'FOUND';
  return score < 0 && favoursAreRuledOut ? 'NOT_FOUND' : 'CANNOT_TELL';
}

const atHalf = (evidence: Evidence): number => evidence[CLEARED.zeal] ?? 0;

/** Only this game's moves are suspect. The others show the players' habits, so an honest past cannot dilute it. */
function weighGame(chances: readonly Chance[], pair: readonly string[], gameId: string): GameSuspicion {
  const isSuspect = (chance: Chance) => chance.gameId === gameId && pair.includes(chance.receiverId);
  const { of, score } = evidenceOf(chances, pair, isSuspect);
  const suspect = chances.filter(isSuspect);
  // One game holds too few chances to clear each of the two, so their plays are taken together.
  const together = sum([...of('POINTS_SPARED'), ...of('TRICKS_TAKEN_OVER')].map(atHalf));
  return {
    verdict: verdictOf(score, together <= CLEARED.logOdds),
    score,
    toPartner: sampleOf(suspect),
    selfishFavours: selfishIn(suspect),
    plays: weightiestOf(suspect),
  };
}

/** `chances` are those of the two players, to each other and to everyone else, in the disputed game and in others. */
export function weigh(chances: readonly Chance[], pair: readonly string[], disputedId: string): Suspicion {
  const isForPartner = ({ receiverId }: Chance) => pair.includes(receiverId);
  const { of, score } = evidenceOf(chances, pair, isForPartner);
  // Harsh écarts clear nobody: each of the two must also have passed up chances to spare the other points.
  const historyVerdict = verdictOf(score, Math.max(...of('POINTS_SPARED').map(atHalf)) <= CLEARED.logOdds);
  const disputedGame = weighGame(chances, pair, disputedId);
  const verdicts = [historyVerdict, disputedGame.verdict];
  const flagged = verdicts.includes('FOUND');

  const signals = SIGNAL_CODES.map((code): Signal => {
    const own = ofKind(chances, code);
    const forPartner = own.filter(isForPartner);
    const alone = forPartner.length === 0 ? null : scoreOf(of(code));
    return {
      code,
      toPartner: sampleOf(forPartner),
      toOthers: sampleOf(own.filter((chance) => !isForPartner(chance))),
      selfishFavours: selfishIn(forPartner),
      score: alone,
      raised: flagged && alone !== null && alone >= THRESHOLD,
      plays: weightiestOf(forPartner, PLAYS_LINKED),
    };
  });

  return {
    verdict: flagged ? 'FOUND' : verdicts.includes('CANNOT_TELL') ? 'CANNOT_TELL' : 'NOT_FOUND',
    disputedGame,
    historyVerdict,
    signals,
    score: score === null ? null : Math.max(score, disputedGame.score ?? score),
    flagged,
    weightiest: weightiestOf(chances.filter(isForPartner), WEIGHTIEST).filter(({ suitsSelf }) => !suitsSelf),
  };
}
