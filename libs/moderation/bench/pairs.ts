import { playGame } from '@papayoo/bots';
import { type Chance, chancesIn } from '../src/league/chance';
import { weigh } from '../src/league/signals';
import { colluder, type Favour, fractionOf, type Player, SKILLS, tactician } from './players';

export const GAMES = 20;

export interface Population {
  readonly name: string;
  /** The same people in the same seats at every game. Otherwise the pair meet new strangers in new seats. */
  readonly fixedSeats?: boolean;
  readonly tacticians?: boolean;
  readonly cheat?: { readonly zeal: number; readonly favours: readonly Favour[]; readonly oneWay?: boolean };
}

const ALL: readonly Favour[] = ['discards', 'tricks', 'écarts'];

export const POPULATIONS: readonly Population[] = [
  { name: 'honest, new seats and strangers' },
  { name: 'honest friends, always side by side', fixedSeats: true },
  { name: 'honest friends who spare the loser', fixedSeats: true, tacticians: true },
  { name: 'every favour, always', cheat: { zeal: 1, favours: ALL } },
  { name: 'every favour, half the time', cheat: { zeal: 0.5, favours: ALL } },
  { name: 'every favour, half the time, side by side', fixedSeats: true, cheat: { zeal: 0.5, favours: ALL } },
  { name: 'every favour, half the time, one way', cheat: { zeal: 0.5, favours: ALL, oneWay: true } },
  { name: 'discards only, half the time', cheat: { zeal: 0.5, favours: ['discards'] } },
  { name: 'every favour, one time in five', cheat: { zeal: 0.2, favours: ALL } },
];

/** The pair's score after each of their games of four rounds, as the audit would have given it. */
export function followPair(population: Population, seed: number, games = GAMES): number[] {
  let draws = 0;
  const draw = (bound: number) => Math.floor(fractionOf(Math.imul(seed, 0x9e3779b1) + draws++) * bound);
  const pick = <T>(list: readonly T[]): T => list[draw(list.length)] as T;
  const newcomer = (): Player => (population.tacticians ? tactician(pick(SKILLS)) : pick(SKILLS));

  const seatCount = pick([3, 4, 4, 4, 5, 5, 6, 7, 8]);
  const passing = pick(['LEFT', 'LEFT', 'ROTATING'] as const);
  const [one, other] = [newcomer(), newcomer()];
  const regulars = Array.from({ length: seatCount }, newcomer);
  const { cheat, fixedSeats } = population;
  const chances: Chance[] = [];

  return Array.from({ length: games }, () => {
    const otherSeat = fixedSeats ? 2 : 2 + draw(seatCount - 1);
    const players = fixedSeats ? [...regulars] : regulars.map(newcomer);
    players[0] = cheat ? colluder(one, otherSeat, cheat.zeal, cheat.favours) : one;
    players[otherSeat - 1] = cheat && !cheat.oneWay ? colluder(other, 1, cheat.zeal, cheat.favours) : other;
    const { events } = playGame(players, draw(2 ** 31), { rounds: 4, passing });

    // The simulated table names its players by seat.
    const names = new Map([
      ['p1', 'one'],
      [`p${otherSeat}`, 'other'],
    ]);
    for (const chance of chancesIn('', events, [...names.keys()])) {
      const [giverId = '', receiverId = ''] = [names.get(chance.giverId), names.get(chance.receiverId)];
      chances.push({ ...chance, giverId, receiverId });
    }
    return weigh(chances, ['one', 'other']).score ?? -Infinity;
  });
}
