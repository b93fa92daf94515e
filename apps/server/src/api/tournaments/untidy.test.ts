import { addEntrants, createTournament, DATABASE_KINDS, readTournament, startTestServer, tell } from '@papayoo/testing';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';

const NAMES = ['Ada', 'Béa', 'Cy', 'Dan', 'Eve', 'Flo', 'Gus', 'Hal'];
const [FOUR, THREE] = [
  [0, 50, 90, 110],
  [50, 90, 110],
];
const SHEET = '{ names scores totals missedRounds contestedRounds over role entries { id } columns { number name } }';
const FIGURES = '{ status standings { rank againstPar points roundsMissed tablesWon bySitting entrant { number } } }';
const refusal = (reason) => ({ extensions: { reason } });
const namesAt = ({ entrants }) => entrants.map(({ name }) => name);

describe.each(DATABASE_KINDS)('an untidy room, on the %s database', (database) => {
  let server, olga;
  beforeAll(async () => {
    server = await startTestServer({ database });
    olga = await server.guest('Olga');
  });
  afterAll(() => server.close());

  async function evening(input = {}, names = NAMES) {
    const id = await createTournament(olga, { inPerson: true, rounds: 2, seating: 'BY_STANDINGS', ...input });
    await addEntrants(olga, id, names);
    const order = (mutation, args) => tell(olga, id, mutation, args);
    const figures = () => readTournament(olga, id, FIGURES);
    const lineOf = async ({ number }) => (await figures()).standings.find(({ entrant }) => entrant.number === number);
    return { id, order, figures, lineOf, tables: (await order('startSitting')).sittings[0].tables };
  }
  const onSheet = async (mutation, { sheetId, sheetKey }, args, by = server.anonymous) =>
    (await by.query(`mutation { sheet: ${mutation}(sheetId: "${sheetId}", key: "${sheetKey}", ${args}) ${SHEET} }`))
      .sheet;
  const record = (table, round, points, more = '', by = server.anonymous) =>
    onSheet('recordRound', table, `round: ${round}, points: [${points}] ${more}`, by);

  it('goes on without someone who leaves, and counts their rounds as missed', async () => {
    const {
      order,
      lineOf,
      tables: [table],
    } = await evening();
    const [leaver, second] = table.entrants;
    await record(table, 1, FOUR);
    await order('setAttendance', `entrant: ${leaver.number}, attendance: WITHDRAWN`);
    expect(await record(table, 2, THREE)).toMatchObject({
      names: namesAt(table),
      totals: [0, 100, 180, 220],
      missedRounds: [[2], [], [], []],
      contestedRounds: [],
    });
    expect(await lineOf(leaver)).toMatchObject({ againstPar: (-62.5 + 20) / 2, roundsMissed: 1, tablesWon: 0 });
    expect(await lineOf(second)).toMatchObject({
      againstPar: expect.closeTo((100 - 62.5 - 250 / 3) / 2),
      tablesWon: 1,
    });
  });

  it('gives rounds that were saved offline to the people whom they name, and asks about one who had been moved', async () => {
    const {
      id,
      order,
      lineOf,
      tables: [one, two],
    } = await evening();
    const [moved, other] = [one.entrants[3], two.entrants[0]];
    await order('swapEntrants', `entrant: ${moved.number}, other: ${other.number}`);
    await addEntrants(olga, id, ['Late']);
    await order('moveEntrant', 'entrant: 9, table: 1');
    const saved = await record(one, 1, FOUR, 'columns: [1, 2, 3, 4], replaces: []');
    expect([saved.contestedRounds, (await lineOf(moved)).points, (await lineOf(other)).points]).toEqual([[1], 110, 0]);
    expect((await readTournament(olga, id)).sittings[0].tables[0].contested).toBe(true);

    expect((await record(one, 1, FOUR, 'columns: [1, 2, 3, 5]')).contestedRounds).toEqual([]);
    await record(one, 2, [50, 50, 50, 50, 50]);
    expect([await lineOf(moved), await lineOf(other), await lineOf({ number: 9 })]).toMatchObject([
      { points: 0 },
      { points: 160, roundsMissed: 0 },
      { points: 50, roundsMissed: 1, againstPar: 10 },
    ]);
  });

  it("mends two people who sat at each other's tables, during the sitting or after it", async () => {
    const { order, lineOf, figures, tables } = await evening({ sittings: 1 });
    const [a, b] = [tables[0].entrants[0], tables[1].entrants[3]];
    const pair = `entrant: ${a.number}, other: ${b.number}`;
    for (const table of tables) await record(table, 1, FOUR);
    await order('swapEntrants', pair);
    expect((await record(tables[0], 2, FOUR)).names).toEqual([b.name, ...namesAt(tables[0]).slice(1)]);
    await record(tables[1], 2, FOUR);
    expect([await lineOf(a), await lineOf(b)]).toMatchObject([{ points: 220 }, { points: 0, rank: 1 }]);
    await order('swapEntrants', `${pair}, sitting: 1`);
    expect([(await figures()).status, (await lineOf(a)).points]).toEqual(['FINISHED', 0]);
  });

  it('seats five at one table when the sixth does not come, and opens another for those who do', async () => {
    const { id, order, tables } = await evening({}, NAMES.slice(0, 6));
    await order('moveEntrant', 'entrant: 6');
    const [five, ...none] = (await order('reseatSitting')).sittings[0].tables;
    expect([namesAt(five).sort(), five.sheetKey, none]).toEqual([NAMES.slice(0, 5), tables[0].sheetKey, []]);
    await addEntrants(olga, id, ['G', 'H', 'I', 'J', 'K', 'L', 'M']);
    for (const table of (await order('reseatSitting')).sittings[0].tables) {
      expect((await record(table, 1, FOUR)).names).toEqual(namesAt(table));
    }
    expect((await readTournament(olga, id)).standings.map(({ roundsPlayed }) => roundsPlayed)).toEqual(
      Array(12).fill(1),
    );
  });

  it('cancels a round that was entered twice, once, and goes on with the sitting that it had ended', async () => {
    const {
      figures,
      tables: [one, two],
    } = await evening();
    for (const round of [1, 2]) await record(two, round, FOUR);
    await record(one, 1, FOUR);
    const before = await figures();
    await record(one, 2, FOUR);
    await expect(onSheet('cancelRound', one, 'round: 1')).rejects.toMatchObject(refusal('ORGANISER_DECIDES'));
    for (const _ of [1, 2]) await onSheet('cancelRound', one, 'round: 1, commandId: "twice"', olga);
    expect(await figures()).toEqual(before);
    expect(await record(one, 2, FOUR.toReversed())).toMatchObject({
      totals: [110, 140, 140, 110],
      over: true,
      entries: { length: 4 },
    });
  });

  it('cancels a sitting that was never played, and can put a cancelled one back', async () => {
    const { id, order, figures, tables } = await evening({ rounds: 1 });
    for (const table of tables) await record(table, 1, FOUR);
    const before = await figures();
    await order('setAttendance', `entrant: ${tables[0].entrants[0].number}, attendance: WITHDRAWN`);
    const [unplayed] = (await order('startSitting')).sittings[1].tables;
    await order('endSitting', 'number: 2');
    expect((await figures()).standings).not.toEqual(before.standings);
    await order('cancelSitting', 'number: 2');
    expect(await figures()).toEqual(before);
    await expect(record(unplayed, 1, FOUR)).rejects.toMatchObject(refusal('SITTING_CANCELLED'));

    expect((await order('cancelSitting', 'number: 1')).status).toBe('OPEN');
    await order('restoreSitting', 'cancellation: 2');
    expect(await figures()).toEqual(before);
    expect(
      await readTournament(olga, id, '{ history(first: 3) { type sitting } cancelledSittings { number } }'),
    ).toEqual({
      history: [
        { type: 'SittingRestored', sitting: 1 },
        { type: 'SittingCancelled', sitting: 1 },
        { type: 'SittingCancelled', sitting: 2 },
      ],
      cancelledSittings: [{ number: 2 }],
    });
  });

  it('deletes an entrant who has not played, and ranks a removed one last, with a mark', async () => {
    const {
      id,
      order,
      tables: [one, two],
    } = await evening();
    const [[best], [mistake]] = [one.entrants, two.entrants];
    await record(one, 1, FOUR);
    await expect(order('deleteEntrant', `entrant: ${best.number}`)).rejects.toMatchObject(
      refusal('ENTRANT_HAS_PLAYED'),
    );
    const { entrants, sittings } = await order('deleteEntrant', `entrant: ${mistake.number}`);
    expect([entrants.length, namesAt(sittings[0].tables[1])]).toEqual([7, namesAt(two).slice(1)]);
    await order('setAttendance', `entrant: ${best.number}, attendance: REMOVED`);
    const { standings, standingsCsv } = await readTournament(
      olga,
      id,
      '{ standings { rank removed entrant { name } } standingsCsv }',
    );
    expect(standings.at(-1)).toEqual({ rank: 7, removed: true, entrant: { name: best.name } });
    expect(standingsCsv).toMatch(new RegExp(`,note\\r\\n[^]*\\n7,${best.name},.*,removed\\r\\n$`));
  });

  it.each([1, 2])(
    'takes no more from a slip once the standings are final, with %d sittings planned',
    async (sittings) => {
      const {
        order,
        tables: [table],
      } = await evening({ sittings });
      await order('endSitting', 'number: 1');
      await record(table, 1, FOUR, 'commandId: "first"');
      await order('changeTournament', 'sittings: 1');
      await expect(record(table, 2, FOUR)).rejects.toMatchObject(refusal('STANDINGS_FINAL'));
      expect(await record(table, 1, FOUR, 'commandId: "first"')).toMatchObject({ totals: FOUR, role: 'READER' });
      expect((await record(table, 2, FOUR, '', olga)).over).toBe(true);
    },
  );
});
