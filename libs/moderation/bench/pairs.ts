import { playGame } from '@papayoo/bots';
import { type Chance, chancesIn } from '../src/collusion/chance';
import { BEGINNERS, colluder, discreet, type Favour, fractionOf, inLastRound, opportunist } from './players';
import { OTHER_BEGINNERS, type Player, SKILLS, tactician, whenMuchIsAtStake } from './players';

export const PAIR = ['one', 'other'];
/** A pair's games are named by their number. */
export const DISPUTED = '0';

export interface Population {
  readonly name: string;
  /** The same people in the same seats at every game. Otherwise the pair meet new strangers in new seats. */
  readonly fixedSeats?: boolean;
  readonly skills?: readonly Player[];
  readonly cheat?: (habit: Player, friend: number) => Player;
  readonly oneWay?: boolean;
  /** They play every game honestly but the disputed one. */
  readonly once?: boolean;
}

const favouring =
  (zeal: number, favours: readonly Favour[] = ['discards', 'tricks', 'écarts']) =>
  (habit: Player, friend: number) =>
    colluder(habit, friend, zeal, favours);

export const POPULATIONS: readonly Population[] = [
  { name: 'Honest, new seats and strangers' },
  { name: 'Honest friends, side by side', fixedSeats: true },
  { name: 'Honest friends who spare whoever is last', fixedSeats: true, skills: SKILLS.map(tactician) },
  { name: 'Honest beginners, side by side', fixedSeats: true, skills: BEGINNERS },
  { name: 'Every favour, always, side by side', fixedSeats: true, cheat: favouring(1) },
  { name: 'Every favour, always', cheat: favouring(1) },
  { name: 'Half the time, side by side', fixedSeats: true, cheat: favouring(0.5) },
  { name: 'Half the time', cheat: favouring(0.5) },
  { name: 'Half the time, by one of the two', cheat: favouring(0.5), oneWay: true },
  { name: 'Half the time, sparing points only', cheat: favouring(0.5, ['discards']) },
  { name: 'One time in five', cheat: favouring(0.2) },
  // Nothing was tuned on these.
  { name: 'Middling discards only, side by side', fixedSeats: true, cheat: discreet },
  { name: 'Only in the last round, side by side', fixedSeats: true, cheat: opportunist(inLastRound) },
  { name: 'Only for 18 points or more, side by side', fixedSeats: true, cheat: opportunist(whenMuchIsAtStake) },
  { name: 'Every favour, in the disputed game only', fixedSeats: true, cheat: favouring(1), once: true },
  { name: 'Half the time, in the disputed game only', fixedSeats: true, cheat: favouring(0.5), once: true },
  { name: 'Other honest beginners, side by side', fixedSeats: true, skills: OTHER_BEGINNERS },
];

/** The size of a pair's table, and their chances in each of their games of four rounds. */
export function followPair(population: Population, seed: number, games: number) {
  let draws = 0;
  const draw = (bound: number) => Math.floor(fractionOf(Math.imul(seed, 0x9e3779b1) + draws++) * bound);
  const pick = <T>(list: readonly T[]): T => list[draw(list.length)] as T;
  const { fixedSeats, oneWay, once, skills = SKILLS } = population;
  const newcomer = (): Player => pick(skills);

  const seatCount = pick([3, 4, 4, 4, 5, 5, 6, 7, 8]);
  const passing = pick(['LEFT', 'LEFT', 'ROTATING'] as const);
  const [one, other] = [newcomer(), newcomer()];
  const regulars = Array.from({ length: seatCount }, newcomer);

  const chances = Array.from({ length: games }, (_, game): Chance[] => {
    const cheat = once && String(game) !== DISPUTED ? undefined : population.cheat;
    const otherSeat = fixedSeats ? 2 : 2 + draw(seatCount - 1);
    const players = fixedSeats ? [...regulars] : regulars.map(newcomer);
    players[0] = cheat ? cheat(one, otherSeat) : one;
    players[otherSeat - 1] = cheat && !oneWay ? cheat(other, 1) : other;
    const { events } = playGame(players, draw(2 ** 31), { rounds: 4, passing });

    // The simulated table names its players by seat.
    const ids = ['p1', `p${otherSeat}`];
    const nameOf = (id: string) => PAIR[ids.indexOf(id)] ?? '';
    return chancesIn(String(game), events, ids).map((chance) => ({
      ...chance,
      giverId: nameOf(chance.giverId),
      receiverId: nameOf(chance.receiverId),
    }));
  });
  return { seatCount, chances };
}
