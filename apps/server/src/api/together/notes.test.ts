import { LIMITS } from '@papayoo/guard';
import { parseRecord } from '@papayoo/record';
import { playSeat, startTestServer } from '@papayoo/testing';
import { afterAll, beforeAll, expect, it, onTestFinished } from 'vitest';
import {
  ask,
  claim,
  dispute,
  gameOf,
  midRound,
  outcomeOf,
  person,
  report,
  rule,
  send,
  storeGame,
} from '../moderation/testing/scene';

let server, ada, bo, eve;
beforeAll(async () => {
  server = await startTestServer();
  [ada, bo, eve] = await Promise.all(['Ada', 'Bo', 'Eve'].map((name) => person(server, name)));
});
afterAll(() => server.close());

const add = (who, gameId, text, more = {}) =>
  send(who, 'addNote', { gameId, step: 20, text, shared: true, ...more }, '{ id text heldBack }');
const textsFor = async (who, id) =>
  (await gameOf(who, id, 'notes { nodes { text } }')).notes.nodes.map(({ text }) => text);
const recordFor = async (who, id, args = '') => (await gameOf(who, id, `record${args}`)).record;

it('keeps a note for its author unless it is shared, in the list and in the record', async () => {
  const id = await storeGame(server, [ada, bo]);
  const plain = await recordFor(bo, id);
  await send(ada, 'addNote', { gameId: id, step: 30, text: 'Mine' }, '{ id }');
  await add(ada, id, 'For all\nTrick: S1');
  expect(await textsFor(ada, id)).toEqual(['For all\nTrick: S1', 'Mine']);
  for (const reader of [bo, server.anonymous, server.admin]) {
    expect(await textsFor(reader, id)).toEqual(['For all\nTrick: S1']);
    expect(await recordFor(reader, id)).toBe(await recordFor(ada, id, '(privateComments: false)'));
  }
  expect(await recordFor(bo, id)).toContain('# Step 20, Ada: For all\n#   Trick: S1\n');
  expect(await recordFor(bo, id)).not.toContain('Mine');
  expect(await recordFor(ada, id)).toContain('# Step 30, Ada (private): Mine\n');
  expect(parseRecord(await recordFor(ada, id)).events).toEqual(parseRecord(plain).events);
});

it('holds back what is written during a round, on whatever step, until that round is scored', async () => {
  const id = await storeGame(server, [ada], { rounds: 2, seatCount: 8, stopAt: midRound });
  expect(await add(ada, id, 'I hold the Papayoo', { step: 1 })).toMatchObject({ heldBack: true });
  expect([await textsFor(ada, id), await textsFor(eve, id)]).toEqual([['I hold the Papayoo'], []]);
  expect(await recordFor(ada, id)).not.toContain('Papayoo');
  expect(await outcomeOf(report(eve, { kind: 'NOTE', gameId: id, playerId: ada.id }))).toBe('NOTHING_SAID');
  await playSeat(ada, id, ({ round }) => round === 2);
  await add(ada, id, 'And now I do not');
  expect(await textsFor(eve, id)).toEqual(['I hold the Papayoo']);
});

it('lets nobody advise from beside a rated table, even once a round is scored', async () => {
  const gameId = await storeGame(server, [bo], { rated: true, rounds: 2, stopAt: ({ round }) => round === 2 });
  await send(bo, 'inviteNoteWriter', { gameId, playerId: ada.id });
  const { id } = await add(ada, gameId, 'Keep your hearts', { step: 1 });
  await server.services.database.prisma.note.updateMany({ where: { gameId, id }, data: { writtenInRound: 1 } });
  expect([await textsFor(ada, gameId), await textsFor(bo, gameId)]).toEqual([['Keep your hearts'], []]);
  expect(await outcomeOf(send(ada, 'startSharedReplay', { gameId, step: 1 }, '{ id }'))).toBe('NOT_SHAREABLE_YET');
});

it('takes notes from the players and whoever they invite, and lets them remove a guest’s', async () => {
  const gameId = await storeGame(server, [ada, bo]);
  const invitation = { gameId, playerId: eve.id };
  expect(await outcomeOf(add(eve, gameId, 'Hello'))).toBe('NOT_A_NOTE_WRITER');
  expect(await outcomeOf(send(eve, 'inviteNoteWriter', invitation))).toBe('NOT_SEATED');
  await send(ada, 'inviteNoteWriter', invitation);
  expect(await gameOf(eve, gameId, 'mayAddNotes noteWriters { name }')).toEqual({
    mayAddNotes: true,
    noteWriters: null,
  });
  const [guests, players] = [await add(eve, gameId, 'Coach'), await add(ada, gameId, 'Player', { step: 21 })];
  for (const who of [bo, eve])
    expect(await outcomeOf(send(who, 'removeNote', { gameId, id: players.id }))).toBe('NOT_YOUR_NOTE');
  await send(bo, 'removeNote', { gameId, id: guests.id });
  await send(bo, 'removeNoteWriter', invitation);
  expect([await textsFor(eve, gameId), await outcomeOf(add(eve, gameId, 'Again'))]).toEqual([
    ['Player'],
    'NOT_A_NOTE_WRITER',
  ]);
});

it('adds a note once, even if its command comes again after it was removed', async () => {
  const gameId = await storeGame(server, [ada]);
  const [first, second] = await Promise.all([1, 2].map(() => add(ada, gameId, 'Once', { commandId: 'c' })));
  expect([second, await textsFor(ada, gameId)]).toEqual([first, ['Once']]);
  expect(await outcomeOf(add(ada, gameId, 'Other', { commandId: 'c' }))).toBe('COMMAND_ID_REUSED');
  await send(ada, 'removeNote', { gameId, id: first.id });
  await add(ada, gameId, 'Once', { commandId: 'c' });
  expect(await textsFor(ada, gameId)).toEqual([]);
  expect(await outcomeOf(add(ada, gameId, 'Late', { step: 9999 }))).toBe('BAD_USER_INPUT');
  expect(await outcomeOf(add(ada, gameId, 'x'.repeat(1001)))).toBe('note');
});

it('pages by step, and holds each author to a limit that they can get back under', async () => {
  const gameId = await storeGame(server, [ada, bo]);
  const data = Array.from({ length: LIMITS.notesOnGame }, (_, index) => {
    return {
      gameId,
      id: `n${index}`,
      step: 9 - (index % 7),
      authorId: ada.id,
      shared: true,
      writtenInRound: 1,
      at: new Date(0),
      text: 'x',
    };
  });
  await server.services.database.prisma.note.createMany({ data });
  const read = [];
  for (let after = ''; after !== null;) {
    const { notes } = await gameOf(
      bo,
      gameId,
      `notes(first: 25 ${after}) { nodes { id step } pageInfo { endCursor } }`,
    );
    read.push(...notes.nodes);
    after = notes.pageInfo.endCursor && `after: "${notes.pageInfo.endCursor}"`;
  }
  expect(read.map(({ step }) => step)).toEqual(data.map(({ step }) => step).sort());
  expect(new Set(read.map(({ id }) => id)).size).toBe(data.length);
  expect([await outcomeOf(add(ada, gameId, 'More')), await outcomeOf(add(bo, gameId, 'Mine'))]).toEqual([
    'notesOnGame',
    'OK',
  ]);
  await send(ada, 'removeNote', { gameId, id: 'n0' });
  expect(await outcomeOf(add(ada, gameId, 'More'))).toBe('OK');
});

it('lets a note be blocked, reported, taken down and erased, and an open page hears of it', async () => {
  const [rude, mod] = [await person(server, 'Rude'), await person(server, 'Mod', 'MODERATOR')];
  const gameId = await storeGame(server, [ada, rude]);
  const socket = bo.socket();
  onTestFinished(socket.drop);
  const query = `{ game(id: "${gameId}") { notes { nodes { text author { id } } } } }`;
  const page = socket.subscribe('subscription ($query: String!) { answer(query: $query) }', { query });
  const [removed] = [await add(rude, gameId, 'First insult'), await add(rude, gameId, 'Second insult', { step: 21 })];
  await add(rude, gameId, 'Private thought', { shared: false });
  await page.until((answer) => answer.includes('Second insult'));

  await send(ada, 'blockPlayer', { playerId: rude.id });
  expect([await textsFor(ada, gameId), await recordFor(ada, gameId)]).toEqual([
    [],
    expect.not.stringContaining('insult'),
  ]);
  const { id } = await report(ada, { kind: 'NOTE', gameId, playerId: rude.id });
  await send(rude, 'removeNote', { gameId, id: removed.id });
  await claim(mod, id);
  const evidence = async () =>
    (await ask(mod, `{ case(gameId: "${id}") { reportEvidence { notes { text } } } }`)).reportEvidence;
  expect(await evidence()).toEqual({ notes: [{ text: 'First insult' }, { text: 'Second insult' }] });

  await rule(mod, id, { measures: [{ kind: 'TAKE_DOWN' }] });
  await page.until(
    (answer) =>
      page.results.some((each) => each.includes('insult')) &&
      answer === page.results.at(-1) &&
      !answer.includes('insult'),
  );
  expect(await textsFor(rude, gameId)).toEqual(['Private thought']);

  await add(rude, gameId, 'Last word');
  await rude.query('mutation { eraseAccount }');
  expect(await textsFor(bo, gameId)).toEqual([null]);
  const { prisma } = server.services.database;
  const kept = [prisma.note.count({ where: { gameId, text: { not: null } } }), prisma.reportedNote.count()];
  expect(await Promise.all(kept)).toEqual([0, 0]);
});

it('lets a moderator’s note on a case name a step', async () => {
  const [id, mod] = [await storeGame(server, [ada, bo]), await person(server, 'Mod', 'MODERATOR')];
  await dispute(ada, id);
  const note = (step) => send(mod, 'addCaseNote', { gameId: id, text: 'Look here', step }, '{ entries { kind step } }');
  expect((await note(17)).entries).toEqual([
    { kind: 'COMPLAINT', step: null },
    { kind: 'NOTE', step: 17 },
  ]);
  expect(await outcomeOf(note(9999))).toBe('BAD_USER_INPUT');
  expect(await textsFor(ada, id)).toEqual([]);
});
