import { PARTS, type PlayedTable } from '@papayoo/tournaments';

/** Online games are proved and sheets are not, so their figures are never added together. */
export type Source = 'ONLINE' | 'SHEETS';

/** What one person did at one table. It is stored as JSON, for which Prisma takes no interface. */
export type Seat = {
  readonly place: number;
  readonly line: number | null;
  readonly rounds: number;
  /** Points over par, in parts of a point. */
  readonly parts: number;
  readonly won: boolean;
  readonly worstRound: number;
};

export const againstPar = ({ parts, rounds }: Pick<Seat, 'parts' | 'rounds'>): number => parts / (PARTS * rounds);

/** A person is counted for the rounds that they played themselves, and wins only if no round was played for them. */
export function seatsAt(
  { rounds, adjustments, winners }: PlayedTable,
  lines: ReadonlyMap<number, number | null>,
): Seat[] {
  const taken = rounds.flatMap((round) => {
    const par = (round.reduce((total, { points }) => total + points, 0) * PARTS) / round.length;
    return round.flatMap(({ place, points, own }) => (own ? { place, points, parts: points * PARTS - par } : []));
  });
  const places = [...new Set(taken.map(({ place }) => place))]
    .filter((place) => lines.has(place))
    .sort((a, b) => a - b);
  return places.map((place) => {
    const own = taken.filter((each) => each.place === place);
    return {
      place,
      line: lines.get(place) ?? null,
      rounds: own.length,
      parts: own.reduce((total, { parts }) => total + parts, (adjustments.get(place) ?? 0) * PARTS),
      won: winners.includes(place) && !rounds.flat().some((each) => each.place === place && !each.own),
      worstRound: Math.max(...own.map(({ points }) => points)),
    };
  });
}

export const isLined = (seat: Seat): seat is Seat & { readonly line: number } => seat.line !== null;

/** Each record's column, and its figure for a seat. The lowest figure holds the record, and the earliest of equals. */
export const RECORDS = {
  WORST_ROUND: { column: 'worstRound', sign: -1, of: ({ worstRound }: Seat) => worstRound },
  BEST_GAME: { column: 'bestGame', sign: 1, of: againstPar },
  WORST_GAME: { column: 'worstGame', sign: -1, of: againstPar },
} as const;

export type RecordKind = keyof typeof RECORDS;

/** A game's records go to those who played the most of it, or leaving after one good round would make the best game. */
export function holderOf(kind: RecordKind, seats: readonly Seat[]) {
  const { sign, of } = RECORDS[kind];
  const most = Math.max(...seats.map(({ rounds }) => rounds));
  const rivals = seats.filter(({ rounds }) => kind === 'WORST_ROUND' || rounds === most);
  const [seat] = rivals.filter(isLined).sort((a, b) => sign * (of(a) - of(b)));
  return seat ? { line: seat.line, value: of(seat), rank: sign * of(seat) } : null;
}
