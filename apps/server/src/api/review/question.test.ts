import { startTestServer } from '@papayoo/testing';
import { afterAll, beforeAll, expect, it, onTestFinished } from 'vitest';
import { gameOf, midRound, outcomeOf, person, send, storeGame } from '../testing/scene';

let server, ada, gameId, events;
beforeAll(async () => {
  server = await startTestServer();
  ada = await person(server, 'Ada');
  gameId = await storeGame(server, [ada], { seatCount: 8 });
  events = (await server.services.games.logOf(gameId)).events.slice();
});
afterAll(() => server.close());

const QUESTION = '{ seat choices cardCount played myAnswer answerCount answers { cards count } }';
const questionAt = async (who, step, id = gameId) =>
  (await gameOf(who, id, `question(step: ${step}) ${QUESTION}`)).question;
const answer = (who, step, cards, id = gameId) => send(who, 'answerQuestion', { gameId: id, step, cards }, QUESTION);
const ofType = (type) => events.filter((event) => event.type === type);

it('counts each person’s first answer beside the real move, and forgets an erased one’s', async () => {
  const [{ seq, seat, card }] = ofType('CardPlayed');
  const { choices, ...asked } = await questionAt(server.anonymous, seq);
  expect(asked).toEqual({ seat, cardCount: 1, played: [card], myAnswer: null, answerCount: 0, answers: [] });
  const [bo, cy] = [await person(server, 'Bo'), await person(server, 'Cy')];
  for (const [who, choice] of [
    [ada, 0],
    [bo, 1],
    [cy, 1],
  ])
    await answer(who, seq, [choices[choice]]);
  expect(await answer(ada, seq, [choices[2]])).toMatchObject({
    myAnswer: [choices[0]],
    answers: [
      { cards: [choices[1]], count: 2 },
      { cards: [choices[0]], count: 1 },
    ],
  });
  await cy.query('mutation { eraseAccount }');
  expect((await questionAt(ada, seq)).answerCount).toBe(2);
});

it('takes an écart in any order, and nothing that the seat could not have chosen', async () => {
  const [{ seq }, other] = ofType('CardsPassed');
  const { choices } = await questionAt(ada, seq);
  for (const cards of [[choices[0]], [choices[0], choices[0], choices[1]], choices.slice(0, 4), other.cards])
    expect(await outcomeOf(answer(ada, seq, cards))).toBe('BAD_USER_INPUT');
  expect((await answer(ada, seq, choices.slice(0, 3).toReversed())).myAnswer).toEqual(choices.slice(0, 3));
});

it('asks nothing of a forced card, of another event, or of a round that is being played', async () => {
  for (const step of [ofType('CardPlayed').at(-1).seq, ofType('TrickWon')[0].seq, 1, 0, 9999])
    expect([await questionAt(ada, step), await outcomeOf(answer(ada, step, ['S2']))]).toEqual([null, 'NOT_A_QUESTION']);
  const running = await storeGame(server, [ada], { stopAt: midRound });
  const own = (await server.services.games.logOf(running)).events
    .slice()
    .find((event) => event.type === 'CardsPassed' && event.seat === 1);
  expect([await questionAt(ada, own.seq, running), await outcomeOf(answer(ada, own.seq, own.cards, running))]).toEqual([
    null,
    'NOT_A_QUESTION',
  ]);
});

it('gives an open page the review’s answer as soon as that seat has been judged', async () => {
  const [{ seq, seat, card }] = ofType('CardPlayed');
  const socket = server.anonymous.socket();
  onTestFinished(socket.drop);
  const query = `{ game(id: "${gameId}") { question(step: ${seq}) { review { seq played { cards } } } } }`;
  const page = socket.subscribe('subscription ($query: String!) { answer(query: $query) }', { query });
  await page.until((text) => text.includes('"review":null'));
  await send(server.anonymous, 'requestReview', { gameId, round: 1, firstSeat: seat }, '{ status }');
  const { data } = JSON.parse(await page.until((text) => text.includes('played')));
  expect(data.game.question.review).toEqual({ seq, played: { cards: [card] } });
});
