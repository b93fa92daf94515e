import { csvFile, type CsvStyle } from '@papayoo/guard/csv';
import type { Ranked } from './rules/standings';

/** Programs look columns up by the first of these, so it never changes. */
const HEADINGS = {
  PROGRAM: {
    fixed: ['rank', 'name', 'against_par', 'points', 'rounds_played', 'rounds_missed', 'tables_won', 'penalty_points'],
    sitting: 'sitting_',
    evening: 'evening_',
  },
  ENGLISH: {
    fixed: ['Rank', 'Name', 'Against par', 'Points', 'Rounds played', 'Rounds missed', 'Tables won', 'Penalty points'],
    sitting: 'Sitting ',
    evening: 'Evening ',
  },
  FRENCH: {
    fixed: [
      'Rang',
      'Nom',
      'Écart au par',
      'Points',
      'Manches jouées',
      'Manches manquées',
      'Tables gagnées',
      'Pénalités',
    ],
    sitting: 'Séance ',
    evening: 'Soirée ',
  },
};

export type CsvHeadings = keyof typeof HEADINGS;

export interface CsvForm {
  readonly style: CsvStyle;
  readonly headings: CsvHeadings;
}

interface Line extends Ranked {
  readonly name: string;
  /** Against par in each sitting or evening. */
  readonly byPart: readonly (number | null)[];
}

export function standingsCsv(lines: readonly Line[], part: 'sitting' | 'evening', form: CsvForm): string {
  const words = HEADINGS[form.headings];
  const parts = lines[0]?.byPart.map((_, index) => `${words[part]}${index + 1}`) ?? [];
  const rows = lines.map((line) => [
    ...[line.rank, line.name, line.againstPar, line.points, line.roundsPlayed, line.roundsMissed],
    ...[line.tablesWon, line.penaltyPoints, ...line.byPart],
  ]);
  return csvFile([[...words.fixed, ...parts], ...rows], form.style);
}
