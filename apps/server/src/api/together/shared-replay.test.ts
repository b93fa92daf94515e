import { startTestServer } from '@papayoo/testing';
import { afterAll, beforeAll, expect, it, onTestFinished } from 'vitest';
import { ask, claim, gameOf, midRound, outcomeOf, person, report, send, storeGame } from '../moderation/testing/scene';
import { REPLAY } from './testing/scene';

let server, ada, bo, eve;
let ahead = 0;
beforeAll(async () => {
  server = await startTestServer({ now: () => Date.now() + ahead });
  [ada, bo, eve] = await Promise.all(['Ada', 'Bo', 'Eve'].map((name) => person(server, name)));
});
afterAll(() => server.close());

const run = (who, field, args) => send(who, field, args, REPLAY);
async function started(options = {}, by = ada) {
  const gameId = await storeGame(server, [ada, bo], options);
  return { gameId, id: (await run(by, 'startSharedReplay', { gameId, step: 10 })).id };
}
function follow(who, { gameId, id }, more = '') {
  const socket = who.socket();
  onTestFinished(socket.drop);
  return socket.subscribe(`subscription { sharedReplayChanged(gameId: "${gameId}", id: "${id}" ${more}) ${REPLAY} }`);
}
const names = ({ people }) => people.map(({ name }) => name);

it('brings two players who press at once to one replay, which only their table is told of', async () => {
  const gameId = await storeGame(server, [ada, bo]);
  const [one, other] = await Promise.all([ada, bo].map((who) => run(who, 'startSharedReplay', { gameId, step: 10 })));
  expect([other.id, other.leader]).toEqual([one.id, one.leader]);
  const coachs = await run(eve, 'startSharedReplay', { gameId, step: 12, seat: 2 });
  expect(coachs).toMatchObject({ step: 12, seat: 2, leader: { name: 'Eve' }, people: [{ name: 'Eve' }] });
  const told = await Promise.all([bo, eve].map((who) => gameOf(who, gameId, 'tableReplay { id }')));
  expect(told).toEqual([{ tableReplay: { id: one.id } }, { tableReplay: null }]);
});

it('takes a visitor with the link wherever the leader goes, and nobody else moves it', async () => {
  const at = await started();
  const feed = follow(server.anonymous, at);
  await run(bo, 'joinSharedReplay', at);
  await run(ada, 'moveSharedReplay', { ...at, step: 30, seat: 2, pointedCard: 'P20' });
  expect(await feed.until(({ step }) => step === 30)).toMatchObject({ version: 2, seat: 2, pointedCard: 'P20' });
  expect(await outcomeOf(run(bo, 'moveSharedReplay', { ...at, step: 5 }))).toBe('NOT_THE_LEADER');
  expect(await outcomeOf(run(bo, 'passLead', { ...at, playerId: bo.id }))).toBe('NOT_THE_LEADER');
  expect(await outcomeOf(run(ada, 'passLead', { ...at, playerId: eve.id }))).toBe('NOT_IN_REPLAY');
  expect(await run(ada, 'passLead', { ...at, playerId: bo.id })).toMatchObject({ step: 30, pointedCard: null });
  expect(await outcomeOf(run(ada, 'moveSharedReplay', { ...at, step: 5 }))).toBe('NOT_THE_LEADER');
  await run(bo, 'moveSharedReplay', { ...at, step: 31 });
  expect(await feed.until(({ step }) => step === 31)).toMatchObject({
    leader: { name: 'Bo' },
    seat: null,
    pointedCard: null,
  });
  expect(await run(bo, 'leaveSharedReplay', at)).toMatchObject({ leader: { name: 'Ada' }, people: [{ name: 'Ada' }] });
});

it('lets a follower lead once the leader has been away for a while, or is suspended', async () => {
  const at = await started();
  const cy = await person(server, 'Cy');
  await run(cy, 'joinSharedReplay', at);
  ahead += 41_000;
  await follow(cy, at).until((replay) => names(replay).join() === 'Cy');
  expect(await outcomeOf(run(eve, 'passLead', { ...at, playerId: cy.id }))).toBe('NOT_THE_LEADER');
  expect((await run(cy, 'passLead', { ...at, playerId: cy.id })).leader).toEqual({ name: 'Cy' });
  await run(bo, 'joinSharedReplay', at);
  await send(server.admin, 'suspendPlayer', { playerId: cy.id, hours: 1, reason: 'No.' }, '{ createdAt }');
  expect((await gameOf(bo, at.gameId, `sharedReplay(id: "${at.id}") ${REPLAY}`)).sharedReplay.leader).toEqual({
    name: 'Bo',
  });
});

it('refuses a pointer at any card that is still in a hand, in the same words whoever holds it', async () => {
  const at = await started({ stopAt: midRound });
  const { seq: step, seats, tricks } = (await server.services.games.logOf(at.gameId)).state;
  const point = (pointedCard, to = step) => run(ada, 'moveSharedReplay', { ...at, step: to, pointedCard });
  const refusals = await Promise.all(seats.map(({ hand }) => point(hand[0]).catch(({ errors }) => errors[0])));
  expect(refusals[0].extensions.reason).toBe('CARD_STILL_HIDDEN');
  expect(refusals).toEqual(seats.map(() => refusals[0]));
  const played = tricks[1].plays[0].card;
  expect([await outcomeOf(point(played)), await outcomeOf(point(played, 10))]).toEqual(['OK', 'CARD_STILL_HIDDEN']);
});

it('opens no private game, and sends away a follower whose invite code is revoked', async () => {
  const at = await started({ visibility: 'PRIVATE', stopAt: midRound });
  const { inviteCode } = await gameOf(ada, at.gameId, 'inviteCode');
  expect(await outcomeOf(run(eve, 'joinSharedReplay', at))).toBe('NOT_FOUND');
  expect(await outcomeOf(follow(eve, at).all())).toBe('NOT_FOUND');
  const feed = follow(eve, at, `inviteCode: "${inviteCode}"`);
  await feed.until(Boolean);
  await send(ada, 'revokeInviteCode', { gameId: at.gameId });
  await run(ada, 'moveSharedReplay', { ...at, step: 11 });
  expect([await outcomeOf(feed.all()), feed.results.length]).toEqual(['NOT_FOUND', 1]);
  const elsewhere = { gameId: await storeGame(server, [eve]), id: at.id };
  expect(await outcomeOf(run(eve, 'joinSharedReplay', elsewhere))).toBe('NO_SUCH_REPLAY');
});

it('has a chat of its own, with the same blocks and reports as a table’s', async () => {
  const at = await started();
  const [rude, mod] = [await person(server, 'Rude'), await person(server, 'Mod', 'MODERATOR')];
  const room = { gameId: at.gameId, room: at.id };
  const say = (who, text, place = room) => send(who, 'sendChat', { ...place, text }, '{ number }');
  const heardBy = async (who, more = `room: "${at.id}"`) =>
    (await ask(who, `{ chat(gameId: "${at.gameId}" ${more}) { text } }`)).map(({ text }) => text);
  await say(bo, 'At the table', { gameId: at.gameId });
  expect([await outcomeOf(say(rude, 'Early')), await outcomeOf(heardBy(rude))]).toEqual(['NOT_IN_ROOM', 'NOT_IN_ROOM']);
  for (const who of [rude, eve]) await run(who, 'joinSharedReplay', at);
  expect([await say(rude, 'Insult'), await say(ada, 'Stop')]).toEqual([{ number: 1 }, { number: 2 }]);
  expect(await outcomeOf(heardBy(eve, ''))).toBe('NOT_SEATED');
  expect([await heardBy(eve), await heardBy(bo, '')]).toEqual([['Insult', 'Stop'], ['At the table']]);

  const about = { kind: 'CHAT', ...room, playerId: rude.id };
  expect(await outcomeOf(report(bo, about))).toBe('NOT_IN_ROOM');
  const { id } = await report(eve, about);
  await claim(mod, id);
  const { reportEvidence } = await ask(mod, `{ case(gameId: "${id}") { reportEvidence { chat { text } } } }`);
  expect(reportEvidence.chat).toEqual([{ text: 'Insult' }, { text: 'Stop' }]);

  await send(ada, 'blockPlayer', { playerId: rude.id });
  await run(rude, 'leaveSharedReplay', at);
  expect([await heardBy(ada), await outcomeOf(run(rude, 'joinSharedReplay', at))]).toEqual([['Stop'], 'NOT_WELCOME']);
});

it('is deleted 30 days after it was last used', async () => {
  const [old, used] = [await started(), await started()];
  ahead += 29 * 86_400_000;
  await run(ada, 'joinSharedReplay', used);
  ahead += 2 * 86_400_000;
  await server.services.together.pruning.run();
  const outcomes = [old, used].map((at) => outcomeOf(run(bo, 'joinSharedReplay', at)));
  expect(await Promise.all(outcomes)).toEqual(['NO_SUCH_REPLAY', 'OK']);
});
