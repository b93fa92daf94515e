import { cpuMs } from '../machine';
import { type Bench, median } from '../measure';
import { startServer } from '../ours/server';
import { openTable } from '../ours/table';
import { printTable, printTarget, progress, round } from '../report';
import { createWorkload, inLanes, until } from '../workload';

const TABLES = 20;
const PLAYS_A_ROUND = 60;

/** Groups of tables are brought to the start of round 1 or round 32, and each group then plays that round by itself. */
export async function longGame({ cluster, runs }: Bench): Promise<void> {
  progress('Round 32 against round 1');
  const server = await startServer(await cluster.createDatabase());
  const urls = Array<string>(4).fill(server.url);
  const cpu = () => cpuMs(server.pid) + cpuMs(cluster.pid() ?? 0);

  async function playRound(number: number) {
    const first = (number - 1) * PLAYS_A_ROUND + 1;
    const workload = createWorkload();
    // It stops short of the round's last card, which in round 32 also ends and signs the game.
    const holds = (play: number) => play === first || play === first + PLAYS_A_ROUND - 1;
    const tables = await inLanes(TABLES, TABLES, () => openTable(urls, workload.meter(holds), 32));
    const allHeld = () => until(() => workload.heldTables() === TABLES, `round ${number}`, 600);
    await allHeld();
    workload.take();
    const before = cpu();
    workload.resume();
    await allHeld();
    const spent = cpu() - before;
    await Promise.all(tables.map((table) => table.close()));
    return { spent, times: workload.take() };
  }

  const results = new Map([32, 1].map((number) => [number, { spent: 0, times: [] as number[] }]));
  for (let run = 0; run < runs; run++) {
    for (const [number, total] of results) {
      const { spent, times } = await playRound(number);
      total.spent += spent;
      total.times.push(...times);
    }
  }
  await server.stop();

  const rows = [...results].map(([number, { spent, times }]) => ({
    number,
    cpu: spent / times.length,
    p50: median(times),
  }));
  const cells = rows.map((row) => [String(row.number), round(row.cpu), round(row.p50)]);
  printTable('A long game, 20 tables flat out', ['Round', 'CPU ms a play, server and database', 'p50 ms'], cells);
  printTarget('CPU a play in round 32, times round 1', (rows[0]?.cpu ?? NaN) / (rows[1]?.cpu ?? NaN), 'at most', 1.2);
}
