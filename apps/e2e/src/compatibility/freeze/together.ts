import { openTable, playSeat } from '@papayoo/testing';
import { ask, mutate, type Stage } from './stage';

/** A game with notes and an invited writer, a shared replay with its chat, an answered question and a reported note. */
export async function freezeTogether({ server, keepAnswer }: Stage): Promise<void> {
  const [player, coach] = [await server.guest('Pupil'), await server.guest('Coach')];
  const gameId = await openTable(player, { seatCount: 8, visibility: 'UNLISTED' });
  await playSeat(player, gameId);
  const game = `gameId: "${gameId}"`;

  await player.query(`mutation { inviteNoteWriter(${game}, playerId: "${coach.id}") }`);
  await mutate(player, `addNote(${game}, step: 20, text: "For me")`);
  await mutate(coach, `addNote(${game}, step: 30, text: "For all", shared: true)`);
  await mutate(player, `report(input: { kind: NOTE, ${game}, playerId: "${coach.id}", text: "A test report" })`);

  const { id } = await ask(coach, `mutation { startSharedReplay(${game}, step: 30, seat: 1) { id } }`);
  await mutate(player, `joinSharedReplay(${game}, id: "${id}")`);
  await mutate(coach, `sendChat(${game}, room: "${id}", text: "Look here")`);

  const { events } = await ask<{ events: { __typename: string; seq: number }[] }>(
    player,
    `{ game(id: "${gameId}") { events(first: 60) { __typename seq } } }`,
  );
  const step = events.find(({ __typename }) => __typename === 'CardPlayed')?.seq ?? 0;
  const { question } = await ask<{ question: { choices: string[] } }>(
    coach,
    `{ game(id: "${gameId}") { question(step: ${step}) { choices } } }`,
  );
  await mutate(coach, `answerQuestion(${game}, step: ${step}, cards: ${JSON.stringify(question.choices.slice(0, 1))})`);

  keepAnswer(
    player,
    `{
      game(id: "${gameId}") {
        notes { nodes { id step text shared author { id } } }
        noteWriters { id }
        sharedReplay(id: "${id}") { step seat leader { id } }
        question(step: ${step}) { answers { cards count } }
      }
      chat(${game}, room: "${id}") { number text }
    }`,
  );
}
