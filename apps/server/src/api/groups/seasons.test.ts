import { addEntrants, createTournament, DATABASE_KINDS, readTournament, startTestServer, tell } from '@papayoo/testing';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { ask, groupOf, outcomeOf } from './testing/scene';

const FIRST = [
  'Hélène Roux',
  "Paul d'Arc",
  'Zoé Martin',
  'Jean-Luc',
  'Marie',
  'Marc',
  'Inès',
  'Léo',
  'Noé',
  'Ana',
  'Max',
  'Eva',
];
const SECOND = ['Helene Roux', 'Paul d’Arc', 'MARTIN Zoé', 'Jean Luc', ...FIRST.slice(4)];

describe.each(DATABASE_KINDS)("a group's season, on the %s database", (database) => {
  let server, olga;
  beforeAll(async () => {
    server = await startTestServer({ database });
    olga = await server.guest('Olga');
  });
  afterAll(() => server.close());

  async function season() {
    const group = await groupOf(olga);
    const { id: seasonId } = await group.tell('createSeason', 'name: "Hiver"');
    const open = (by = olga) => createTournament(by, { seasonId, inPerson: true, sittings: 1, tableSize: 6 });
    async function play(id) {
      for (const { sheetId } of (await tell(olga, id, 'startSitting')).sittings[0].tables) {
        await olga.query(
          `mutation { recordRound(sheetId: "${sheetId}", round: 1, points: [0, 10, 20, 40, 80, 100]) { id } }`,
        );
      }
    }
    const read = (fields) => ask(server.anonymous, `{ season(id: "${seasonId}") { ${fields} } }`);
    return { group, seasonId, open, play, read };
  }

  it('has twelve lines for twelve people, however they are spelt and whichever phone they hold', async () => {
    const { group, open, play, read } = await season();
    const [shared, old, fresh] = [await server.guest('Marie'), await server.guest('Léo'), await server.guest('Leo')];
    const claims = [
      [
        [shared, 5],
        [old, 8],
      ],
      [
        [shared, 6],
        [fresh, 8],
      ],
    ];
    const expected = FIRST.map((name) => ({ name, evenings: 2, points: 0 }));
    for (const [index, names] of [FIRST, SECOND].entries()) {
      const id = await open();
      await addEntrants(olga, id, names);
      for (const [phone, entrant] of claims[index]) await tell(phone, id, 'joinTournament', `entrant: ${entrant}`);
      await play(id);
      const { standings } = await readTournament(olga, id, '{ standings { points entrant { number } } }');
      for (const { points, entrant } of standings) expected[entrant.number - 1].points += points;
    }
    const byName = (a, b) => a.name.localeCompare(b.name);
    expect((await read('standings { name evenings points }')).standings.sort(byName)).toEqual(expected.sort(byName));
    expect(await group.read('doubts { line { name } }')).toEqual({ doubts: [] });
    expect(await read('group { id }')).toEqual({ group: null });
  });

  it('asks about a look-alike as soon as it is entered, and forgets a name that was a slip', async () => {
    const { group, open, play, read } = await season();
    const first = await open();
    await addEntrants(olga, first, FIRST.slice(0, 6));
    await play(first);
    const id = await open();
    const lines = await Promise.all(FIRST.slice(3, 6).map(group.lineOf));
    await tell(olga, id, 'enterRosterLines', `lines: [${lines}]`);
    await addEntrants(olga, id, ['Hélène R.', 'Zoé Marin', 'Pual', 'Oups']);
    const doubts = async () =>
      (await group.read(`doubts(tournamentId: "${id}") { line { name } candidates { name } }`)).doubts.map(
        ({ line, candidates }) => [line.name, ...candidates.map(({ name }) => name)],
      );
    expect(await doubts()).toEqual([
      ['Hélène R.', 'Hélène Roux'],
      ['Zoé Marin', 'Zoé Martin'],
      ['Pual', "Paul d'Arc"],
    ]);

    await group.tell(
      'mergeRosterLines',
      `line: ${await group.lineOf('Hélène R.')}, into: ${await group.lineOf('Hélène Roux')}`,
    );
    await group.tell('keepRosterLineApart', `line: ${await group.lineOf('Zoé Marin')}`);
    await tell(olga, id, 'renameEntrant', `entrant: 6, name: "Paul d'Arc"`);
    await tell(olga, id, 'deleteEntrant', 'entrant: 7');
    await play(id);
    expect([await doubts(), await group.names()]).toEqual([[], [...FIRST.slice(0, 6), 'Olga', 'Zoé Marin'].sort()]);
    const { standings } = await read('standings { name evenings }');
    expect(standings.flatMap(({ name, evenings }) => (evenings === 1 ? name : [])).sort()).toEqual([
      'Zoé Marin',
      'Zoé Martin',
    ]);

    await tell(olga, id, 'setTournamentSeason');
    expect((await read('standings { evenings }')).standings).toEqual(Array(6).fill({ evenings: 1 }));
    expect((await group.tally()).map(([, games]) => games)).toEqual(Array(6).fill(1));
  });

  it('takes the evenings that a co-organiser made from them when they are removed', async () => {
    const { group, open } = await season();
    const co = await server.guest('Co');
    await group.join(co);
    await group.tell('setGroupOrganiser', `playerId: "${co.id}", organises: true`);
    const id = await open(co);
    await addEntrants(co, id, ['Ada']);
    await group.tell('setGroupOrganiser', `playerId: "${co.id}", organises: false`);
    const tries = [
      tell(co, id, 'givePenalty', 'entrant: 1, points: 9, reason: "No"'),
      tell(co, id, 'setTournamentSeason'),
    ];
    expect(await Promise.all(tries.map(outcomeOf))).toEqual(['NOT_ORGANISER', 'NOT_ORGANISER']);
  });
});
