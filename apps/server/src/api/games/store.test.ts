import { DATABASE_KINDS, makeMove, openTable, playGame, seatState, startTestServer } from '@papayoo/testing';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';

const JOIN = 'mutation ($id: ID!, $commandId: ID) { joinGame(gameId: $id, commandId: $commandId) { id } }';
const CREATE = 'mutation ($input: CreateGameInput!) { createGame(input: $input) { id lastSeq } }';
const PASS = 'mutation ($input: PassCardsInput!) { passCards(input: $input) { seq hash } }';

describe.each(DATABASE_KINDS)('the event log on the %s database', (database) => {
  let server;
  let prisma;
  beforeAll(async () => {
    server = await startTestServer({ database });
    prisma = server.services.database.prisma;
  });
  afterAll(() => server.close());

  const guests = (count) => Promise.all(Array.from({ length: count }, () => server.guest()));
  const rowsOf = (gameId) => prisma.gameEvent.findMany({ where: { gameId }, orderBy: { seq: 'asc' } });

  /** Runs SQL against the log as someone who has switched its trigger off. */
  const tamper = (sql, ...values) =>
    prisma.$transaction(async (tx) => {
      await tx.$executeRawUnsafe('SET LOCAL session_replication_role = replica');
      await tx.$executeRawUnsafe(sql, ...values);
    });

  it('keeps each deal, écart, roll and play as a row, with no gap and no name', async () => {
    const rows = await rowsOf(await playGame(await server.guest('Zéphyrine'), { seatCount: 4 }));
    const count = (type) => rows.filter((row) => row.type === type).length;
    expect(['CardsDealt', 'CardsPassed', 'DieRolled', 'CardPlayed', 'TrickWon'].map(count)).toEqual([1, 4, 1, 60, 15]);
    expect(rows.map((row) => row.seq)).toEqual(rows.map((_, index) => index + 1));
    expect(JSON.stringify(rows)).not.toContain('Zéphyrine');
    expect(await prisma.gameSecret.count({ where: { gameId: rows[0].gameId } })).toBe(0);
  });

  it('lets one of two appends for a seq win, and stores nothing of the other, in one batch too', async () => {
    const [host] = await guests(1);
    const [id, other] = [await openTable(host, { bots: 0 }), await openTable(host, { bots: 0 })];
    const part = async (game_id, mark, previous) => {
      const last = (await rowsOf(game_id)).at(-1);
      const row = (seq) => ({ ...last, game_id, seq, at: last.at.getTime(), hash: `${mark}${seq}` });
      const seal = { game_id, key_id: mark, public_key: '', signature: '' };
      const events = [{ ...row(last.seq + 1), previous: previous ?? last.hash }, row(last.seq + 2)];
      return { events, extra: { game_id, seal } };
    };
    const append = (parts) => prisma.$queryRaw`
      SELECT append_events(
        ${JSON.stringify(parts.flatMap(({ events }) => events))}::jsonb,
        ${JSON.stringify(parts.map(({ extra }) => extra))}::jsonb
      ) AS lost`;

    const rivals = [await part(id, 'a'), await part(id, 'b')];
    const results = await Promise.all(rivals.map((rival) => append([rival])));
    expect(results.flat()).toEqual([{ lost: id }]);
    const winner = results[0].length === 0 ? 'a' : 'b';
    expect((await rowsOf(id)).slice(3).map((row) => row.hash)).toEqual([`${winner}4`, `${winner}5`]);

    expect(await append([await part(id, 'c', 'not the last hash'), await part(other, 'd')])).toEqual([{ lost: id }]);
    expect([(await rowsOf(id)).length, (await rowsOf(other)).length]).toEqual([5, 5]);
    const seals = await prisma.gameSeal.findMany({ where: { gameId: { in: [id, other] } }, orderBy: { keyId: 'asc' } });
    expect(seals.map(({ keyId }) => keyId)).toEqual([winner, 'd']);
    await tamper('DELETE FROM game_seals WHERE game_id IN ($1, $2)', id, other);
    await tamper('DELETE FROM game_events WHERE game_id IN ($1, $2)', id, other);
    await prisma.game.deleteMany({ where: { id: { in: [id, other] } } });
  });

  it('seats exactly as many of a rush of players as there are seats', async () => {
    const [host, ...crowd] = await guests(9);
    const id = await openTable(host, { seatCount: 4, bots: 0 });
    const codes = await Promise.all(crowd.map((guest) => guest.codeOf(JOIN, { id })));
    expect(codes.toSorted()).toEqual([...Array(5).fill('GAME_FULL'), 'OK', 'OK', 'OK']);
    expect((await rowsOf(id)).filter((row) => row.type === 'CardsDealt')).toHaveLength(1);
  });

  it('stores a repeated command once, and gives the first receipt each time, after a restart too', async () => {
    const [host, ...others] = await guests(3);
    const id = await openTable(host, { guests: others });
    const state = await seatState(host, id);
    const receipts = await Promise.all([1, 2, 3].map(() => makeMove(host, id, state, 'once')));
    await server.restart();
    prisma = server.services.database.prisma;
    receipts.push(await makeMove(host, id, state, 'once'));
    expect(new Set(receipts.map((receipt) => JSON.stringify(receipt))).size).toBe(1);
    expect((await rowsOf(id)).filter((row) => row.type === 'CardsPassed')).toHaveLength(1);

    const cards = state.seats[0].hand.slice(5, 10);
    expect(await host.codeOf(PASS, { input: { gameId: id, cards, commandId: 'once' } })).toBe('COMMAND_ID_REUSED');
    // The same id is free for another player, and leaves a different digest.
    await makeMove(others[0], id, await seatState(others[0], id), 'once');
    const digests = (await rowsOf(id)).flatMap((row) => row.command ?? []);
    expect(new Set(digests).size).toBe(2);
  });

  it('creates one game for one command id, and another for another player', async () => {
    const [first, second] = await guests(2);
    const input = { seatCount: 5, commandId: '1' };
    const made = await Promise.all([first, first, second].map((guest) => guest.query(CREATE, { input })));
    const [a, again, b] = made.map((data) => data.createGame);
    expect(again).toEqual(a);
    expect(b.id).not.toBe(a.id);
    expect(await first.codeOf(CREATE, { input: { ...input, seatCount: 6 } })).toBe('COMMAND_ID_REUSED');
  });

  it.each([
    "UPDATE game_events SET actor = 'SERVER'",
    'DELETE FROM game_events',
    'TRUNCATE game_events',
    "UPDATE game_seals SET signature = ''",
    'DELETE FROM game_seals',
  ])('refuses %s', async (sql) => {
    await expect(prisma.$executeRawUnsafe(sql)).rejects.toThrow(/append-only/);
  });

  it('rebuilds the read models from the log', async () => {
    const [host, guest] = await guests(2);
    await playGame(host, { rounds: 2 });
    await openTable(host, { guests: [guest] });
    await openTable(host, { bots: 1 });
    const models = () =>
      prisma.game.findMany({ orderBy: { id: 'asc' }, include: { seats: { orderBy: { seat: 'asc' } } } });
    const before = await models();
    expect(new Set(before.map((game) => game.status))).toEqual(new Set(['OPEN', 'RUNNING', 'FINISHED']));

    await prisma.game.deleteMany({ where: { status: 'FINISHED' } });
    await prisma.gameSeat.updateMany({ data: { total: 999 } });
    await prisma.game.create({ data: { ...before[0], id: 'nosuchgame', seats: undefined } });
    expect(await server.services.games.rebuild()).toEqual({ games: before.length, corrupt: [] });
    expect(await models()).toEqual(before);
  });

  it('reports a damaged game as corrupt at its seq, and serves the others', async () => {
    const [host] = await guests(1);
    const [changed, holed, cut, sound] = [
      await playGame(host),
      await playGame(host),
      await playGame(host),
      await playGame(host),
    ];
    await tamper(
      `UPDATE game_events SET data = jsonb_set(data, '{seat}', '9') WHERE game_id = $1 AND seq = 20`,
      changed,
    );
    await tamper('DELETE FROM game_events WHERE game_id = $1 AND seq = 30', holed);
    await tamper('DELETE FROM game_events WHERE game_id = $1 AND seq >= 40', cut);
    await server.restart();

    const read = (id) => host.query('query ($id: ID!) { game(id: $id) { state { phase } } }', { id });
    for (const [id, seq] of [
      [changed, 20],
      [holed, 30],
      [cut, 40],
    ]) {
      await expect(read(id)).rejects.toMatchObject({ code: 'GAME_CORRUPT', extensions: { seq } });
    }
    expect(await read(sound)).toEqual({ game: { state: { phase: 'FINISHED' } } });
    const { data } = await host.send('{ games(filter: { mine: true }) { nodes { id state { phase } } } }');
    expect(data.games.nodes.map((game) => game.state?.phase ?? null)).toEqual(['FINISHED', null, null, null]);
  });
});
