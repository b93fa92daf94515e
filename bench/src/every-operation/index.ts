import { setTimeout as sleep } from 'node:timers/promises';
import { rootFields } from '@papayoo/server/simulation';
import { type Bench, median, percentile } from '../measure';
import { openTable } from '../ours/table';
import { printTable, printTarget, progress, round } from '../report';
import { createWorkload, until } from '../workload';
import { smallest, widest } from './documents';
import { costOf, flood, type Ready } from './flood';
import { createLargest } from './largest';
import { rehearse } from './rehearsal';
import { type Call, nameOf, openStage, type Stage } from './stage';

const TARGETS = { ratio: 3, holdMs: 50 };
const PACE_MS = 4;
const FLOOD_MS = 2000;
/** These come last, so that the others still find the largest things whole. */
const TAKES_AWAY =
  /^(cancel|close|delete|end|erase|leave|quit|remove|revoke|setAdmission|signOut|suspend|takeDown|withdraw)/;

export const operations = (['query', 'subscription', 'mutation'] as const)
  .flatMap((root) => rootFields(root).map(({ name }) => ({ root, field: name })))
  .sort((a, b) => Number(TAKES_AWAY.test(a.field)) - Number(TAKES_AWAY.test(b.field)));

/** The widest form of whichever call costs the server most. If all are now refused, that of the first. */
async function costliest(stage: Stage, calls: readonly Call[]): Promise<[Ready, Ready]> {
  let best: { call: Call; wide: Ready; costMs: number } | undefined;
  for (const call of calls) {
    // One field that refuses this reader can take the whole of a deep answer with it.
    for (const depth of call.root === 'query' ? [2, 0] : [1]) {
      const wide = widest(call, depth);
      const costMs = (await costOf(stage, wide)) ?? -1;
      if (!best || costMs > best.costMs) best = { call, wide, costMs };
      if (costMs >= 0) break;
    }
  }
  if (!best) throw new Error('An operation needs a call');
  return [best.wide, { ...best.call, query: smallest(best.call) }];
}

/** A table that plays only while it is being timed. */
async function liveTable(stage: Stage) {
  let isTimed = false;
  const workload = createWorkload();
  const meter = workload.meter(() => !isTimed);
  const paced = {
    settled: meter.settled,
    turn(play: () => void) {
      meter.settled();
      setTimeout(() => meter.turn(play), PACE_MS);
    },
  };
  const table = await openTable(Array<string>(4).fill(stage.url), paced, 32);
  async function timeDuring<Result>(work: () => Promise<Result>) {
    await until(() => workload.heldTables() === 1, 'the table to be ready');
    isTimed = true;
    workload.resume();
    const result = await work();
    isTimed = false;
    await until(() => workload.heldTables() === 1, 'the last play');
    return { result, times: workload.take() };
  }
  return { timeDuring, close: table.close };
}

type Largest = ReturnType<typeof createLargest>;

export async function timeEach(
  stage: Stage,
  chosen: typeof operations,
  rehearsed: Map<string, Call[]>,
  largest: Largest,
  scale: number,
) {
  const { timeDuring, close } = await liveTable(stage);
  await timeDuring(() => sleep(8000 * scale));
  const alone: number[] = [];
  const rows = [];
  for (const operation of chosen) {
    const calls = rehearsed.get(nameOf(operation)) ?? [];
    const forms = await costliest(stage, [...(await largest.callsLike(operation, calls[0]?.args)), ...calls]);
    alone.push(...(await timeDuring(() => sleep((FLOOD_MS * scale) / 4))).times);
    const { result } = await stage.watching(forms[0], () => timeDuring(() => flood(stage, forms, FLOOD_MS * scale)));
    const row = {
      name: nameOf(operation),
      ...result.result,
      times: result.times,
      holdMs: stage.holds.get(nameOf(operation)) ?? 0,
    };
    progress(
      `${row.name}: ${row.accepted} of ${row.sent} accepted, p99 ${round(percentile(row.times, 0.99))} ms, hold ${round(row.holdMs)} ms`,
    );
    rows.push(row);
  }

  await close();
  const usual = percentile(alone, 0.99);
  const figures = rows
    .map((row) => ({ ...row, ratio: percentile(row.times, 0.99) / usual }))
    .sort((a, b) => b.ratio - a.ratio);
  printTable(
    `A table beside each operation. Alone, its p50 is ${round(median(alone))} ms and its p99 ${round(usual)} ms`,
    ['Operation', 'Sent', 'Accepted', 'Plays', 'p99, as a ratio', 'Longest hold, ms'],
    figures.map(({ name, sent, accepted, times, ratio, holdMs }) => [
      name,
      ...[sent, accepted, times.length].map(String),
      round(ratio),
      round(holdMs),
    ]),
  );
  const within = (test: (row: (typeof figures)[number]) => boolean) =>
    `${figures.filter(test).length} of ${figures.length}`;
  console.log(
    `- Within the ratio: ${within(({ ratio }) => ratio <= TARGETS.ratio)}. Within the hold: ${within(({ holdMs }) => holdMs < TARGETS.holdMs)}.`,
  );
  console.log(`- With no call accepted before its time was up: ${within(({ accepted }) => accepted === 0)}.`);
  console.log(`- The median p99, as a ratio: ${round(median(figures.map(({ ratio }) => ratio)))}`);
  printTarget('The highest p99, as a ratio', figures[0]?.ratio ?? NaN, 'at most', TARGETS.ratio);
  printTarget('The longest hold, in ms', Math.max(...figures.map(({ holdMs }) => holdMs)), 'at most', TARGETS.holdMs);
}

/** Each operation of the schema in turn, as large and as often as the default limits allow, beside a live table. */
export async function everyOperation({ cluster, scale }: Bench): Promise<void> {
  const chosen = operations.filter((each) => new RegExp(process.env['BENCH_ONLY'] ?? '').test(nameOf(each)));
  const stage = await openStage(await cluster.createDatabase());
  const [owner = { token: '', gameIds: [] }] = await stage.control('storeLongGames', 3);
  const largest = createLargest(stage, owner, owner.gameIds[0] ?? '');
  const rehearsed = await rehearse(
    stage,
    chosen.flatMap((each) => (each.root === 'mutation' ? each.field : [])),
  );
  const uncovered = chosen.filter((each) => !rehearsed.has(nameOf(each)) && !largest.covers(each));
  const covered = chosen.filter((each) => !uncovered.includes(each));
  await timeEach(stage, covered, rehearsed, largest, scale);
  await stage.close();
  if (uncovered.length > 0) {
    throw new Error(
      `Not covered: ${uncovered.map(nameOf).join(', ')}. Give each an action or a reading in the simulation, or arguments in largest.ts.`,
    );
  }
}
