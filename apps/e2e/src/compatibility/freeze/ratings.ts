import { type Guest, openTable, playSeat, type SeatState } from '@papayoo/testing';
import { ask, identity, mutate, register, type Stage, until } from './stage';

const RATED = { rated: true, turnSeconds: 600 };
const CHANGES = 'ratings { status changes { player { id } seat value change helped } }';

/**
 * Rated games that were played out, left, cancelled by an admin, and stopped half way. Each has people of its own, so a
 * later correction to one kind moves no rating of the others.
 */
export async function freezeRatings({ server, keepAnswer }: Stage) {
  async function seatPair(host: string, guest: string, rounds: number) {
    const people: [Guest, Guest] = [await register(server, host), await register(server, guest)];
    return { people, id: await openTable(people[0], { ...RATED, rounds, guests: [people[1]] }) };
  }
  type Table = Awaited<ReturnType<typeof seatPair>>;
  const play = ({ id, people }: Table, stopAt?: (state: SeatState) => boolean) =>
    people.map((player) => playSeat(player, id, stopAt));
  async function counted({ id, people }: Table) {
    const ratings = await until(async () => {
      const game = await ask<{ ratings: { status: string } | null }>(people[0], `{ game(id: "${id}") { ${CHANGES} } }`);
      return game.ratings?.status !== 'PENDING' && game.ratings;
    });
    return { id, people: people.map(identity), ratings };
  }

  const played = await seatPair('Rita', 'Remi', 2);
  await Promise.all(play(played));
  for (const { id } of played.people) {
    keepAnswer(
      server.anonymous,
      `{ profile(playerId: "${id}") { rating { value provisional rounds games playedAt } } }`,
    );
  }
  keepAnswer(server.anonymous, `{ game(id: "${played.id}") { ${CHANGES} } }`);

  // The second of the two leaves before a first move.
  const left = await seatPair('Sacha', 'Lou', 2);
  await mutate(left.people[1], `leaveGame(gameId: "${left.id}")`);
  await playSeat(left.people[0], left.id);

  const cancelled = await seatPair('Carla', 'Colin', 2);
  await Promise.race(play(cancelled, ({ round }) => round === 2));
  await ask(server.admin, `mutation { cancelTable(gameId: "${cancelled.id}") }`);

  const running = await seatPair('Maud', 'Milo', 1);
  await Promise.race(play(running, ({ seq }) => seq > 50));

  return {
    played: await counted(played),
    left: await counted(left),
    cancelled: await counted(cancelled),
    running: { id: running.id, people: running.people.map(identity) },
  };
}
