import { verifyEvidence } from '@papayoo/proof';
import { createTournament, playSeat, readTournament, seatState, startTestServer, tell } from '@papayoo/testing';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { dispute, person, settle } from '../moderation/testing/scene';

const PATIENT = { timeout: 60_000 };
let server, olga, people;
beforeAll(async () => {
  server = await startTestServer();
  olga = await server.guest('Olga');
  people = await Promise.all(['Ada', 'Béa', 'Cy', 'Dan', 'Eve', 'Flo'].map((name) => server.guest(name)));
});
afterAll(() => server.close());

const playersAt = ({ entrants }) => entrants.map(({ player }) => people.find(({ id }) => id === player.id));
const gameAs = async (client, { gameId }, fields) =>
  (await client.query(`{ game(id: "${gameId}") { ${fields} } }`)).game;

async function started(input, missing = null) {
  const id = await createTournament(olga, {
    sittings: 1,
    tableSize: 3,
    turnSeconds: 600,
    arrivalSeconds: 600,
    ...input,
  });
  for (const player of people) await tell(player, id, 'joinTournament');
  const { tables } = (await tell(olga, id, 'startSitting')).sittings[0];
  for (const table of tables) {
    for (const player of playersAt(table).filter((each) => each !== missing))
      await player.query(`mutation { addEntropy(gameId: "${table.gameId}", entropy: "${player.id}") { seq } }`);
  }
  return { id, tables };
}

const play = (table, players = playersAt(table)) =>
  Promise.all(players.map((player) => playSeat(player, table.gameId)));
const until = (id, read) => expect.poll(async () => read(await readTournament(olga, id)), PATIENT);

describe('a tournament online', () => {
  it('gives tables the same deals, closed even to the organiser until the sitting ends', async () => {
    const { id, tables } = await started({ sameDeals: true });
    const hands = await Promise.all(
      tables.map(async (table) => (await seatState(playersAt(table)[0], table.gameId)).seats[0].hand),
    );
    expect([hands[0].length, hands[1]]).toEqual([20, hands[0]]);

    const turnsShownTo = async (client) =>
      (await readTournament(client, id, '{ sittings { tables { progress { waitingFor } } } }')).sittings[0].tables.map(
        ({ progress }) => progress.waitingFor.length,
      );
    expect(await Promise.all([olga, playersAt(tables[1])[0], server.anonymous].map(turnsShownTo))).toEqual([
      [3, 3],
      [0, 3],
      [0, 0],
    ]);

    const counted = async () =>
      (await olga.query(`{ profile(playerId: "${playersAt(tables[0])[0].id}") { statistics { games } } }`)).profile
        .statistics.games;
    await play(tables[0]);
    await until(id, ({ sittings }) => sittings[0].tables[0].over).toBe(true);
    for (const outsider of [olga, playersAt(tables[1])[0], server.anonymous])
      expect(await gameAs(outsider, tables[0], 'id')).toBeNull();
    const during = await readTournament(olga, id);
    expect([during.sittings[0].tables[0].totals, ...during.standings.map(({ againstPar }) => againstPar)]).toEqual(
      Array(7).fill(null),
    );
    expect(await counted()).toBe(0);

    await play(tables[1]);
    await until(id, ({ status }) => status).toBe('FINISHED');
    await expect.poll(counted, PATIENT).toBe(1);
    expect(verifyEvidence((await gameAs(server.anonymous, tables[0], 'evidence')).evidence).report.failures).toEqual(
      [],
    );
  });

  it('shows who is missing, seats a bot for someone who has gone, and ends the games of a cancelled sitting', async () => {
    const { id, tables } = await started({ sameDeals: true }, people[0]);
    const seatOfAda = ({ entrants }) => entrants.findIndex(({ name }) => name === 'Ada') + 1;
    const [waiting, playing] = tables.toSorted((a, b) => seatOfAda(b) - seatOfAda(a));
    const progressAt = async ({ number }) =>
      (
        await readTournament(
          olga,
          id,
          '{ sittings { tables { progress { round waitingFor standIns arrivalDeadline } } } }',
        )
      ).sittings[0].tables[number - 1].progress;
    expect(await progressAt(waiting)).toEqual({
      round: 0,
      waitingFor: [seatOfAda(waiting)],
      standIns: [],
      arrivalDeadline: expect.any(String),
    });
    await tell(olga, id, 'seatStandIn', 'entrant: 1');
    await tell(olga, id, 'setAttendance', `entrant: ${playing.entrants[1].number}, attendance: WITHDRAWN`);
    expect((await progressAt(playing)).standIns).toEqual([2]);

    expect(await gameAs(olga, playing, 'status')).toBeNull();
    expect((await tell(olga, id, 'cancelSitting', 'number: 1')).status).toBe('OPEN');
    for (const table of tables)
      await expect.poll(() => gameAs(olga, table, 'status'), PATIENT).toEqual({ status: 'ABANDONED' });
    await expect(tell(olga, id, 'restoreSitting', 'cancellation: 1')).rejects.toMatchObject({
      extensions: { reason: 'SITTING_CANCELLED' },
    });
  });

  it('lets the organiser unstick a table, gives an absent player no gain, and follows rulings', async () => {
    const { id, tables } = await started({ rounds: 2 });
    expect((await gameAs(olga, tables[0], 'state { seats { hand } }')).state.seats).toEqual(
      Array(3).fill({ hand: null }),
    );
    await tell(olga, id, 'orderTable', 'table: 1, order: PAUSE');
    expect(
      (await readTournament(olga, id, '{ sittings { tables { progress { paused } } } }')).sittings[0].tables,
    ).toEqual([true, false].map((paused) => ({ progress: { paused } })));
    for (const { number } of tables) await tell(olga, id, 'orderTable', `table: ${number}, order: END_AFTER_ROUND`);
    // Nobody at all plays at the second table.
    const absent = [tables[0].entrants[0], ...tables[1].entrants];
    for (const { number } of absent) await tell(olga, id, 'seatStandIn', `entrant: ${number}`);
    const present = playersAt(tables[0]).slice(1);
    await play(tables[0], present);
    await until(id, ({ status }) => status).toBe('FINISHED');

    const { standings, sittings } = await readTournament(olga, id);
    expect(sittings[0].tables.map(({ absentSeats }) => absentSeats)).toEqual([[1], [1, 2, 3]]);
    expect(standings.slice(2)).toMatchObject(Array(4).fill({ rank: 3, againstPar: null, roundsMissed: 1 }));

    const { gameId, totals } = sittings[0].tables[0];
    await dispute(present[0], gameId);
    await settle(await person(server, 'Mo', 'MODERATOR'), gameId, { kind: 'ADJUST', seat: 2, points: 30 });
    await until(
      id,
      ({
        sittings: [
          {
            tables: [table],
          },
        ],
      }) => table.totals[1],
    ).toBe(totals[1] + 30);
    const { history } = await readTournament(server.anonymous, id, '{ history { type detail author { name } } }');
    expect(history).toContainEqual({ type: 'TableOrdered', detail: 'PAUSE', author: { name: 'Olga' } });
  });
});
