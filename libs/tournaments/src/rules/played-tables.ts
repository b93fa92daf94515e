import { winnersAt } from './standings';
import { roundsAt, showsResults, type Tournament } from './tournament';

/** A table whose play is over. A place is a seat of a game, a column of a sheet, or an entrant of a tournament. */
export interface PlayedTable {
  /** Of its game or its sheet. */
  readonly id: string;
  /** A round is not someone's `own` if a bot or the clock mostly played it. */
  readonly rounds: readonly (readonly { readonly place: number; readonly points: number; readonly own: boolean }[])[];
  readonly adjustments: ReadonlyMap<number, number>;
  readonly winners: readonly number[];
}

/** Those that count and may be shown. A table that was cut short by the end of its sitting has no winner. */
export const playedTablesOf = (state: Tournament): PlayedTable[] =>
  state.sittings
    .filter((sitting) => showsResults(state, sitting))
    .flatMap(({ tables, ended }) => tables.filter(({ result }) => ended || result.over))
    .filter(({ result }) => !result.voided && !result.deserted)
    .map((table) => {
      const { absent, adjustments } = table.result;
      return {
        id: table.id,
        rounds: roundsAt(table).map((round, at) =>
          round.map(({ entrant: place, points }, index) => ({
            place,
            points,
            own: !absent?.[at]?.includes(index + 1),
          })),
        ),
        adjustments: new Map(table.columns.map((entrant, index) => [entrant, adjustments?.[index] ?? 0])),
        winners: winnersAt(table),
      };
    });
