import { addEntrants, createTournament, DATABASE_KINDS, readTournament, startTestServer, tell } from '@papayoo/testing';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';

const NAMES = ['Ada', 'Béa', 'Cy', 'Dan', 'Eve', 'Flo', 'Gus'];
const [FOUR, THREE] = [
  [0, 50, 100, 100],
  [50, 100, 100],
];
const refusal = (reason) => ({ extensions: { reason } });

describe.each(DATABASE_KINDS)('a tournament in person, on the %s database', (database) => {
  let server, olga;
  beforeAll(async () => {
    server = await startTestServer({ database });
    olga = await server.guest('Olga');
  });
  afterAll(() => server.close());

  async function evening(input = {}, names = NAMES, organiser = olga) {
    const id = await createTournament(organiser, { inPerson: true, ...input });
    await addEntrants(organiser, id, names);
    return { id, tables: (await tell(organiser, id, 'startSitting')).sittings[0].tables };
  }
  const record = (client, { sheetId }, points, more = '') =>
    client.query(`mutation { recordRound(sheetId: "${sheetId}", round: 1, points: [${points}] ${more}) { totals } }`);
  const parOf = async (id, { number }) =>
    (await readTournament(olga, id)).standings.find(({ entrant }) => entrant.number === number).againstPar;

  it('ranks against par across table sizes, and follows corrections and penalties', async () => {
    const { id, tables } = await evening({ sittings: 1 });
    await record(olga, tables[0], FOUR);
    await record(olga, tables[1], THREE);
    const { status, standings } = await readTournament(server.anonymous, id);
    expect([status, standings.map(({ rank }) => rank)]).toEqual(['FINISHED', [1, 2, 3, 4, 4, 6, 6]]);
    expect(standings.map(({ againstPar }) => againstPar.toFixed(1)).join(' ')).toBe(
      '-62.5 -33.3 -12.5 16.7 16.7 37.5 37.5',
    );

    const [first] = tables[0].entrants;
    await record(olga, tables[0], FOUR.toReversed());
    await tell(olga, id, 'givePenalty', `entrant: ${first.number}, points: 10, reason: "Revoked"`);
    expect(await parOf(id, first)).toBe(47.5);
    await tell(olga, id, 'liftPenalty', 'penalty: 1');
    expect(await parOf(id, first)).toBe(37.5);
  });

  it("lets a table's players and its key write on its sheet, and nobody else", async () => {
    const { id, tables } = await evening();
    const [own, other] = tables;
    const player = await server.guest('Phone');
    await expect(record(player, own, FOUR)).rejects.toMatchObject(refusal('NOT_AT_TABLE'));
    const seen = await tell(player, id, 'joinTournament', `entrant: ${own.entrants[0].number}`);
    expect(seen.sittings[0].tables.map(({ sheetKey }) => sheetKey)).toEqual([own.sheetKey, null]);
    await record(player, own, FOUR);
    await expect(record(player, other, THREE, `key: "${own.sheetKey}"`)).rejects.toMatchObject(refusal('NOT_AT_TABLE'));
    await record(server.anonymous, other, THREE, `key: "${other.sheetKey}"`);
    await expect(tell(player, id, 'startSitting')).rejects.toMatchObject(refusal('NOT_ORGANISER'));
  });

  it("counts a round that arrives after its sitting, and holds a player's late correction for the organiser", async () => {
    const {
      id,
      tables: [table],
    } = await evening();
    await tell(olga, id, 'endSitting', 'number: 1');
    await tell(olga, id, 'startSitting');
    await record(server.anonymous, table, FOUR, `key: "${table.sheetKey}"`);
    await record(server.anonymous, table, FOUR.toReversed(), `key: "${table.sheetKey}"`);
    expect((await readTournament(olga, id)).sittings[0].tables[0]).toMatchObject({ totals: FOUR, contested: true });
  });

  it('seats a latecomer, and counts a missed sitting', async () => {
    const { id, tables } = await evening();
    await addEntrants(olga, id, ['Late', 'Later']);
    await tell(olga, id, 'moveEntrant', 'entrant: 8, table: 2');
    const pair = `entrant: 8, other: ${tables[0].entrants[0].number}`;
    await tell(olga, id, 'swapEntrants', pair);
    for (const table of tables) await record(olga, table, FOUR);
    expect(await parOf(id, { number: 8 })).toBe(-62.5);
    const [table] = (await tell(olga, id, 'startSitting')).sittings[1].tables.filter(({ entrants }) =>
      entrants.some(({ number }) => number === 9),
    );
    await record(
      olga,
      table,
      table.entrants.map((_, at, all) => (all[(at + 1) % all.length].number === 9 ? 250 : 0)),
    );
    expect(await parOf(id, { number: 9 })).toBe((20 - 250 / table.entrants.length) / 2);
    await expect(tell(olga, id, 'reseatSitting')).rejects.toMatchObject(refusal('TABLE_BEGUN'));
  });

  it('does once what is sent twice', async () => {
    const [id, again] = await Promise.all(
      [1, 2].map(() => createTournament(olga, { inPerson: true, commandId: 'new' })),
    );
    const add = (name) =>
      olga.query(`mutation { addEntrant(tournamentId: "${id}", name: "${name}", commandId: "${name}") { id name } }`);
    const first = await add('Zoé');
    await addEntrants(olga, id, NAMES);
    expect([again, await add('Zoé')]).toEqual([id, first]);
    const taps = await Promise.allSettled(
      ['a', 'a', 'b'].map((commandId) => tell(olga, id, 'startSitting', `commandId: "${commandId}"`)),
    );
    expect(taps.filter(({ status }) => status === 'rejected').length).toBeGreaterThan(0);
    expect((await tell(olga, id, 'startSitting', 'number: 1')).sittings).toHaveLength(1);
  });

  it('exports names as text, and scores as numbers', async () => {
    const { id, tables } = await evening({ tableSize: 6 }, ['=1+1', '@Jo', '007', 'a;=b', 'Zoé "Z"', '-Max']);
    await record(
      olga,
      tables[0],
      tables[0].entrants.map(({ number }) => [0, 10, 20, 30, 40, 150][number - 1]),
    );
    const { csv } = await readTournament(olga, id, '{ csv: standingsCsv(style: SEMICOLON) }');
    expect(
      csv
        .split('\r\n')
        .slice(1, 7)
        .map((line) => line.replace(/(;[^;]*){6}$/, '')),
    ).toEqual([
      "1;'=1+1;-41,67",
      "2;'@Jo;-31,67",
      "3;'007;-21,67",
      `4;"a;'=b";-11,67`,
      '5;"Zoé ""Z""";-1,67',
      "6;'-Max;108,33",
    ]);
  });

  it('erases what was written about someone with their account, and what an organiser wrote with theirs', async () => {
    const [host, ada] = [await server.guest('Host'), await server.guest('Phone')];
    const { id } = await evening({}, NAMES, host);
    await tell(ada, id, 'joinTournament', 'entrant: 1');
    await tell(host, id, 'givePenalty', 'entrant: 1, points: 5, reason: "Ada was late"');
    await ada.query('mutation { eraseAccount }');
    const after = await readTournament(olga, id);
    expect(after.entrants.slice(0, 2)).toMatchObject([{ name: '', attendance: 'WITHDRAWN' }, { name: 'Béa' }]);
    expect(after.penalties).toEqual([{ reason: null }]);
    await host.query('mutation { eraseAccount }');
    expect(await server.services.database.prisma.tournamentText.count({ where: { tournamentId: id } })).toBe(0);
  });

  it('adds evenings up in a season, which a co-organiser runs until they are removed', async () => {
    const { season } = await olga.query('mutation { season: createSeason(name: "Winter") { id inviteCode } }');
    const [co, stranger] = [await server.guest('Co'), await server.guest('Stranger')];
    const accept = `mutation { becomeOrganiser(seasonId: "${season.id}", inviteCode: "${season.inviteCode}") { id } }`;
    expect([await co.codeOf(accept), await stranger.codeOf(accept)]).toEqual(['OK', 'FORBIDDEN']);
    let last;
    for (const names of [NAMES.slice(0, 6), ['ADA', ...NAMES.slice(2)]]) {
      last = await evening({ seasonId: season.id, sittings: 1, tableSize: 6 }, names);
      await record(
        co,
        last.tables[0],
        last.tables[0].entrants.map(({ number }) => (number === 1 ? 0 : 50)),
      );
    }
    await server.services.database.prisma.groupMember.deleteMany();
    await server.services.database.prisma.tournament.deleteMany();
    await server.services.rebuild();
    const { standings } = (
      await server.anonymous.query(`{ season(id: "${season.id}") { standings { name evenings points } } }`)
    ).season;
    expect([standings.length, standings[0]]).toEqual([7, { name: 'Ada', evenings: 2, points: 0 }]);
    await tell(co, last.id, 'changeTournament', 'sittings: 2');
    await olga.query(`mutation { removeOrganiser(seasonId: "${season.id}", playerId: "${co.id}") { id } }`);
    await expect(tell(co, last.id, 'startSitting')).rejects.toMatchObject(refusal('NOT_ORGANISER'));
  });

  it('keeps nothing of an organiser who has gone, and passes to the admins when none is left', async () => {
    const [host, co] = [await server.guest('Host'), await server.guest('Zéphyrine')];
    const { season } = await host.query('mutation { season: createSeason(name: "Spring") { id inviteCode } }');
    await co.query(`mutation { becomeOrganiser(seasonId: "${season.id}", inviteCode: "${season.inviteCode}") { id } }`);
    const id = await createTournament(co, { inPerson: true, seasonId: season.id });
    await tell(co, id, 'joinTournament');
    await tell(co, id, 'releaseEntrant', 'entrant: 1');
    await host.query(`mutation { removeOrganiser(seasonId: "${season.id}", playerId: "${co.id}") { id } }`);
    const organises = async (client) => (await readTournament(client, id, '{ canOrganise }')).canOrganise;
    expect(await Promise.all([host, co, server.admin].map(organises))).toEqual([true, false, false]);

    await co.query('mutation { eraseAccount }');
    expect((await readTournament(host, id)).entrants).toMatchObject([{ name: '' }]);
    await host.query('mutation { eraseAccount }');
    expect(await Promise.all([olga, server.admin].map(organises))).toEqual([false, true]);
  });
});
