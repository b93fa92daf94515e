import { addUp, type Evening, perRound, ranked, type Ranked, type Tally } from '@papayoo/tournaments';
import type { Lines } from './roster/places';
import type { RosterView } from './roster/view';

/** One entrant's evening. It is stored as a list, since a season holds up to 12,000 of them. */
export type Appearance = [
  line: number,
  playerId: string | null,
  parts: number,
  points: number,
  roundsPlayed: number,
  roundsMissed: number,
  tablesWon: number,
  penaltyPoints: number,
];

/** An evening counts for those who played in it, unless an organiser put them out of it. */
export const appearancesIn = ({ standings, entrants }: Evening, lines: Lines): Appearance[] =>
  standings.flatMap(
    ({ entrant, removed, parts, points, roundsPlayed, roundsMissed, tablesWon, penaltyPoints }): Appearance[] => {
      const line = lines.get(entrant) ?? null;
      if (line === null || removed || roundsPlayed === 0) return [];
      const playerId = entrants.find(({ number }) => number === entrant)?.playerId ?? null;
      return [[line, playerId, parts, points, roundsPlayed, roundsMissed, tablesWon, penaltyPoints]];
    },
  );

export interface SeasonStanding extends Ranked {
  readonly name: string;
  /** The account from which they last played an evening. */
  readonly playerId: string | null;
  readonly evenings: number;
  /** Has played in at least half of the evenings. */
  readonly qualified: boolean;
  readonly byEvening: readonly (number | null)[];
}

/** Adds evenings up one at a time, so that whoever reads a long season can give way between them. */
export function startStandings(roster: Pick<RosterView, 'lineAt'>, eveningCount: number) {
  const people = new Map<
    number,
    { name: string; playerId: string | null; total: Tally; last: Tally; byEvening: (number | null)[] }
  >();
  let played = 0;

  return {
    add(index: number, appearances: readonly Appearance[]): void {
      if (appearances.length > 0) played++;
      for (const [
        number,
        playerId,
        parts,
        points,
        roundsPlayed,
        roundsMissed,
        tablesWon,
        penaltyPoints,
      ] of appearances) {
        const line = roster.lineAt(number) ?? { number, name: '' };
        const tally = { parts, points, roundsPlayed, roundsMissed, tablesWon, penaltyPoints };
        const known = people.get(line.number);
        const byEvening = known?.byEvening ?? Array<number | null>(eveningCount).fill(null);
        // Someone who was entered twice in one evening has both entries, once their lines are merged.
        const last = known && byEvening[index] !== null ? addUp([known.last, tally]) : tally;
        byEvening[index] = perRound(last);
        const total = known ? addUp([known.total, tally]) : tally;
        people.set(line.number, {
          name: line.name,
          playerId: playerId ?? known?.playerId ?? null,
          total,
          last,
          byEvening,
        });
      }
    },

    ranked(): SeasonStanding[] {
      const rows = [...people.values()].map(({ name, playerId, total, byEvening }) => {
        const evenings = byEvening.filter((each) => each !== null).length;
        return { ...total, name, playerId, byEvening, evenings, qualified: evenings * 2 >= played };
      });
      return ranked(rows, ({ qualified }) => Number(!qualified));
    },
  };
}
