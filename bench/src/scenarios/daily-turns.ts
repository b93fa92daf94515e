import { setTimeout as sleep } from 'node:timers/promises';
import { openTable, visitorsOf } from '@papayoo/testing';
import { sum } from '../machine';
import { type Bench, percentile } from '../measure';
import { ENTER, playSet, todayAt, type Wait } from '../ours/entrant';
import { startServer } from '../ours/server';
import { inLanes } from '../workload';

const THINK_MS = 3000;

/** Their par games play on with nobody waiting for them. */
async function closeChallenges(url: string): Promise<void> {
  const guest = await visitorsOf(() => url).guest();
  for (let made = 0; made < 60; made++) {
    const { set } = await guest.query<{ set: { id: string } }>(
      'mutation { set: createChallenge(dealCount: 16) { id } }',
    );
    await guest.query(ENTER, set);
    await guest.query('mutation ($id: ID!) { closeChallenge(id: $id) { id } }', set);
  }
}

async function leaveTables(url: string): Promise<void> {
  const guest = await visitorsOf(() => url).guest();
  for (let made = 0; made < 50; made++) {
    const id = await openTable(guest, { seatCount: 4, rounds: 32, bots: 0 });
    const addExpert = () => guest.query('mutation ($id: ID!) { addBot(gameId: $id, level: EXPERT) { id } }', { id });
    await inLanes(3, 1, addExpert);
    await guest.query('mutation ($id: ID!) { leaveGame(gameId: $id) { seq } }', { id });
  }
}

interface Condition {
  readonly entrants: number;
  readonly seconds: number;
  readonly before?: (url: string) => Promise<void>;
}

/** A deal takes about 90 s, and its first tricks need the longest searches. */
const CONDITIONS: Record<string, Condition> = {
  'A lone entrant': { entrants: 1, seconds: 45 },
  'Beside 60 closed challenges': { entrants: 1, seconds: 45, before: closeChallenges },
  'Beside 50 tables of experts, left': { entrants: 1, seconds: 45, before: leaveTables },
  '100 entrants who start together': { entrants: 100, seconds: 90 },
};

async function waitsIn({ cluster, scale }: Bench, { entrants, seconds, before }: Condition): Promise<Wait[]> {
  const server = await startServer(await cluster.createDatabase());
  await before?.(server.url);
  const id = await todayAt(server.url);
  const waits: Wait[] = [];
  const entrant = { thinkMs: () => THINK_MS, onWait: (wait: Wait) => waits.push(wait) };
  const stops = await inLanes(entrants, 5, () => playSet(server.url, id, entrant));
  await sleep(seconds * scale * 1000);
  for (const stop of stops) stop();
  await server.stop();
  return waits;
}

/** How many bots play before a turn comes back is a matter of luck, so each wait is set against its pauses. */
export async function dailyTurns(bench: Bench): Promise<void> {
  for (const [name, condition] of Object.entries(CONDITIONS)) {
    const waits = await waitsIn(bench, condition);
    const total = sum(waits.map(({ ms }) => ms));
    const stretch = total / sum(waits.map(({ pausesMs }) => pausesMs));
    const extra = waits.map(({ ms, pausesMs }) => ms - pausesMs);
    console.log(
      `${name}: ${waits.length} turns came back in ${(total / waits.length / 1000).toFixed(2)} s ` +
        `(${stretch.toFixed(2)} times the pauses). Beyond them: p50 ${percentile(extra, 0.5).toFixed(0)} ms, ` +
        `p95 ${percentile(extra, 0.95).toFixed(0)} ms, most ${Math.max(...extra).toFixed(0)} ms`,
    );
  }
}
