import { openTable, playSeat, runPapayoo, type SeatState, type ServerProcess } from '@papayoo/testing';
import { SNAPSHOT, UNDER_WAY } from '../snapshot';
import { mutate, PASSWORD, register, type Stage } from './stage';

async function exported({ url }: ServerProcess, gameId: string, ...flags: string[]): Promise<string> {
  const { code, out, err } = await runPapayoo(['export', gameId, '--url', url, ...flags]);
  if (code !== 0) throw new Error(err);
  return out;
}

/** Games in every state, with their chat, disputes and a review. */
export async function freezeGames({ server, moderator }: Stage) {
  const member = await register(server, 'Member É', 'member');
  const guest = await server.guest('Guest 二');

  const finished = await openTable(member, { guests: [guest], seatCount: 4, rounds: 2, passing: 'ROTATING' });
  await mutate(guest, `sendChat(gameId: "${finished}", text: "Bonne chance")`);
  for (const player of [member, guest]) await mutate(player, `vote(gameId: "${finished}", proposal: PAUSE)`);
  await mutate(guest, `resumeGame(gameId: "${finished}")`);
  await mutate(guest, `leaveGame(gameId: "${finished}")`);
  await mutate(guest, `reclaimSeat(gameId: "${finished}")`);
  const [played] = await Promise.all([playSeat(member, finished), playSeat(guest, finished)]);

  await mutate(
    guest,
    `disputeGame(input: { gameId: "${finished}", step: 20, reason: WRONG_PLAY_OR_SCORE, text: "A test complaint" })`,
  );
  await mutate(moderator, `claimCase(gameId: "${finished}")`);
  await mutate(
    moderator,
    `ruleOnCase(input: { gameId: "${finished}", reason: "A test ruling", measures: [{ kind: ADJUST, seat: 2, points: 10 }] })`,
  );
  await mutate(
    member,
    `disputeGame(input: { gameId: "${finished}", step: 30, reason: RIGGED_DEAL, text: "Still waiting" })`,
  );

  const running = await openTable(member, { visibility: 'PRIVATE', rounds: 2 });
  await playSeat(member, running, ({ phase, seats }) => phase === 'PLAYING' && (seats[0]?.hand?.length ?? 0) < 15);
  await mutate(member, `cancelGame(gameId: "${await openTable(member, { bots: 0 })}")`);
  const record = await exported(server, finished);
  const newGame = async (mutation: string, variables = {}) =>
    (await member.query<{ made: { id: string } }>(mutation, variables)).made.id;
  const imported = await newGame(
    'mutation ($record: String!) { made: importGame(input: { record: $record }) { id } }',
    {
      record,
    },
  );
  const practice = await newGame(
    `mutation { made: practiceGame(input: { gameId: "${finished}", seq: 30, seat: 1, level: EASY }) { id } }`,
  );
  await playSeat(member, practice);
  const waiting = await openTable(member, { guests: [guest], seatCount: 4, bots: 0, visibility: 'UNLISTED' });

  // The guest's vote is left standing, and the game stops in the middle of a trick of its first round.
  const midTrick = await openTable(member, { guests: [guest], rounds: 2 });
  await mutate(guest, `vote(gameId: "${midTrick}", proposal: PAUSE)`);
  playSeat(guest, midTrick).catch(() => undefined);
  const follows = ({ phase, seats, trick }: SeatState) =>
    phase === 'PLAYING' && trick.length > 0 && (seats[0]?.hand?.length ?? 0) < 18;
  const { receipts } = await playSeat(member, midTrick, follows);

  const appealed = await openTable(member, { guests: [guest] });
  await Promise.all([playSeat(member, appealed), playSeat(guest, appealed)]);
  await mutate(
    member,
    `disputeGame(input: { gameId: "${appealed}", step: 20, reason: IN_LEAGUE, accusedSeats: [2], text: "To appeal" })`,
  );
  await mutate(moderator, `claimCase(gameId: "${appealed}")`);
  const { ruleOnCase: ruled } = await moderator.query<{ ruleOnCase: { lastSeq: number } }>(
    `mutation { ruleOnCase(input: { gameId: "${appealed}", reason: "Voided", measures: [{ kind: VOID }] }) { lastSeq } }`,
  );
  await mutate(guest, `appealRuling(gameId: "${appealed}", ruling: ${ruled.lastSeq}, text: "A test appeal")`);

  await mutate(member, `requestReview(gameId: "${appealed}")`);
  const socket = member.socket();
  const reviewing = socket.subscribe<{ status: string }>(
    `subscription { reviewProgress(gameId: "${appealed}") { status } }`,
  );
  for await (const { status } of reviewing) if (status === 'FAILED') throw new Error('The review failed.');
  socket.drop();

  const games = { waiting, midTrick, imported, practice, appealed };
  const facts = {
    account: { handle: 'member', password: PASSWORD },
    tokens: { member: member.token, guest: guest.token, moderator: moderator.token },
    finished,
    running,
    playerId: member.id,
    receipt: played.receipts.at(-1),
    seen: await member.query(SNAPSHOT, { finished, playerId: member.id }),
    underWay: { games, receipts, seen: await member.query(UNDER_WAY, games) },
  };
  return { facts, record, evidence: await exported(server, finished, '--format', 'evidence') };
}
