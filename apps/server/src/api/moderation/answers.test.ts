import { startTestServer } from '@papayoo/testing';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { ask, auditOf, claim, dispute, gameOf, person, storeGame } from './testing/scene';

let server, mia, ada, bob, cy;
beforeAll(async () => {
  server = await startTestServer();
  mia = await person(server, 'Mia', 'MODERATOR');
  [ada, bob, cy] = await Promise.all(['Ada', 'Bob', 'Cy'].map((name) => person(server, name)));
});
afterAll(() => server.close());

async function answersTo(id, ...complaints) {
  for (const complaint of complaints) await dispute(ada, id, complaint);
  await claim(mia, id);
  const { answers } = await auditOf(mia, id, 'answers { finding code step pair }');
  await ask(
    mia,
    `mutation { ruleOnCase(input: { gameId: "${id}", reason: "No.", measures: { kind: DISMISS } }) { id } }`,
  );
  return answers.map((each) =>
    Object.values(each)
      .filter((value) => value !== null)
      .join(' '),
  );
}

const tamper = (sql, id) =>
  server.services.database.prisma.$transaction(async (tx) => {
    await tx.$executeRaw`SET LOCAL session_replication_role = replica`;
    await tx.$executeRawUnsafe(sql, id);
  });

const movesOf = async (id, seat) =>
  (await gameOf(ada, id, 'events { seq ... on CardPlayed { seat } }')).events
    .filter((event) => event.seat === seat)
    .map(({ seq }) => seq);

it('gives each complaint about a sound game one answer', async () => {
  const id = await storeGame(server, [ada, bob, cy], { entropy: true });
  const [step] = await movesOf(id, 1);
  const reasons = ['RIGGED_DEAL', 'WRONG_PLAY_OR_SCORE', 'NOT_MY_CARD', 'IN_LEAGUE', 'ABUSE'];
  expect(await answersTo(id, ...reasons.map((reason) => ({ reason, step })))).toEqual([
    'NOT_FOUND DEALS_FAIR',
    'NOT_FOUND RULES_KEPT',
    'NOT_FOUND SENT_BY_PLAYER',
    'CANNOT_TELL FAVOURS_UNCLEAR 2,3',
    'CANNOT_TELL NO_CHAT',
  ]);
});

it('clears nothing that was not checked', async () => {
  const id = await storeGame(server, [ada, bob], { stopAt: () => true });
  await ask(bob, `mutation { sendChat(gameId: "${id}", text: "Fool") { number } }`);
  const reasons = ['RIGGED_DEAL', 'WRONG_PLAY_OR_SCORE', 'NOT_MY_CARD', 'IN_LEAGUE', 'ABUSE'];
  expect(await answersTo(id, ...reasons.map((reason) => ({ reason })))).toEqual(
    ['DEALS_UNPROVED', 'NOTHING_TO_CHECK', 'NOTHING_TO_CHECK', 'NO_PAIR', 'CHAT_TO_READ'].map(
      (code) => `CANNOT_TELL ${code}`,
    ),
  );
});

it('says which complaint a fault bears out, and clears no other', async () => {
  const id = await storeGame(server, [ada], { entropy: true });
  const complaints = [{ reason: 'RIGGED_DEAL' }, { reason: 'WRONG_PLAY_OR_SCORE' }];
  await tamper('UPDATE game_seats SET total = 999 WHERE game_id = $1', id);
  expect(await answersTo(id, ...complaints)).toEqual(['NOT_FOUND DEALS_FAIR', 'FOUND LISTS_WRONG']);
  const { events } = await gameOf(ada, id, 'events { seq ... on DieRolled { suit } }');
  const { seq, suit } = events.find((event) => event.suit);
  const other = suit === 'CLUBS' ? 'SPADES' : 'CLUBS';
  await tamper(`UPDATE game_events SET data = data || '{"suit": "${other}"}' WHERE game_id = $1 AND seq = ${seq}`, id);
  expect(await answersTo(id, ...complaints)).toEqual([`FOUND DEALS_ALTERED ${seq}`, `CANNOT_TELL LOG_DAMAGED ${seq}`]);
});
