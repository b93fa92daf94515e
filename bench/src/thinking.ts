/**
 * Is a person's move slowed by bots thinking? Three people play over HTTP, and each move is timed from sending to the
 * receipt. Game by game the server is idle, or its threads are kept full of searches, or, as a control that this can
 * detect a slowdown, the same searches run on its event loop.
 * Usage: npx tsx bench/src/thinking.ts [GAMES]. It needs PostgreSQL's programs.
 */
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setImmediate as yieldTurn } from 'node:timers/promises';
import { movesOfRound, playGame, PLAYERS } from '@papayoo/bots';
import { legalCards } from '@papayoo/engine';
import { isMyTurn, makeMove, openTable, seatState, startCluster, startTestServer } from '@papayoo/testing';

const [games = 12] = process.argv.slice(2).map(Number);
const cluster = await startCluster();
const dataDir = await mkdtemp(join(tmpdir(), 'papayoo-thinking-'));
const server = await startTestServer({ place: { url: cluster.url, dataDir } });
const host = await server.guest();
const guests = [await server.guest(), await server.guest()];
const sample = playGame([PLAYERS.easy, PLAYERS.easy, PLAYERS.easy, PLAYERS.easy], 1);
const positions = movesOfRound(sample.events, 1).filter(({ view, seat }) => legalCards(view, seat).length !== 1);
type Position = (typeof positions)[number];

const condition = (name: string, atOnce: number, think: (position: Position) => Promise<unknown>) => {
  return { name, atOnce, think, times: [] as number[], searches: 0, seconds: 0 };
};
const idle = condition('idle', 0, () => Promise.resolve());
const conditions = [
  idle,
  condition('searching in threads', 4, ({ view, seat }) => server.services.thinker.move('EXPERT', view, seat)),
  condition('searching on the event loop', 1, ({ view, seat }) => yieldTurn(PLAYERS.expert(view, seat, 0))),
];

async function timeGame(): Promise<number[]> {
  const id = await openTable(host, { guests });
  const times: number[] = [];
  for (let turn = 0, mover = host; ; mover = [host, ...guests][++turn % 3] ?? host) {
    const state = await seatState(mover, id);
    if (state.phase === 'FINISHED') return times;
    if (!isMyTurn(state)) continue;
    const sent = performance.now();
    await makeMove(mover, id, state);
    times.push(performance.now() - sent);
  }
}

async function measure(measured: typeof idle, counts: boolean): Promise<void> {
  let playing = true;
  let searches = 0;
  const keepThinking = async () => {
    while (playing) await measured.think(positions[searches++ % positions.length] as Position);
  };
  const started = performance.now();
  const thinking = Array.from({ length: measured.atOnce }, keepThinking);
  const times = await timeGame();
  playing = false;
  await Promise.all(thinking);
  if (!counts) return;
  measured.times.push(...times);
  measured.searches += searches;
  measured.seconds += (performance.now() - started) / 1000;
}

const WARM_UP_GAMES = 2;
try {
  for (let game = -WARM_UP_GAMES; game < games; game++) {
    // The control is slow, and one game of it is enough.
    for (const each of conditions.slice(0, game === 0 ? 3 : 2)) await measure(each, game >= 0);
  }
} finally {
  await server.close();
  await cluster.remove();
  await rm(dataDir, { recursive: true });
}

const quantile = (times: number[], share: number) =>
  times.toSorted((a, b) => a - b)[Math.floor(times.length * share)] ?? NaN;
for (const { name, times, searches, seconds } of conditions) {
  const at = (share: number) =>
    `${quantile(times, share).toFixed(1)} ms (x${(quantile(times, share) / quantile(idle.times, share)).toFixed(2)})`;
  console.log(
    `${name}: median ${at(0.5)}, p95 ${at(0.95)}, ${times.length} moves, ${(searches / seconds).toFixed(0)} searches/s`,
  );
}
