import { LIMITS } from '@papayoo/guard';
import { verifyEvidence } from '@papayoo/proof';
import { makeMove, openTable, playGame, playSeat, seatState, startTestServer } from '@papayoo/testing';
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from 'vitest';

let server;
beforeAll(async () => void (server = await startTestServer()));
afterAll(() => server.close());

const guests = (count) => Promise.all(Array.from({ length: count }, (_, index) => server.guest(`Guest ${index + 1}`)));
const tell = (player, mutation, id, more = '') =>
  player.codeOf(`mutation { ${mutation}(gameId: "${id}"${more}) { __typename } }`);
const read = async (player, id, fields) => (await player.query(`{ game(id: "${id}") { ${fields} } }`)).game;

describe('the lobby', () => {
  it('has its options changed by its host, for the same link and seats, and the game is played and proved so', async () => {
    const [host, guest, visitor] = await guests(3);
    const id = await openTable(host, { guests: [guest], seatCount: 8, bots: 0, turnSeconds: 600, rounds: 5 });
    const change = (player, changes) => tell(player, 'changeOptions', id, `, changes: { ${changes} }`);
    const listed = async () =>
      JSON.stringify(await visitor.query('{ games(filter: { status: [OPEN] }) { nodes { id } } }'));
    expect(await listed()).toContain(id);
    expect(await change(guest, 'rounds: 1')).toBe('FORBIDDEN');
    expect(await change(host, 'seatCount: 3, rounds: 1, passing: NONE, visibility: PRIVATE, rated: null')).toBe('OK');
    expect(await listed()).not.toContain(id);
    expect(await read(visitor, id, 'id')).toBeNull();
    expect(await change(host, 'visibility: PUBLIC')).toBe('WRONG_PHASE');
    expect(await read(guest, id, 'turnSeconds')).toEqual({ turnSeconds: 600 });
    expect(await change(host, 'turnSeconds: null')).toBe('OK');

    await tell(host, 'addBot', id);
    await Promise.all([playSeat(host, id), playSeat(guest, id)]);
    const fields = 'status seatCount rounds passing visibility turnSeconds';
    const options = {
      status: 'FINISHED',
      seatCount: 3,
      rounds: 1,
      passing: 'NONE',
      visibility: 'PRIVATE',
      turnSeconds: null,
    };
    const { games } = await guest.query(`{ games(filter: { mine: true }) { nodes { ${fields} } } }`);
    expect(games.nodes).toEqual([options]);
    expect(await read(guest, id, fields)).toEqual(options);
    expect(verifyEvidence((await read(guest, id, 'evidence')).evidence).report).toMatchObject({ verdict: 'PROVED' });
  });

  it('is made rated only as a rated table could be opened', async () => {
    const [host] = await guests(1);
    const id = await openTable(host, { bots: 0, turnSeconds: 60 });
    expect(await tell(host, 'changeOptions', id, ', changes: { rated: true }')).toBe('FORBIDDEN');
    await host.query('mutation { register(handle: "host", password: "a password") { id } }');
    expect(await tell(host, 'changeOptions', id, ', changes: { rated: true }')).toBe('OK');
    expect(await tell(host, 'changeOptions', id, ', changes: { rounds: 2 }')).toBe('OK');
    expect(await tell(host, 'changeOptions', id, ', changes: { turnSeconds: null }')).toBe('BAD_USER_INPUT');
  });

  it('of a rematch is offered to the other players until they have sat at it, or it is gone', async () => {
    const [host, guest, other, stranger] = await guests(4);
    const id = await openTable(host, { guests: [guest, other], seatCount: 8 });
    await Promise.all([host, guest, other].map((player) => playSeat(player, id)));
    const offers = async (player) =>
      (await player.query('{ myRematchOffers { gameId player { id } } }')).myRematchOffers;
    const next = (await host.query(`mutation { rematch(gameId: "${id}") { game { id } } }`)).rematch.game.id;
    const offer = [{ gameId: id, player: { id: host.id } }];
    expect(await Promise.all([host, guest, other, stranger].map(offers))).toEqual([[], offer, offer, []]);
    await tell(guest, 'joinGame', next);
    await tell(guest, 'leaveGame', next);
    expect(await Promise.all([guest, other].map(offers))).toEqual([[], offer]);
    await tell(host, 'cancelGame', next);
    expect(await offers(other)).toEqual([]);
  });

  it('is run by its host, who can remove someone for good and start with those present', async () => {
    const [host, pest, third, fourth] = await guests(4);
    const id = await openTable(host, { guests: [pest, third, fourth], seatCount: 6, bots: 0, rounds: 6 });
    for (const mutation of ['startGame', 'cancelGame', 'addBot'])
      expect(await tell(third, mutation, id)).toBe('FORBIDDEN');
    expect(await tell(server.anonymous, 'joinGame', id)).toBe('UNAUTHENTICATED');
    expect(await tell(third, 'joinGame', id)).toBe('ALREADY_SEATED');
    expect(await tell(host, 'removePlayer', id, ', seat: 2')).toBe('OK');
    expect(await tell(pest, 'joinGame', id)).toBe('FORBIDDEN');
    expect(await tell(host, 'startGame', id, ', rounds: 3')).toBe('OK');
    expect(await read(fourth, id, 'seatCount rounds status standings { player { name } } state { mySeat }')).toEqual({
      seatCount: 3,
      rounds: 3,
      status: 'RUNNING',
      standings: ['Guest 1', 'Guest 3', 'Guest 4'].map((name) => ({ player: { name } })),
      state: { mySeat: 3 },
    });
  });

  it('passes to the next person when the host leaves, and ends with the last', async () => {
    const [host, heir] = await guests(2);
    const id = await openTable(host, { guests: [heir], seatCount: 5, bots: 0 });
    expect([await tell(host, 'leaveGame', id), await tell(heir, 'addBot', id)]).toEqual(['OK', 'OK']);
    expect(await tell(heir, 'leaveGame', id)).toBe('OK');
    expect((await read(host, id, 'state { abandonedFor }')).state.abandonedFor).toBe('CANCELLED');
  });

  it.each([
    'seatCount: 2',
    'seatCount: 9',
    'seatCount: 4, rounds: 33',
    'seatCount: 4, turnSeconds: 4',
    'seatCount: 4, commandId: ""',
  ])('refuses %s and stores nothing', async (input) => {
    const [host] = await guests(1);
    expect(await host.codeOf(`mutation { createGame(input: { ${input} }) { id } }`)).toBe('BAD_USER_INPUT');
    expect((await host.query('{ games(filter: { mine: true }) { nodes { id } } }')).games.nodes).toEqual([]);
  });

  it('checks who is asking, then the command id, then staleness, then the rules, and notes the refusals', async () => {
    const [stranger, ...players] = await guests(4);
    const id = await openTable(players[0], { guests: players.slice(1), passing: 'NONE' });
    const [turn] = (await seatState(stranger, id)).waitingFor;
    const leader = players[turn - 1];
    const state = await seatState(leader, id);
    await makeMove(leader, id, state, 'lead');
    const play = (player, more) =>
      player.codeOf(
        `mutation { playCard(input: { gameId: "${id}", card: "${state.legalCards[1]}", ${more} }) { seq } }`,
      );
    expect(await play(stranger, 'commandId: "lead", expectedSeq: 1')).toBe('FORBIDDEN');
    expect(await play(leader, 'commandId: "lead", expectedSeq: 1')).toBe('COMMAND_ID_REUSED');
    expect(await play(leader, `expectedSeq: ${state.seq}`)).toBe('STALE');
    expect(await play(leader, '')).toBe('NOT_YOUR_TURN');
    expect((await read(leader, id, 'lastSeq')).lastSeq).toBe(state.seq + 1);

    await server.services.games.flushActivity();
    const noted = await server.services.database.prisma.gameActivity.findMany({ where: { gameId: id } });
    expect(noted.map((note) => note.detail.code).sort()).toEqual(['COMMAND_ID_REUSED', 'NOT_YOUR_TURN', 'STALE']);
  });
});

describe('the company at a table', () => {
  it('can chat, out of the hearing of spectators', async () => {
    const [host, guest, spectator] = await guests(3);
    const id = await openTable(host, { guests: [guest] });
    const FEED = `subscription { chatMessages(gameId: "${id}") { number text player { id } } }`;
    const say = (player, text) =>
      player.codeOf(`mutation ($text: String!) { sendChat(gameId: "${id}", text: $text) { number } }`, { text });
    await say(host, ' <b>salut</b> ');
    const feed = guest.socket().subscribe(FEED);
    await Promise.all([say(host, 'un'), say(guest, 'deux'), say(host, 'trois')]);
    await feed.until((message) => message.number === 4);
    expect(feed.results.map((message) => message.number)).toEqual([1, 2, 3, 4]);
    expect(feed.results[0]).toEqual({ number: 1, text: '<b>salut</b>', player: { id: host.id } });

    expect([await say(spectator, 'psst'), await say(host, '  '), await say(host, 'x'.repeat(501))]).toEqual([
      'FORBIDDEN',
      'BAD_USER_INPUT',
      'BAD_USER_INPUT',
    ]);
    expect(await spectator.codeOf(`{ chat(gameId: "${id}") { text } }`)).toBe('FORBIDDEN');
    await expect(spectator.socket().subscribe(FEED).all()).rejects.toMatchObject({ code: 'FORBIDDEN' });
  });

  it('sees who is connected', async () => {
    const [host, guest] = await guests(2);
    const id = await openTable(host, { guests: [guest] });
    const company = host.socket().subscribe(`subscription { companyChanged(gameId: "${id}") { connectedSeats } }`);
    const seats = () => company.results.map((each) => each.connectedSeats.join());
    await company.until(() => true);
    const socket = guest.socket();
    socket.subscribe(`subscription { gameEvents(gameId: "${id}") { seq } }`);
    await company.until(() => seats().length === 2);
    socket.drop();
    await company.until(() => seats().length === 3);
    expect(seats()).toEqual(['3', '2,3', '3']);
  });

  it('meets again at one table', async () => {
    const players = await guests(2);
    const id = await openTable(players[0], { guests: [players[1]], visibility: 'PRIVATE', passing: 'ROTATING' });
    const REMATCH = `mutation { rematch(gameId: "${id}") { bots inviteCode game { id passing visibility } } }`;
    expect(await players[0].codeOf(REMATCH)).toBe('WRONG_PHASE');
    await Promise.all(players.map((player) => playSeat(player, id)));

    const [first, second] = await Promise.all(players.map(async (player) => (await player.query(REMATCH)).rematch));
    expect(second).toEqual(first);
    expect(first).toMatchObject({ bots: ['EASY'], game: { passing: 'ROTATING', visibility: 'PRIVATE' } });
    const joins = await Promise.all(
      players.map((player) => tell(player, 'joinGame', first.game.id, `, inviteCode: "${first.inviteCode}"`)),
    );
    expect(joins.toSorted()).toEqual(['ALREADY_SEATED', 'OK']);

    const [host, removed] = joins[0] === 'OK' ? players.toReversed() : players;
    expect(await tell(host, 'removePlayer', first.game.id, ', seat: 2')).toBe('OK');
    expect(await removed.codeOf(REMATCH)).toBe('FORBIDDEN');
  });

  it('cannot be frozen by one player who fills the log with votes', async () => {
    const [pest, victim] = await guests(2);
    const id = await openTable(pest, { guests: [victim] });
    const limit = LIMITS.eventsInGame;
    onTestFinished(() => void Object.assign(LIMITS, { eventsInGame: limit }));
    Object.assign(LIMITS, { eventsInGame: 5 });
    expect(await tell(pest, 'vote', id, ', proposal: PAUSE')).toBe('LIMIT_EXCEEDED');
    expect(await tell(pest, 'leaveGame', id)).toBe('OK');
    expect((await playSeat(victim, id)).state.phase).toBe('FINISHED');
  });
});

describe('a practice game', () => {
  const PRACTISE = 'mutation ($input: PracticeInput!) { practiceGame(input: $input) { id origin visibility } }';
  const POSITION = 'papayoo passOffset trick { seat card } seats { hand roundPoints }';

  it('plays on from a position of a scored round, and counts for nothing', async () => {
    const [host, student] = await guests(2);
    const gameId = await playGame(host, { seatCount: 4, rounds: 2, passing: 'ROTATING' });
    const { events } = await read(host, gameId, 'events { seq state { round waitingFor trick { seat } } }');
    const { seq, state } = events.findLast((event) => event.state.round === 2 && event.state.trick.length === 1);
    const [seat] = state.waitingFor;

    const { practiceGame } = await student.query(PRACTISE, { input: { gameId, seq, seat, level: 'EASY' } });
    expect(practiceGame).toMatchObject({ origin: 'PRACTICE', visibility: 'UNLISTED' });
    const original = await read(student, gameId, `state(at: ${seq}, asSeat: ${seat}) { ${POSITION} }`);
    expect(await read(student, practiceGame.id, `state { ${POSITION} }`)).toEqual(original);
    expect((await playSeat(student, practiceGame.id)).state.phase).toBe('FINISHED');
    const { lastSeq } = await read(student, practiceGame.id, 'lastSeq');
    const again = await student.query(PRACTISE, { input: { gameId: practiceGame.id, seq: lastSeq - 12, seat } });
    expect((await read(student, again.practiceGame.id, 'state { passOffset }')).state.passOffset).toBe(2);
    const { profile } = await student.query(`{ profile(playerId: "${student.id}") { statistics { games } } }`);
    expect(profile.statistics.games).toBe(0);
  });

  it('cannot copy a round that is still being played', async () => {
    const [host] = await guests(1);
    const gameId = await openTable(host);
    const { seq } = await seatState(host, gameId);
    expect(await host.codeOf(PRACTISE, { input: { gameId, seq, seat: 2 } })).toBe('WRONG_PHASE');
  });
});
