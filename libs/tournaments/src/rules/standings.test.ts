import { describe, expect, it } from 'vitest';
import { addUp, ranked, standingsOf } from './standings';

/** One ended sitting of two rounds, at which entrants 1 to 4 had this result. Entrant 5 had no seat. */
const evening = (result) => ({
  settings: { rounds: 2, sameDeals: false },
  entrants: [1, 2, 3, 4, 5].map((number) => ({ number, attendance: 'PRESENT' })),
  sittings: [
    {
      ended: true,
      departures: [],
      tables: [{ entrants: [1, 2, 3, 4], columns: [1, 2, 3, 4], result: { over: true, ...result } }],
    },
  ],
  penalties: [],
});
const ranking = (result) =>
  standingsOf(evening(result)).map(({ rank, entrant, againstPar }) => `${rank}. ${entrant} ${againstPar}`);
const ROUND = [0, 40, 60, 150];

describe('standings', () => {
  it.each([
    ['average over the rounds played', { scores: [ROUND] }, ['1. 1 -62.5', '2. 2 -22.5', '3. 3 -2.5', '4. 4 87.5']],
    [
      "give an absent player none of a bot's gain, and all of its loss",
      { scores: [ROUND, ROUND], absent: [[], [1, 4]] },
      ['1. 2 -22.5', '2. 1 -21.25', '3. 3 -2.5', '4. 4 87.5'],
    ],
    [
      'count the rounds that a deserted table did not play as missed',
      { scores: [ROUND], deserted: true },
      ['1. 1 -21.25', '2. 2 -1.25', '3. 3 8.75', '4. 4 53.75'],
    ],
    [
      'add an adjustment',
      { scores: [ROUND], adjustments: [50, 0, 0, 0] },
      ['1. 2 -22.5', '2. 1 -12.5', '3. 3 -2.5', '4. 4 87.5'],
    ],
  ])('%s', (_, result, lines) => expect(ranking(result)).toEqual([...lines, '5. 5 null']));

  it('count a voided game for nobody', () => {
    expect(standingsOf(evening({ scores: [ROUND], voided: true })).map(({ againstPar }) => againstPar)).toEqual(
      Array(5).fill(null),
    );
  });

  it('break a tie by fewer rounds missed, then by more tables won', () => {
    const tallies = [{ roundsMissed: 1, tablesWon: 2 }, {}, { tablesWon: 1 }, {}].map((tally, id) => ({
      id,
      ...addUp([{ roundsPlayed: 2 }, tally]),
    }));
    expect(ranked(tallies).map(({ rank, id }) => `${rank}. ${id}`)).toEqual(['1. 2', '2. 1', '2. 3', '4. 0']);
  });
});
