import { csvFile, type CsvStyle } from '@papayoo/guard/csv';
import type { Ranked } from './rules/standings';

/** Programs look columns up by the first of these, so it never changes. */
const HEADINGS = {
  PROGRAM: {
    fixed: ['rank', 'name', 'against_par', 'points', 'rounds_played', 'rounds_missed', 'tables_won', 'penalty_points'],
    sitting: 'sitting_',
    evening: 'evening_',
    note: 'note',
    REMOVED: 'removed',
    UNQUALIFIED: 'unqualified',
  },
  ENGLISH: {
    fixed: ['Rank', 'Name', 'Against par', 'Points', 'Rounds played', 'Rounds missed', 'Tables won', 'Penalty points'],
    sitting: 'Sitting ',
    evening: 'Evening ',
    note: 'Note',
    REMOVED: 'Removed',
    UNQUALIFIED: 'Under half of the evenings',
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
    note: 'Remarque',
    REMOVED: 'Exclusion',
    UNQUALIFIED: 'Moins de la moitié des soirées',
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
  /** Why they rank below people with worse figures. The file has this last column only if some line needs it. */
  readonly note?: 'REMOVED' | 'UNQUALIFIED' | undefined;
}

export function standingsCsv(lines: readonly Line[], part: 'sitting' | 'evening', form: CsvForm): string {
  const words = HEADINGS[form.headings];
  const parts = lines[0]?.byPart.map((_, index) => `${words[part]}${index + 1}`) ?? [];
  const noted = lines.some(({ note }) => note);
  const rows = lines.map((line) => [
    ...[line.rank, line.name, line.againstPar, line.points, line.roundsPlayed, line.roundsMissed],
    ...[line.tablesWon, line.penaltyPoints, ...line.byPart],
    ...(noted ? [line.note && words[line.note]] : []),
  ]);
  return csvFile([[...words.fixed, ...parts, ...(noted ? [words.note] : [])], ...rows], form.style);
}
