import { makeMove, openTable, playSeat, seatState, startTestServer } from '@papayoo/testing';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';

const STATE = '{ seq round mySeat legalCards trick { card } seats { hand passed received } }';
const EVENT = `{ __typename seq state ${STATE}
  ... on CardsDealt { hands { cards } } ... on CardsPassed { cards } ... on CardsExchanged { received { cards } }
  ... on RoundScored { dealt { cards } passed { cards } } ... on GameFinished { secret } }`;
const EVENTS = `query ($id: ID!) { game(id: $id) { events ${EVENT} } }`;
const FEED = `subscription ($id: ID!, $after: Int! = 0) { gameEvents(gameId: $id, after: $after) ${EVENT} }`;
const STATE_AT = `query ($id: ID!, $at: Int, $asSeat: Int) { game(id: $id) { state(at: $at, asSeat: $asSeat) ${STATE} } }`;

const cardsIn = (value) => new Set(JSON.stringify(value).match(/(?<=")[SHDCP]\d{1,2}(?=")/g));
const visibleSeats = (state) => state.seats.flatMap((seat, index) => (seat.hand ? [index + 1] : []));

let server;
beforeAll(async () => void (server = await startTestServer()));
afterAll(() => server.close());

async function table(options = {}) {
  const players = await Promise.all([1, 2, 3].map(() => server.guest()));
  return { players, id: await openTable(players[0], { guests: players.slice(1), ...options }) };
}

describe('what a viewer is shown', () => {
  it('is their own cards and no others while a round is played, on every road', async () => {
    const { players, id } = await table();
    const feeds = [...players, server.anonymous, server.admin].map((each) => each.socket().subscribe(FEED, { id }));
    const dealt = await Promise.all(players.map((player) => seatState(player, id)));
    for (const [index, player] of players.entries()) await makeMove(player, id, dealt[index]);

    for (const [index, viewer] of [...players, server.anonymous, server.admin].entries()) {
      await feeds[index].until((event) => event.__typename === 'DieRolled');
      const states = await Promise.all([1, 2, 3].map((asSeat) => viewer.query(STATE_AT, { id, asSeat })));
      const shown = cardsIn([feeds[index].results, await viewer.query(EVENTS, { id }), states]);
      const giver = (index + 2) % 3;
      const known = index < 3 ? [...dealt[index].seats[index].hand, ...dealt[giver].seats[giver].hand.slice(0, 5)] : [];
      expect(shown).toEqual(new Set(known));
    }
  });

  it('opens a round when it is scored, and narrows it to what one seat knew', async () => {
    const { players, id } = await table({ rounds: 2 });
    const feed = server.anonymous.socket().subscribe(FEED, { id });
    await Promise.all(players.map((player) => playSeat(player, id, (state) => state.round === 2)));

    const scored = await feed.until((event) => event.__typename === 'RoundScored');
    expect(cardsIn(scored.dealt).size).toBe(60);
    expect(scored.passed.map(({ cards }) => cards.length)).toEqual([5, 5, 5]);

    const stateAt = async (viewer, at, asSeat) => (await viewer.query(STATE_AT, { id, at, asSeat })).game.state;
    expect(visibleSeats(await stateAt(server.anonymous, 30))).toEqual([1, 2, 3]);
    expect(visibleSeats(await stateAt(server.anonymous, 30, 2))).toEqual([2]);
    expect(visibleSeats(await stateAt(server.anonymous))).toEqual([]);
    expect(visibleSeats(await stateAt(players[0], null, 1))).toEqual([1]);
    expect(visibleSeats(await stateAt(players[0], null, 2))).toEqual([]);
  });

  it('is shared among spectators only when they would be shown the same', async () => {
    const [host, leaver] = [await server.guest(), await server.guest()];
    const id = await openTable(host, { bots: 0, guests: [leaver] });
    await leaver.query('mutation ($id: ID!) { leaveGame(gameId: $id) { __typename } }', { id });
    const feed = `subscription ($id: ID!, $mine: Boolean!) {
      gameEvents(gameId: $id) { __typename seq state @include(if: $mine) { mySeat } }
    }`;
    async function seatsShownTo(viewer, mine) {
      const events = viewer.socket().subscribe(feed, { id, mine });
      await events.until((event) => event.__typename === 'PlayerLeft');
      return events.results.map(({ state }) => state?.mySeat);
    }

    expect(new Set(await seatsShownTo(server.anonymous, false))).toEqual(new Set([undefined]));
    expect(new Set(await seatsShownTo(server.anonymous, true))).toEqual(new Set([null]));
    expect((await seatsShownTo(leaver, true)).slice(-2)).toEqual([2, null]);
    expect(new Set(await seatsShownTo(await server.guest(), true))).toEqual(new Set([null]));
  });

  it('is decided as each event is sent, so one may subscribe and then join', async () => {
    const [host, late] = [await server.guest(), await server.guest()];
    const id = await openTable(host, { bots: 1 });
    const feed = late.socket().subscribe(FEED, { id });
    await feed.until((event) => event.seq === 4);
    await late.query('mutation ($id: ID!) { joinGame(gameId: $id) { id } }', { id });
    const { hands, state } = await feed.until((event) => event.__typename === 'CardsDealt');
    expect(hands.map(({ cards }) => cards?.length ?? null)).toEqual([null, null, 20]);
    expect(state.mySeat).toBe(3);
  });

  it('names the people in the events of the lobby', async () => {
    const [host, guest] = [await server.guest('Host'), await server.guest('Visitor')];
    const id = await openTable(host, { guests: [guest], bots: 0 });
    await guest.query(`mutation { leaveGame(gameId: "${id}") { seq } }`);
    const { game } = await host.query(`{ game(id: "${id}") { events { ... on GameCreated { creator { name } }
      ... on PlayerJoined { player { name } } ... on PlayerLeft { player { name } } } } }`);
    expect(game.events.flatMap((event) => (event.creator ?? event.player)?.name ?? [])).toEqual([
      'Host',
      'Host',
      'Visitor',
      'Visitor',
    ]);
  });

  it('refuses steps, seats and cursors that do not exist', async () => {
    const { players, id } = await table();
    for (const variables of [{ at: 0 }, { at: 999 }, { asSeat: 0 }, { asSeat: 4 }]) {
      expect(await players[0].codeOf(STATE_AT, { id, ...variables })).toBe('BAD_USER_INPUT');
    }
    for (const after of [-1, 999]) {
      await expect(players[0].socket().subscribe(FEED, { id, after }).all()).rejects.toMatchObject({
        code: 'BAD_USER_INPUT',
      });
    }
    expect(await players[0].query(STATE_AT, { id: "'; --" })).toEqual({ game: null });
  });
});

describe('a private game', () => {
  const GAME = 'query ($id: ID!, $code: String) { game(id: $id, inviteCode: $code) { inviteCode } }';
  const JOIN = 'mutation ($id: ID!, $code: String) { joinGame(gameId: $id, inviteCode: $code) { id } }';

  it('does not exist for a stranger or an admin, and opens to its code until that is revoked', async () => {
    const [host, friend, stranger] = [await server.guest(), await server.guest(), await server.guest()];
    const id = await openTable(host, { visibility: 'PRIVATE', seatCount: 4, bots: 0 });
    const code = (await host.query(GAME, { id })).game.inviteCode;

    for (const outsider of [stranger, server.admin]) {
      expect(await outsider.query(GAME, { id, code: 'wrong' })).toEqual({ game: null });
      expect(await outsider.codeOf(JOIN, { id })).toBe('NOT_FOUND');
      expect(await outsider.codeOf('mutation ($id: ID!) { addBot(gameId: $id) { id } }', { id })).toBe('NOT_FOUND');
      await expect(outsider.socket().subscribe(FEED, { id }).all()).rejects.toMatchObject({ code: 'NOT_FOUND' });
    }
    expect(await stranger.query(GAME, { id, code })).toEqual({ game: { inviteCode: null } });
    const watching = stranger
      .socket()
      .subscribe('subscription ($id: ID!, $code: String) { gameEvents(gameId: $id, inviteCode: $code) { seq } }', {
        id,
        code,
      });
    await watching.until((event) => event.seq === 3);

    expect(await stranger.codeOf('mutation ($id: ID!) { revokeInviteCode(gameId: $id) }', { id })).toBe('NOT_FOUND');
    const { renewed } = await host.query('mutation ($id: ID!) { renewed: renewInviteCode(gameId: $id) }', { id });
    expect(await friend.codeOf(JOIN, { id, code })).toBe('NOT_FOUND');
    expect(await friend.codeOf(JOIN, { id, code: renewed })).toBe('OK');
    await expect(watching.all()).rejects.toMatchObject({ code: 'NOT_FOUND' });
    expect(watching.results).toHaveLength(3);

    await host.query('mutation ($id: ID!) { revokeInviteCode(gameId: $id) }', { id });
    expect(await stranger.codeOf(JOIN, { id, code: renewed })).toBe('NOT_FOUND');
    expect(await friend.query(GAME, { id })).toEqual({ game: { inviteCode: null } });
  });
});
