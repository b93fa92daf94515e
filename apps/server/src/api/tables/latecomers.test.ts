import { REAL_WORLD } from '@papayoo/guard';
import { verifyEvidence } from '@papayoo/proof';
import { openTable, playSeat, seatState, startTestServer } from '@papayoo/testing';
import { afterAll, beforeAll, describe, expect, it, vi } from 'vitest';

let server;
beforeAll(async () => void (server = await startTestServer()));
afterAll(() => server.close());

const guests = (...names) => Promise.all(names.map((name) => server.guest(name)));
const tell = (player, mutation, id, more = '') => {
  const selection = /^(ask|decline|withdraw)/.test(mutation) ? '' : '{ __typename }';
  return player.codeOf(`mutation { ${mutation}(gameId: "${id}"${more}) ${selection} }`);
};
const read = async (player, id, fields, more = '') =>
  (await player.query(`{ game(id: "${id}"${more}) { ${fields} } }`)).game;
const requestsOf = async (player, id) =>
  (await read(player, id, 'company { seatRequests { declined player { id } } }')).company.seatRequests;
const verdictOn = async (player, id) => verifyEvidence((await read(player, id, 'evidence')).evidence).report.verdict;

describe('a latecomer', () => {
  it('gets a bot’s seat at the next deal and no card before it, in a game that is still proved', async () => {
    const [host, late, other] = await guests('Ada', 'Bo', 'Cy');
    const id = await openTable(host, { seatCount: 8, rounds: 2 });
    const give = (by, seat = 2) => tell(by, 'giveSeat', id, `, seat: ${seat}, playerId: "${late.id}"`);
    expect(await give(host)).toBe('NOT_FOUND');
    expect(await tell(late, 'askForSeat', id)).toBe('OK');
    expect(await requestsOf(host, id)).toEqual([{ declined: false, player: { id: late.id } }]);
    expect(await requestsOf(other, id)).toEqual([]);
    expect([await give(late), await give(host, 1), await give(host), await give(host, 3)]).toEqual([
      'FORBIDDEN',
      'BAD_USER_INPUT',
      'OK',
      'ALREADY_SEATED',
    ]);
    expect((await seatState(late, id)).seats.map(({ hand }) => hand)).toEqual(Array(8).fill(null));
    expect(await host.codeOf(`{ hint(gameId: "${id}") { cards } }`)).toBe('FORBIDDEN');

    await playSeat(host, id, ({ round }) => round === 2);
    const { mySeat, seats } = await seatState(late, id);
    expect([mySeat, seats.map(({ hand }) => hand?.length)]).toEqual([2, [undefined, 7, ...Array(6)]]);
    await Promise.all([playSeat(host, id), playSeat(late, id)]);
    expect((await read(late, id, 'standings { player { id } }')).standings[1].player.id).toBe(late.id);
    expect(await verdictOn(late, id)).toBe('PROVED');
  });

  it('can withdraw, and once declined cannot ask again', async () => {
    const [host, late] = await guests('Ada', 'Bo');
    const id = await openTable(host, { rounds: 2 });
    await tell(late, 'askForSeat', id);
    await tell(late, 'withdrawSeatRequest', id);
    expect(await requestsOf(host, id)).toEqual([]);
    await tell(late, 'askForSeat', id);
    await tell(host, 'declineSeatRequest', id, `, playerId: "${late.id}"`);
    await tell(late, 'withdrawSeatRequest', id);
    await tell(late, 'askForSeat', id);
    expect(await requestsOf(late, id)).toMatchObject([{ declined: true }]);
  });

  it('is heard by the next person while the host is away, and by the host once back', async () => {
    const [host, next, late] = await guests('Ada', 'Bo', 'Cy');
    const id = await openTable(host, { guests: [next], seatCount: 4, rounds: 2, visibility: 'PRIVATE' });
    const heard = async () => [(await requestsOf(host, id)).length, (await requestsOf(next, id)).length];
    await tell(host, 'leaveGame', id);
    const { renewInviteCode: code } = await next.query(`mutation { renewInviteCode(gameId: "${id}") }`);
    await tell(late, 'askForSeat', id, `, inviteCode: "${code}"`);
    expect([await heard(), await read(next, id, 'state { hostSeat }')]).toEqual([[0, 1], { state: { hostSeat: 2 } }]);
    await tell(host, 'reclaimSeat', id);
    expect(await heard()).toEqual([1, 0]);
    await tell(host, 'leaveGame', id);
    const give = (by) => tell(by, 'giveSeat', id, `, seat: 3, playerId: "${late.id}"`);
    expect([await give(host), await give(next)]).toEqual(['FORBIDDEN', 'OK']);
  });

  it('is told when nobody is left to answer', async () => {
    const [host, late] = await guests('Ada', 'Bo');
    const id = await openTable(host, { rounds: 2 });
    await tell(host, 'vote', id, ', proposal: PAUSE');
    await tell(host, 'leaveGame', id);
    expect((await read(late, id, 'state { paused }')).state.paused).toBe(true);
    expect(await tell(late, 'askForSeat', id)).toBe('WRONG_PHASE');
  });

  it('keeps watching through a new link once promised, and stops asking if not', async () => {
    const [host, late, other] = await guests('Ada', 'Bo', 'Cy');
    const id = await openTable(host, { seatCount: 8, rounds: 2, visibility: 'PRIVATE' });
    const oldCode = `, inviteCode: "${(await read(host, id, 'inviteCode')).inviteCode}"`;
    for (const each of [late, other]) await tell(each, 'askForSeat', id, oldCode);
    await tell(host, 'giveSeat', id, `, seat: 2, playerId: "${late.id}"`);
    await host.query(`mutation { renewInviteCode(gameId: "${id}") }`);
    expect([await read(late, id, 'id', oldCode), await read(other, id, 'id', oldCode)]).toEqual([{ id }, null]);
    expect(await requestsOf(host, id)).toEqual([]);
    await tell(host, 'declineSeatRequest', id, `, playerId: "${late.id}"`);
    expect(await read(late, id, 'id', oldCode)).toBeNull();
  });

  async function suspend({ id }) {
    const { database, accounts } = server.services;
    await database.prisma.player.update({ where: { id }, data: { suspendedUntil: new Date('2999-01-01') } });
    await accounts.enforce(id);
  }

  it.each([
    ['withdraws', ({ late, id }) => tell(late, 'withdrawSeatRequest', id)],
    ['is declined', ({ host, late, id }) => tell(host, 'declineSeatRequest', id, `, playerId: "${late.id}"`)],
    ['is erased', ({ late }) => server.services.accounts.erase(late)],
    ['is suspended', ({ late }) => suspend(late)],
  ])('who %s after a promise leaves the seat to its bot, in a game that is still proved', async (_, go) => {
    const [host, late] = await guests('Ada', 'Bo');
    const id = await openTable(host, { seatCount: 8, rounds: 2 });
    await tell(late, 'askForSeat', id);
    await tell(host, 'giveSeat', id, `, seat: 2, playerId: "${late.id}"`);
    await go({ host, late, id });
    const { events } = await read(host, id, 'events { type: __typename }');
    expect(events.map(({ type }) => type).filter((type) => type.includes('Promise'))).toEqual([
      'SeatPromised',
      'PromiseWithdrawn',
    ]);
    expect([await tell(host, 'quitGame', id), await verdictOn(host, id)]).toEqual(['OK', 'PROVED']);
  });

  it('is not promised a seat if erased while the host agrees, nor once the host has blocked them', async () => {
    const [host, late, pest] = await guests('Ada', 'Bo', 'Cy');
    const id = await openTable(host, { rounds: 2 });
    const give = ({ id: playerId }) => tell(host, 'giveSeat', id, `, seat: 2, playerId: "${playerId}"`);
    for (const each of [late, pest]) await tell(each, 'askForSeat', id);
    await host.query(`mutation { blockPlayer(playerId: "${pest.id}") }`);
    expect(await give(pest)).toBe('FORBIDDEN');

    const { games, accounts } = server.services;
    const { act } = games;
    vi.spyOn(games, 'act').mockImplementationOnce((...given) => accounts.erase(late).then(() => act(...given)));
    expect(await give(late)).toBe('OK');
    expect((await games.logOf(id)).state.seats[1].promisedTo).toBeNull();
  });

  it.each([
    ['GAME_FULL', 'in the last round', { rounds: 1 }],
    ['WRONG_PHASE', 'before the start', { rounds: 2, bots: 1 }],
    ['NOT_FOUND', 'at a private table, without its code', { rounds: 2, visibility: 'PRIVATE' }],
  ])('is told %s %s', async (code, _, options) => {
    const [host, late] = await guests('Ada', 'Bo');
    expect(await tell(late, 'askForSeat', await openTable(host, options))).toBe(code);
  });
});

describe('alone against bots', () => {
  const hintFor = (id) => `{ hint(gameId: "${id}") { cards code } }`;

  it('a player gets hints that are legal moves, and can quit', async () => {
    const [ada] = await guests('Ada');
    const id = await openTable(ada, { seatCount: 8 });
    const { hand } = (await seatState(ada, id)).seats[0];
    const { cards } = (await ada.query(hintFor(id))).hint;
    expect(hand.filter((card) => cards.includes(card))).toHaveLength(3);
    const { state } = await playSeat(ada, id, ({ phase }) => phase === 'PLAYING');
    expect(state.legalCards).toEqual(expect.arrayContaining((await ada.query(hintFor(id))).hint.cards));

    expect([await tell(ada, 'quitGame', id), await tell(ada, 'quitGame', id)]).toEqual(['OK', 'WRONG_PHASE']);
    expect((await read(ada, id, 'state { abandonedFor }')).state.abandonedFor).toBe('QUIT');
    expect(await verdictOn(ada, id)).toBe('PROVED');
  });

  it('is not so beside another person, even one who has left, nor at an arranged table', async () => {
    const [ada, bo] = await guests('Ada', 'Bo');
    const shared = await openTable(ada, { guests: [bo] });
    await tell(bo, 'leaveGame', shared);
    const arranged = REAL_WORLD.random.id();
    await server.services.games.arrange({
      id: arranged,
      options: { seatCount: 3, rounds: 2 },
      seats: [{ playerId: ada.id }, { bot: 'EASY' }, { bot: 'EASY' }],
      entropySeconds: 0,
      ifAbsent: 'PLAY',
      belongsTo: { kind: 'TEST', id: 'test' },
    });
    for (const id of [shared, arranged]) {
      expect([await ada.codeOf(hintFor(id)), await tell(ada, 'quitGame', id)]).toEqual(['FORBIDDEN', 'FORBIDDEN']);
    }
    expect(await tell(bo, 'askForSeat', arranged)).toBe('GAME_FULL');
  });
});

it('shuts a removed player out of a private game, and gives its code only to those seated', async () => {
  const [host, pest, watcher] = await guests('Ada', 'Bo', 'Cy');
  const id = await openTable(host, { guests: [pest], seatCount: 4, bots: 0, visibility: 'PRIVATE' });
  const { inviteCode } = (await read(pest, id, 'company { inviteCode }')).company;
  const withCode = `, inviteCode: "${inviteCode}"`;
  await tell(host, 'removePlayer', id, ', seat: 2');
  expect(await read(pest, id, 'id', withCode)).toBeNull();
  expect(await tell(pest, 'joinGame', id, withCode)).toBe('FORBIDDEN');
  expect(await read(watcher, id, 'company { inviteCode }', withCode)).toEqual({ company: { inviteCode: null } });
});
