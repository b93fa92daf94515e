import { STAND_IN_LEVEL } from '@papayoo/engine';
import { LEAST_AFTER_HELP, MOST_LEAD, VARIANCE_A_ROUND } from './scale';
import { expectedShares, observeShares, sum } from './shares';
import { anchorOf, type Skill } from './skill';

/** What a seat did in a game. */
export interface Performance {
  /** In each round. */
  readonly points: readonly number[];
  /** Points that a ruling adds or takes off. */
  readonly adjustment?: number;
  /** In each round, the part of its moves that a stand-in or the clock made, from 0 to 1. Absent if they made none. */
  readonly byBot?: readonly number[];
  /** The game may lower its rating, and may not raise it. */
  readonly noGain?: boolean;
}

/** How many rounds the player played with no help. Only these say how good they are. */
export const ownRounds = ({ points, byBot }: Performance): number =>
  points.filter((_, round) => !byBot?.[round]).length;

function sharesOf(totals: readonly number[]): number[] {
  const all = sum(totals);
  return totals.map((total) => (all > 0 ? total / all : 1 / totals.length));
}

/**
 * Whom the other seats really played against. A round that was shared with a bot counts as no stronger than its player,
 * or an accomplice could throw it and leave the harmless moves to the bot.
 */
function asOpponent(own: Skill, { byBot }: Performance, standIn: Skill): Skill {
  if (!byBot) return own;
  const inRound = (part: number) =>
    part === 1 ? standIn.value : own.value + part * Math.min(0, standIn.value - own.value);
  const present = 1 - sum(byBot) / byBot.length;
  return { value: sum(byBot.map(inRound)) / byBot.length, variance: own.variance * present ** 2 };
}

/** Each seat's skill after a game, from its skill before. Both lists are in seat order. */
export function rate(skills: readonly Skill[], seats: readonly Performance[]): Skill[] {
  const rounds = seats[0]?.points.length ?? 0;
  if (rounds === 0) return [...skills];
  const standIn = anchorOf(STAND_IN_LEVEL, seats.length);
  const table = skills.map((before, index) => {
    const seat = seats[index] ?? { points: [] };
    const prior = { ...before, variance: before.variance && before.variance + rounds * VARIANCE_A_ROUND };
    return { before, seat, prior, met: asOpponent(prior, seat, standIn) };
  });
  const met = table.map((each) => each.met);
  const shares = sharesOf(seats.map(({ points, adjustment = 0 }) => Math.max(0, sum(points) + adjustment)));
  const played = observeShares(met, shares, rounds);

  /** The points to add to a seat's total, so that help is never worth having. */
  function pointsSpared({ points, byBot = [] }: Performance, index: number, prior: Skill): number {
    const expectedAs = ({ value }: Skill) =>
      expectedShares(met.map((each) => each.value).with(index, value))[index] ?? 0;
    // Someone weaker than the bot would give it their worst hands, so its points count as what theirs would have been.
    const handicap = Math.max(1, expectedAs(prior) / expectedAs(standIn));
    const spared = points.map((taken, round) => {
      const total = sum(seats.map((seat) => seat.points[round] ?? 0));
      const part = byBot[round] ?? 0;
      // By the root, since the few moves that would be left to the clock are those that matter most.
      return part && Math.max(expectedAs(prior) * total, Math.min(total, taken * handicap ** Math.sqrt(part))) - taken;
    });
    return sum(spared);
  }

  /** As if the seat had taken the points that it was spared, from the others in proportion. */
  function afterHelp(seat: Performance, index: number, prior: Skill, before: Skill): Skill {
    const believed = met.with(index, prior);
    const taken = shares[index] ?? 0;
    const own = Math.min(1, taken + pointsSpared(seat, index, prior) / sum(seats.flatMap(({ points }) => points)));
    const charged = shares.map((share, other) => (other === index ? own : share && (share * (1 - own)) / (1 - taken)));
    const { value } = observeShares(believed, charged, rounds)[index] ?? prior;
    const unhelped = ownRounds(seat);
    const { variance } = (unhelped > 0 ? observeShares(believed, shares, unhelped)[index] : null) ?? before;
    return { value: Math.max(value, Math.min(before.value, LEAST_AFTER_HELP)), variance };
  }

  return table.map(({ before, seat, prior }, index) => {
    const { value, variance } = seat.byBot ? afterHelp(seat, index, prior, before) : (played[index] ?? before);
    const opponents = (sum(met.map((each) => each.value)) - (met[index]?.value ?? 0)) / (met.length - 1);
    const noGain = seat.noGain === true || ownRounds(seat) === 0;
    return { value: Math.min(value, noGain ? before.value : Math.max(before.value, opponents + MOST_LEAD)), variance };
  });
}
