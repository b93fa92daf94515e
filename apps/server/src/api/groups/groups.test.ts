import { createTournament, DATABASE_KINDS, openTable, playSeat, startTestServer, tell } from '@papayoo/testing';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { decideAppeal, appeal, dispute, settle } from '../moderation/testing/scene';
import { ask, gameOf, groupOf, outcomeOf, person } from './testing/scene';

describe.each(DATABASE_KINDS)('a group, on the %s database', (database) => {
  let server, ana, bob, eve;
  beforeAll(async () => {
    server = await startTestServer({ database });
    [ana, bob, eve] = [await server.guest('Ana'), await server.guest('Bob'), await server.guest('Eve')];
  });
  afterAll(() => server.close());

  const listed = async (client, groupId) =>
    (await ask(client, `{ games(filter: { groupId: "${groupId}" }) { nodes { id } } }`)).nodes.map(({ id }) => id);
  const fed = async (client, groupId) =>
    (
      await ask(
        client,
        `{ allEvents(filter: { groupId: "${groupId}" }, first: 1000) { nodes { event { gameId seq } } } }`,
      )
    ).nodes;

  it('is private to its members, with its games and their feed, and shuts out whoever is removed', async () => {
    const group = await groupOf(ana, bob);
    const groupId = group.id;
    const gameId = await openTable(ana, { groupId, visibility: 'PRIVATE', bots: 0 });
    await openTable(ana, { visibility: 'PUBLIC', bots: 0 });
    expect([await listed(bob, groupId), await gameOf(bob, gameId, 'group { name }')]).toEqual([
      [gameId],
      { group: { name: 'Les Martin' } },
    ]);
    expect(await group.read('openTables { id }', bob)).toEqual({ openTables: [{ id: gameId }] });
    await expect
      .poll(async () => [...new Set((await fed(bob, groupId)).map(({ event }) => event.gameId))])
      .toEqual([gameId]);
    expect(await outcomeOf(group.tell('renewGroupLink', '', bob))).toBe('NOT_ORGANISER');

    await group.tell('removeGroupMember', `playerId: "${bob.id}"`);
    for (const outsider of [bob, eve]) {
      expect([await group.read('id', outsider), await gameOf(outsider, gameId, 'id')]).toEqual([null, null]);
      const tries = [
        listed(outsider, groupId),
        fed(outsider, groupId),
        openTable(outsider, { groupId }),
        group.join(outsider),
      ];
      expect(await Promise.all(tries.map(outcomeOf))).toEqual([
        'NOT_FOUND',
        'NOT_FOUND',
        'NOT_FOUND',
        'GROUP_LINK_ENDED',
      ]);
    }
  });

  it('tells of the evenings and sheets to which the roster gave a name, and takes it off them once erased', async () => {
    const zoe = await server.guest('Zoé');
    const group = await groupOf(ana, zoe);
    const sheetId = await group.keepSheet(['Ana', 'Zoé', 'Max'], [0, 100, 150]);
    const season = await ask(ana, `mutation { createSeason(name: "Hiver", groupId: "${group.id}") { id } }`);
    const id = await createTournament(ana, { inPerson: true, seasonId: season.id });
    const lines = await Promise.all(['Ana', 'Zoé', 'Max'].map(group.lineOf));
    await tell(ana, id, 'enterRosterLines', `lines: [${lines}]`);
    async function names() {
      const { scoreSheet, tournament } = await ana.query(
        `{ scoreSheet(id: "${sheetId}") { names } tournament(id: "${id}") { entrants { name } } }`,
      );
      return [scoreSheet.names, tournament.entrants.map(({ name }) => name)];
    }

    await group.tell('removeGroupMember', `playerId: "${zoe.id}"`);
    await group.tell('renameRosterLine', `line: ${lines[1]}, name: "Zoé Martin"`);
    const { data } = JSON.parse((await zoe.query('{ myData }')).myData);
    expect(data.copies_of_roster_names).toEqual(
      ['SHEET', 'EVENING'].map((kind) => ({ name: 'Zoé Martin', kind, at: expect.any(String) })),
    );
    await zoe.query('mutation { eraseAccount }');
    expect(await names()).toEqual(Array(2).fill(['Ana', '', 'Max']));
    await group.tell('renameRosterLine', `line: ${lines[2]}, name: null`);
    expect(await names()).toEqual(Array(2).fill(['Ana', '', '']));
  });

  it('takes an erased name off an evening that has since left the group, unless it was retyped', async () => {
    const [zoe, max] = [await server.guest('Zoé'), await server.guest('Max')];
    const group = await groupOf(ana, zoe, max);
    const season = await ask(ana, `mutation { createSeason(name: "Hiver", groupId: "${group.id}") { id } }`);
    const id = await createTournament(ana, { inPerson: true, seasonId: season.id });
    await tell(ana, id, 'enterRosterLines', `lines: [${await Promise.all(['Ana', 'Zoé', 'Max'].map(group.lineOf))}]`);
    await tell(ana, id, 'setTournamentSeason', 'seasonId: null');
    await tell(ana, id, 'renameEntrant', 'entrant: 3, name: "Paul"');
    await group.tally();
    const { data } = JSON.parse((await zoe.query('{ myData }')).myData);
    expect(data.tournament_texts).toEqual([{ kind: 'ENTRANT', text: 'Zoé', tournament_id: id }]);
    for (const member of [zoe, max]) await member.query('mutation { eraseAccount }');
    const { entrants } = await ask(ana, `{ tournament(id: "${id}") { entrants { name } } }`);
    expect(entrants.map(({ name }) => name)).toEqual(['Ana', '', 'Paul']);
  });

  it('is handed over before its only organiser leaves, or when they are erased', async () => {
    const [zoe, max] = [await server.guest('Zoé'), await server.guest('Max')];
    const group = await groupOf(ana, zoe, max);
    await group.keepSheet(['Ana', 'Zoe', 'Max'], [0, 100, 150]);
    expect(await outcomeOf(group.tell('leaveGroup'))).toBe('ORGANISER_STAYS');
    await group.tell('setGroupOrganiser', `playerId: "${zoe.id}", organises: true`);
    await group.tell('leaveGroup');
    await zoe.query('mutation { eraseAccount }');
    expect(await group.read('canOrganise tally(source: SHEETS) { name games }', max)).toEqual({
      canOrganise: true,
      tally: ['Ana', '', 'Max'].map((name) => ({ name, games: 1 })),
    });
  });

  it('counts an online game for the line that a phone plays as, and follows rulings', async () => {
    const group = await groupOf(ana);
    await group.tell('addRosterLines', 'names: ["Paul"]');
    await group.tell('claimRosterLine', `line: ${await group.lineOf('Paul')}, also: true`);
    const gameId = await openTable(ana, { groupId: group.id });
    await playSeat(ana, gameId);
    await group.tally('source: ONLINE');
    await group.tell('claimRosterLine', `line: ${await group.lineOf('Ana')}, also: true`);
    const totals = (await gameOf(ana, gameId, 'standings { total }')).standings.map(({ total }) => total);
    const line = (total) => [
      ['Paul', 1, Number(total <= Math.min(...totals.slice(1))), expect.closeTo(total - 250 / 3, 1)],
    ];
    const tally = () => group.tally('source: ONLINE');
    expect([await tally(), await group.tally()]).toEqual([line(totals[0]), []]);

    const [mo, other] = [await person(server, 'Mo', 'MODERATOR'), await person(server, 'Ida', 'MODERATOR')];
    await dispute(ana, gameId);
    const ruling = await settle(mo, gameId, { kind: 'ADJUST', seat: 1, points: 200 });
    await expect.poll(tally).toEqual(line(totals[0] + 200));
    await appeal(ana, gameId, ruling);
    await other.query(`mutation { claimCase(gameId: "${gameId}") { id } }`);
    await decideAppeal(other, gameId, { ruling });
    await expect.poll(tally).toEqual(line(totals[0]));
    await server.services.rebuild();
    expect(await tally()).toEqual(line(totals[0]));
  });

  it('keeps a tally of sheets between any two times, with records and head-to-heads that follow corrections', async () => {
    const group = await groupOf(ana, bob);
    const names = ['Ana', 'Bob', 'Mamie', 'Léo'];
    const first = await group.keepSheet(names, [0, 50, 100, 100], [10, 20, 30, 190]);
    await group.keepSheet(['bob', 'MAMIE', 'Leo'], [50, 60, 140]);
    const at = '2026-01-31T23:30:00+01:00';
    await server.services.database.prisma.groupActivity.updateMany({
      where: { id: first },
      data: { addedAt: new Date(at) },
    });
    await ana.query(`mutation { recordRound(sheetId: "${first}", round: 2, points: [10, 20, 160, 60]) { id } }`);

    const january = [
      ['Ana', 1, 1, -57.5],
      ['Bob', 1, 0, -27.5],
      ['Léo', 1, 0, 17.5],
      ['Mamie', 1, 0, 67.5],
    ];
    expect(
      await group.tally('source: SHEETS, from: "2026-01-01T00:00:00+01:00", to: "2026-02-01T00:00:00+01:00"'),
    ).toEqual(january);
    expect(await group.tally(`source: SHEETS, from: "${at}", to: "2026-01-31T22:31:00Z"`)).toEqual(january);
    expect(await group.tally(`source: SHEETS, to: "${at}"`)).toEqual([]);
    expect((await group.tally())[1]).toEqual(['Bob', 2, 1, -29.44]);
    const figures = `records(source: SHEETS) { kind value holder { name } sheetId }
      headToHead(line: ${await group.lineOf('Mamie')}, source: SHEETS) { other { name } games ahead behind }`;
    const { records, headToHead } = await group.read(figures);
    expect(records[0]).toEqual({ kind: 'WORST_ROUND', value: 160, holder: { name: 'Mamie' }, sheetId: first });
    expect(headToHead.map(({ other, games, ahead, behind }) => [other.name, games, ahead, behind])).toEqual([
      ['Bob', 2, 0, 2],
      ['Léo', 2, 1, 1],
      ['Ana', 1, 0, 1],
    ]);

    await group.tell('removeGroupSheet', `sheetId: "${first}"`);
    expect((await group.read(figures)).records[0]).toMatchObject({ value: 140, holder: { name: 'Léo' } });
  });

  it('asks about a name that is added twice in one list', async () => {
    const group = await groupOf(ana);
    await group.tell('addRosterLines', 'names: ["Hélène Roux", "Léo", "ROUX Helene", "Léa"]');
    expect((await group.read('doubts { line { name } candidates { name } }')).doubts).toEqual([
      { line: { name: 'ROUX Helene' }, candidates: [{ name: 'Hélène Roux' }] },
    ]);
  });

  it('merges and splits lines, undoes both, and lets someone with no account claim theirs later', async () => {
    const group = await groupOf(ana);
    await group.keepSheet(['Ana', 'Christophe', 'Camille'], [0, 100, 150]);
    const second = await group.keepSheet(['Ana', 'Chris', 'Camille'], [150, 0, 100]);
    const before = await group.tally();
    const [long, short, camille] = await Promise.all(['Christophe', 'Chris', 'Camille'].map(group.lineOf));
    const doubts = async () => (await group.read('doubts { line { number } candidates { number } }')).doubts;
    expect(await doubts()).toEqual([{ line: { number: short }, candidates: [{ number: long }] }]);
    expect(await outcomeOf(group.tell('mergeRosterLines', `line: ${camille}, into: ${long}`))).toBe('LINES_HAVE_MET');

    await group.tell('mergeRosterLines', `line: ${short}, into: ${long}`);
    await group.tell(
      'splitRosterLine',
      `line: ${camille}, activities: [{ kind: SHEET, id: "${second}" }], name: "Camille B"`,
    );
    expect([await doubts(), await group.tally()]).toEqual([
      [],
      [
        ['Christophe', 2, 1, -33.33],
        ['Ana', 2, 1, -8.33],
        ['Camille B', 1, 0, 16.67],
        ['Camille', 1, 0, 66.67],
      ],
    ]);
    for (const { number } of (await group.read('rosterChanges { nodes { number } }')).rosterChanges.nodes) {
      await group.tell('undoRosterChange', `change: ${number}`);
    }
    expect([await group.tally(), await group.names()]).toEqual([before, ['Ana', 'Camille', 'Chris', 'Christophe']]);

    await group.join(eve);
    await group.tell('claimRosterLine', `line: ${camille}`, eve);
    expect([await group.read('myLines { name }', eve), await group.names()]).toEqual([
      { myLines: [{ name: 'Camille' }] },
      ['Ana', 'Camille', 'Chris', 'Christophe'],
    ]);
  });

  it("has its online evenings' games from their first event, but none of their points while the deals are secret", async () => {
    const group = await groupOf(ana);
    const { id: seasonId } = await group.tell('createSeason', 'name: "Hiver"');
    const id = await createTournament(ana, { seasonId, sittings: 1, tableSize: 3, sameDeals: true });
    const players = await Promise.all(['A', 'B', 'C', 'D', 'E', 'F'].map((name) => server.guest(name)));
    for (const player of players) await tell(player, id, 'joinTournament');
    const { tables } = (await tell(ana, id, 'startSitting')).sittings[0];
    async function play({ gameId, entrants }) {
      const seated = players.filter((each) => entrants.some(({ player }) => player.id === each.id));
      for (const each of seated)
        await each.query(`mutation { addEntropy(gameId: "${gameId}", entropy: "${each.id}") { seq } }`);
      await Promise.all(seated.map((each) => playSeat(each, gameId)));
    }
    await play(tables[0]);
    await server.services.tournaments.follower.catchUp();
    expect([await listed(ana, group.id), await fed(ana, group.id), await group.tally('source: ONLINE')]).toEqual([
      [],
      [],
      [],
    ]);

    await play(tables[1]);
    const gameIds = tables.map(({ gameId }) => gameId).sort();
    await expect.poll(() => group.tally('source: ONLINE')).toHaveLength(6);
    expect((await listed(ana, group.id)).sort()).toEqual(gameIds);
    const firsts = async () =>
      (await fed(ana, group.id)).flatMap(({ event }) => (event.seq === 1 ? event.gameId : [])).sort();
    await expect.poll(firsts).toEqual(gameIds);
  });
});
