import { DATABASE_KINDS, openTable, playSeat, startTestServer } from '@papayoo/testing';
import { describe, expect, it, onTestFinished } from 'vitest';

const EVENT = '__typename seq hash ... on CardPlayed { seat card }';
const FEED = `subscription ($id: ID!, $after: Int!) { gameEvents(gameId: $id, after: $after) { ${EVENT} } }`;
const STORED = `query ($id: ID!) { game(id: $id) { state { phase seats { totalPoints } } events { ${EVENT} } } }`;

describe.each(DATABASE_KINDS)('a server on the %s database', (database) => {
  it('plays a whole game, resumes a dropped subscriber with no gap or repeat, and keeps it across a restart', async () => {
    const server = await startTestServer({ database });
    onTestFinished(() => server.close());
    const [ana, bo] = [await server.guest('Ana'), await server.guest('Bo')];
    const id = await openTable(ana, { guests: [bo], seatCount: 4, rounds: 2 });

    const spectator = server.anonymous.socket();
    const before = spectator.subscribe(FEED, { id, after: 0 });
    const boPlays = playSeat(bo, id);
    await playSeat(ana, id, (state) => state.seq > 30);
    await before.until((event) => event.seq === 30);
    spectator.drop();
    await expect(before.all()).rejects.toMatchObject({ closing: { code: 1006 } });

    await playSeat(ana, id, (state) => state.round === 2);
    const after = server.anonymous.socket().subscribe(FEED, { id, after: before.results.at(-1).seq });
    await Promise.all([playSeat(ana, id), boPlays]);
    const heard = [...before.results, ...(await after.all())];

    expect(heard.map((event) => event.seq)).toEqual(heard.map((_, index) => index + 1));
    expect(heard.filter((event) => event.__typename === 'CardPlayed')).toHaveLength(120);
    expect(heard.at(-1).__typename).toBe('GameFinished');

    await server.restart();
    const { game } = await ana.query(STORED, { id });
    expect(game.events).toEqual(heard);
    expect(game.state.phase).toBe('FINISHED');
    expect(game.state.seats.reduce((sum, seat) => sum + seat.totalPoints, 0)).toBe(500);
  });
});
