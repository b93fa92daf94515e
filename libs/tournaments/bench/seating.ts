// Seats whole evenings, and prints the slowest draw's processor time and how many pairs met again.
import { luckOf } from '@papayoo/engine/testing';
import { inSlices } from '../src/seating/mixer';
import { mixedSeatings, type Seating } from '../src/seating/seating';

const EVENINGS = [
  [13, 4, 3],
  [16, 4, 5],
  [17, 4, 5],
  [60, 4, 12],
  [200, 4, 12],
  [200, 8, 12],
  [199, 6, 12],
] as const;

async function seat(count: number, tableSize: number, sittings: number, leaving: number) {
  const { below } = luckOf(1);
  const past: Seating[] = [];
  let planned: Seating[] = [];
  let slowestMs = 0;
  while (past.length < sittings) {
    const present = Array.from({ length: count - leaving * past.length }, (_, index) => index + 1);
    const before = process.cpuUsage();
    const [next = [], ...later] = await inSlices(
      mixedSeatings({ present, tableSize, past, remaining: sittings - past.length, planned }, below),
    );
    const { user, system } = process.cpuUsage(before);
    slowestMs = Math.max(slowestMs, Math.round((user + system) / 1000));
    past.push(next);
    planned = later;
  }
  const pairs = past.flat().flatMap((table) => table.flatMap((a) => table.flatMap((b) => (a < b ? `${a} ${b}` : []))));
  return { count, tableSize, sittings, leaving, repeats: pairs.length - new Set(pairs).size, slowestMs };
}

const rows = [];
for (const [count, size, sittings] of EVENINGS) {
  for (const leaving of count < 60 ? [0] : [0, 1]) rows.push(await seat(count, size, sittings, leaving));
}
console.table(rows);
