// How long a void takes to reach every rating, and what it costs play:
// npx tsx bench/src/ratings/ruling.ts [embedded | postgres] [GAMES] [PLAYERS]
import { setTimeout as sleep } from 'node:timers/promises';
import { isMyTurn, makeMove, openTable, seatState } from '@papayoo/testing';
import { storeGames } from '../../../libs/ratings/src/work';
import { serverWithRatedGames } from './made-up-games';

const [kind = 'embedded', gameCount = '100000', playerCount = '2000'] = process.argv.slice(2);
const { server, first, last, close } = await serverWithRatedGames(kind, Number(gameCount), Number(playerCount));
const { ratings, database } = server.services;
const { prisma } = database;

/** One player moves as fast as three bots let them. Returns how long each move took to be acknowledged. */
async function playUntil(done: () => boolean): Promise<number[]> {
  const player = await server.guest();
  const socket = player.socket();
  const times: number[] = [];
  for (let id = await openTable(player, { rounds: 32 }); !done();) {
    await sleep(20);
    const state = await seatState(socket, id);
    if (state.phase === 'FINISHED') id = await openTable(player, { rounds: 32 });
    if (!isMyTurn(state)) continue;
    const sent = performance.now();
    await makeMove(socket, id, state);
    times.push(performance.now() - sent);
  }
  socket.drop();
  return times.sort((a, b) => a - b);
}

async function measure(work: () => Promise<unknown>) {
  let done = false;
  const playing = playUntil(() => done);
  await sleep(300);
  const began = performance.now();
  await work();
  const seconds = ((performance.now() - began) / 1000).toFixed(2);
  done = true;
  const times = await playing;
  const [median, longest] = [times[times.length >> 1], times.at(-1)].map((ms) => ms?.toFixed(0));
  return { seconds, moves: times.length, 'median move, ms': median, 'longest move, ms': longest };
}

const store = (game: typeof first) => prisma.$transaction((tx) => storeGames(tx, [game])).then(ratings.catchUp);

try {
  await store(first);
  await measure(() => sleep(1000));
  const recent = await prisma.ratedGame.findFirstOrThrow({ orderBy: { endedAt: 'desc' }, skip: 2000 });
  console.log(`${gameCount} rated games among ${playerCount} players, on the ${kind} database`);
  console.table({
    nothing: await measure(() => sleep(3000)),
    'a game ends': await measure(() => store(last)),
    'a game of a week ago is voided': await measure(() => store({ ...recent, voided: true })),
    'the first game is voided': await measure(() => store({ ...first, voided: true })),
  });
} finally {
  await close();
}
