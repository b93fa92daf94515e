import { afterAbsence, anchorOf, NEWCOMER, ownRounds, rate } from '@papayoo/rating-model';
import { type Entry, gameKeyOf, withPeopleAfter } from './history';
import type { RatedSeat } from './rated-game';

export interface EndedGame {
  readonly id: string;
  readonly at: number;
  readonly seats: readonly RatedSeat[];
}

/** A person who made at least half of their own moves. */
const tookPart = ({ bot, byBot = [] }: RatedSeat): boolean =>
  !bot && byBot.reduce((lead, part) => lead + 0.5 - part, 0) >= 0;

/** Each person's entry after a game, from their entry before it. Both lists are in seat order, with null for a bot. */
export function entriesAfter({ id, at, seats }: EndedGame, lasts: readonly (Entry | null)[]): (Entry | null)[] {
  const skills = seats.map(({ bot }, index) => {
    const last = lasts[index];
    if (bot) return anchorOf(bot, seats.length);
    return last ? afterAbsence(last, at - last.at) : NEWCOMER;
  });
  // Two requests at once can get round the rule of one game at a time, and then the best game could be ended last.
  const performances = seats.map((seat, index) =>
    (lasts[index]?.at ?? 0) > (seat.dealtAt ?? Infinity) ? { ...seat, noGain: true } : seat,
  );
  const others = seats.filter(tookPart).length - 1;
  return rate(skills, performances).map(({ value, variance }, index) => {
    const [seat, last] = [seats[index], lasts[index]];
    if (!seat || seat.bot) return null;
    return {
      at,
      value,
      variance,
      change: value - (last ?? NEWCOMER).value,
      rounds: (last?.rounds ?? 0) + ownRounds(seat),
      withPeople: withPeopleAfter(last?.withPeople ?? 0, tookPart(seat) ? others : 0),
      gameKey: gameKeyOf(id),
    };
  });
}
