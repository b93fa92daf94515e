import { expect, it, onTestFinished } from 'vitest';
import { openTable, playSeat, seatState } from './seat';
import { startTestServer } from './server';

async function recordWith(seed, drawsInTheBackground) {
  const server = await startTestServer({ seed });
  onTestFinished(() => server.close());
  const ada = await server.guest('Ada');
  for (let draw = 0; draw < drawsInTheBackground; draw++) server.services.random.id();
  const id = await openTable(ada, { seatCount: 8 });
  // A bot whose écart crosses with Ada's chooses it again, with one more draw.
  await expect.poll(async () => (await seatState(ada, id)).waitingFor, { timeout: 60_000 }).toEqual([1]);
  await playSeat(ada, id);
  const { game } = await ada.query(`{ game(id: "${id}") { events { ... on CardPlayed { seat card } } } }`);
  return game.events.filter(({ card }) => card);
}

it('plays the same game from the same seed, whatever else draws meanwhile', async () => {
  const played = await recordWith(1, 0);
  expect(played).toHaveLength(56);
  expect(await recordWith(1, 3)).toEqual(played);
  expect(await recordWith(2, 0)).not.toEqual(played);
});
