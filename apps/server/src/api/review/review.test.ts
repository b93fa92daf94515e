import { openTable, playGame, playSeat, startTestServer } from '@papayoo/testing';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';

const ALTERNATIVE = '{ cards expected standardError loss lossError }';
const MOVES = `moves { seq round trick seat actor grade played ${ALTERNATIVE} best ${ALTERNATIVE} alternatives ${ALTERNATIVE}
  reason { code played better suit card text } }`;
const SUMMARIES = 'summaries { seat decisions inaccuracies mistakes blunders pointsLost }';
const READ = `query ($id: ID!, $code: String) { game(id: $id, inviteCode: $code) {
  review { analyser status progress ${SUMMARIES} rounds { round status ${SUMMARIES} ${MOVES} } } } }`;
const REQUEST = `mutation ($id: ID!, $round: Int, $code: String) {
  requestReview(gameId: $id, round: $round, inviteCode: $code) { status } }`;
const FOLLOW = `subscription ($id: ID!, $code: String) { reviewProgress(gameId: $id, inviteCode: $code) { status progress } }`;

let server;
let ana;
beforeAll(async () => {
  server = await startTestServer({ seed: 1 });
  ana = await server.guest('Ana');
});
afterAll(() => server.close());

const read = async (visitor, id, code) => (await visitor.query(READ, { id, code })).game?.review ?? null;
const follow = (visitor, id, code) => visitor.socket().subscribe(FOLLOW, { id, code }).all();

describe('the review', () => {
  it('is made on request for the scored rounds of a running game, and kept across a restart', async () => {
    const id = await openTable(ana, { seatCount: 6, rounds: 2 });
    await expect(ana.query(REQUEST, { id })).rejects.toMatchObject({
      code: 'WRONG_PHASE',
      message: 'Round 1 has not been scored, so it cannot be reviewed. Ask again once it has been.',
    });
    await playSeat(ana, id, (state) => state.round === 2 && state.phase === 'PLAYING');
    expect(await ana.codeOf(REQUEST, { id, round: 2 })).toBe('WRONG_PHASE');
    expect(await ana.codeOf(REQUEST, { id, round: 3 })).toBe('BAD_USER_INPUT');
    expect(await ana.codeOf(REQUEST, { id, round: 0 })).toBe('BAD_USER_INPUT');
    const unasked = { status: 'NOT_REQUESTED', summaries: [] };
    expect(await read(ana, id)).toMatchObject({ ...unasked, rounds: [{ ...unasked, round: 1, moves: [] }] });

    await server.anonymous.query(REQUEST, { id });
    const heard = await follow(server.anonymous, id);
    expect(heard.at(-1)).toEqual({ status: 'DONE', progress: 1 });

    const review = await read(server.anonymous, id);
    const [{ moves, summaries }, ...later] = review.rounds;
    expect([review.summaries, later]).toEqual([summaries, []]);
    const { game } = await ana.query(
      `query ($id: ID!) { game(id: $id) { events { seq ... on CardPlayed { seat card } ... on CardsPassed { seat cards } } } }`,
      { id },
    );
    const made = game.events.filter(({ seat }) => seat).slice(0, 6 + 60);
    expect(moves.map(({ seq, seat, played }) => [seq, seat, played.cards])).toEqual(
      made.map(({ seq, seat, card, cards }) => [seq, seat, cards ?? [card]]),
    );
    const explained = moves.filter(({ reason }) => reason?.text.endsWith('.'));
    expect(explained.length).toBeGreaterThan(0);
    expect(summaries.reduce((sum, each) => sum + each.inaccuracies + each.mistakes + each.blunders, 0)).toBe(
      explained.length,
    );

    const MINE = `{ myMistakes { gameId solved move { seq seat line played { cards } best { cards } } } myMistakeKinds { count unsolved } }`;
    const ANSWER =
      'mutation ($id: ID!, $seq: Int!, $card: Card!) { answerMistake(gameId: $id, seq: $seq, card: $card) }';
    const own = explained.filter(({ seat, trick }) => seat === 1 && trick);
    const { myMistakes } = await ana.query(MINE);
    expect(myMistakes.map(({ move }) => move.seq).sort()).toEqual(own.map(({ seq }) => seq).sort());
    const bo = await server.guest('Bo');
    expect(await bo.query(MINE)).toEqual({ myMistakes: [], myMistakeKinds: [] });
    expect(own, 'the seed must deal Ana a round in which she plays a card badly').not.toEqual([]);
    const [{ move }] = myMistakes;
    const answer = (cards) => ({ id, seq: move.seq, card: cards[0] });
    expect(await bo.codeOf(ANSWER, answer(move.best.cards))).toBe('NOT_FOUND');
    expect(await ana.query(ANSWER, answer(move.played.cards))).toEqual({ answerMistake: false });
    expect(await ana.query(ANSWER, answer(move.best.cards))).toEqual({ answerMistake: true });
    expect((await ana.query(MINE)).myMistakes.at(-1)).toEqual({ gameId: id, solved: true, move });

    const [{ move: ecart }] = (
      await ana.query('{ myMistakes(withEcarts: true) { move { seq trick best { cards } } } }')
    ).myMistakes.filter((mistake) => mistake.move.trick === null);
    const PASS =
      'mutation ($id: ID!, $seq: Int!, $cards: [Card!]) { answerMistake(gameId: $id, seq: $seq, cards: $cards) }';
    for (const cards of [null, ecart.best.cards.slice(1)]) {
      expect(await ana.codeOf(PASS, { id, seq: ecart.seq, cards })).toBe('BAD_USER_INPUT');
    }
    expect(await ana.query(PASS, { id, seq: ecart.seq, cards: ecart.best.cards.toReversed() })).toEqual({
      answerMistake: true,
    });

    await server.restart();
    expect(await ana.query(REQUEST, { id })).toEqual({ requestReview: { status: 'DONE' } });
    expect(await read(ana, id)).toEqual(review);
  });

  it('of a private game is only for those who may see the game', async () => {
    const id = await playGame(ana, { visibility: 'PRIVATE', seatCount: 8 });
    const bo = await server.guest('Bo');
    expect(await bo.codeOf(REQUEST, { id })).toBe('NOT_FOUND');
    await expect(follow(bo, id)).rejects.toMatchObject({ code: 'NOT_FOUND' });
    expect(await read(bo, id)).toBeNull();

    const { game } = await ana.query('query ($id: ID!) { game(id: $id) { code: inviteCode } }', { id });
    expect(await follow(bo, id, game.code)).toEqual([{ status: 'NOT_REQUESTED', progress: 0 }]);
    expect(await bo.codeOf(REQUEST, { id, ...game })).toBe('OK');
    expect((await read(bo, id, game.code)).status).not.toBe('NOT_REQUESTED');
  });
});
