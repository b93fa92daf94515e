import { roundsAt, scorerAt, showsResults, type Sitting, type Table, type Tournament } from './tournament';

/** How far over par a missed round counts. */
export const MISSED_ROUND = 20;

const ROUND_POINTS = 250;
/** Every table size divides it, so sums in these parts of a point are exact and ties are real. */
export const PARTS = 840;

/** What someone has done, over one sitting or many. */
export interface Tally {
  /** Points over par, in parts of a point. */
  readonly parts: number;
  readonly points: number;
  readonly roundsPlayed: number;
  readonly roundsMissed: number;
  readonly tablesWon: number;
  readonly penaltyPoints: number;
}

const NOTHING: Tally = { parts: 0, points: 0, roundsPlayed: 0, roundsMissed: 0, tablesWon: 0, penaltyPoints: 0 };

export function addUp(tallies: readonly Partial<Tally>[]): Tally {
  const total = { ...NOTHING };
  // By name, since a loop over the fields takes several times as long, and a season adds up many thousands.
  for (const tally of tallies) {
    total.parts += tally.parts ?? 0;
    total.points += tally.points ?? 0;
    total.roundsPlayed += tally.roundsPlayed ?? 0;
    total.roundsMissed += tally.roundsMissed ?? 0;
    total.tablesWon += tally.tablesWon ?? 0;
    total.penaltyPoints += tally.penaltyPoints ?? 0;
  }
  return total;
}

const missed = (rounds: number) => ({ parts: rounds * MISSED_ROUND * PARTS, roundsMissed: rounds });

export function perRound({ parts, roundsPlayed, roundsMissed }: Tally): number | null {
  const rounds = roundsPlayed + roundsMissed;
  return rounds === 0 ? null : parts / (PARTS * rounds);
}

/** An entrant's points at one table, with a ruling's adjustment. */
export function totalAt(table: Table, entrant: number): number {
  let total = table.result.adjustments?.[table.columns.indexOf(entrant)] ?? 0;
  table.result.scores.forEach((round, at) => {
    total += round.reduce((sum, points, place) => sum + (scorerAt(table, at, place) === entrant ? points : 0), 0);
  });
  return total;
}

/** The lowest total among those who were in every round. */
export function winnersAt(table: Table): number[] {
  const rounds = roundsAt(table);
  const stayed = table.columns.filter((entrant) =>
    rounds.every((round) => round.some((each) => each.entrant === entrant)),
  );
  const totals = stayed.map((entrant) => totalAt(table, entrant));
  return table.result.over ? stayed.filter((_, index) => totals[index] === Math.min(...totals)) : [];
}

/** What the rounds of one table give to each person who has a column there. */
function talliesAt(table: Table, plannedRounds: number): [entrant: number, Tally][] {
  const { absent, deserted, voided, adjustments } = table.result;
  if (voided) return [];
  const [rounds, winners] = [roundsAt(table), winnersAt(table)];
  return table.columns.map((entrant, index) => {
    const adjustment = adjustments?.[index] ?? 0;
    const tally = addUp([
      ...rounds.map((round, at) => {
        const points = round.find((each) => each.entrant === entrant)?.points;
        if (points === undefined) return {};
        const parts = points * PARTS - (ROUND_POINTS * PARTS) / round.length;
        if (!absent?.[at]?.includes(index + 1)) return { parts, points, roundsPlayed: 1 };
        return { parts: Math.max(parts, missed(1).parts), roundsMissed: 1 };
      }),
      { parts: adjustment * PARTS, points: adjustment },
      missed(deserted ? plannedRounds - rounds.length : 0),
    ]);
    const won = tally.roundsPlayed > 0 && tally.roundsMissed === 0 && winners.includes(entrant);
    return [entrant, { ...tally, tablesWon: Number(won) }];
  });
}

/**
 * For everyone who has a seat or has played. Each owes as many rounds as their last table played, and misses those that
 * they played nowhere. Someone who left a table that never finished owes the whole sitting, once it has ended.
 */
function talliesOf({ tables, departures, ended }: Sitting, plannedRounds: number): Map<number, Tally> {
  const tallies = new Map<number, Tally>();
  for (const [entrant, tally] of tables.flatMap((table) => talliesAt(table, plannedRounds))) {
    if (tally.roundsPlayed + tally.roundsMissed > 0) tallies.set(entrant, addUp([tallies.get(entrant) ?? {}, tally]));
  }
  function owe(entrant: number, rounds: number): void {
    const tally = tallies.get(entrant) ?? NOTHING;
    tallies.set(entrant, addUp([tally, missed(Math.max(0, rounds - tally.roundsPlayed - tally.roundsMissed))]));
  }
  for (const { number, entrants, result } of tables) {
    const played = result.voided ? 0 : result.scores.length;
    for (const entrant of entrants) owe(entrant, played);
    for (const { entrant } of departures.filter((each) => each.table === number && tallies.has(each.entrant))) {
      owe(entrant, ended && !result.over ? Math.max(played, plannedRounds) : played);
    }
  }
  return tallies;
}

export interface Ranked extends Tally {
  readonly rank: number;
  /** Null for someone who has played no round, and they come last. */
  readonly againstPar: number | null;
}

/** Best first, by `group` if there is one, then by points against par, fewer rounds missed, and more tables won. */
export function ranked<T extends Tally>(rows: readonly T[], group: (row: T) => number = () => 0): (T & Ranked)[] {
  const figures = rows.map((row) => ({ ...row, againstPar: row.roundsPlayed > 0 ? perRound(row) : null }));
  const compare = (a: (typeof figures)[number], b: (typeof figures)[number]): number => {
    if (a.againstPar === null || b.againstPar === null)
      return Number(a.againstPar === null) - Number(b.againstPar === null);
    return (
      group(a) - group(b) || a.againstPar - b.againstPar || a.roundsMissed - b.roundsMissed || b.tablesWon - a.tablesWon
    );
  };
  let rank = 1;
  return figures.sort(compare).map((row, index) => {
    if (compare(figures[index - 1] ?? row, row) !== 0) rank = index + 1;
    return { ...row, rank };
  });
}

export interface Standing extends Ranked {
  readonly entrant: number;
  /** Put out by an organiser. They keep their figures, and come after everyone else. */
  readonly removed: boolean;
  /** Against par a round in each sitting, or null where nothing counts yet. */
  readonly bySitting: readonly (number | null)[];
}

export function standingsOf(tournament: Tournament): Standing[] {
  const { rounds } = tournament.settings;
  const sittings = tournament.sittings.map((sitting) => {
    const hidden = sitting.tables.flatMap(({ entrants }) => entrants.map((entrant) => [entrant, NOTHING] as const));
    const seats = showsResults(tournament, sitting) ? talliesOf(sitting, rounds) : new Map(hidden);
    return { seats, otherwise: addUp([missed(sitting.ended ? rounds : 0)]) };
  });
  const rows = tournament.entrants
    .filter(({ deleted }) => !deleted)
    .filter(({ number, attendance }) => attendance === 'PRESENT' || sittings.some(({ seats }) => seats.has(number)))
    .map(({ number: entrant, attendance }) => {
      const tallies = sittings.map(({ seats, otherwise }) => seats.get(entrant) ?? otherwise);
      const penalties = tournament.penalties
        .filter((penalty) => penalty.entrant === entrant && !penalty.lifted)
        .map(({ points }) => ({ parts: points * PARTS, penaltyPoints: points }));
      const removed = attendance === 'REMOVED';
      return { ...addUp([...tallies, ...penalties]), entrant, removed, bySitting: tallies.map(perRound) };
    });
  const kept = ranked(rows.filter(({ removed }) => !removed));
  const out = ranked(rows.filter(({ removed }) => removed));
  return [...kept, ...out.map((row) => ({ ...row, rank: row.rank + kept.length }))];
}
