import { describe, expect, it } from 'vitest';
import { hasCluster } from '../cluster/cluster';
import { runTrial } from './trial';

const FAULTS = [
  'failover: cut replication, then kill -9 the primary',
  'kill -9 a server',
  'cut a server from the database',
  'cut a server from HAProxy',
];

describe.skipIf(!hasCluster)('the cluster of the recipe', { timeout: 400_000 }, () => {
  it('loses no write and no turn through a failover', async () => {
    const report = await runTrial({
      database: 'cluster',
      seed: 7,
      tables: 2,
      club: true,
      thinkMs: 100,
      faults: FAULTS.length,
      only: (name) => FAULTS.includes(name),
    });
    expect(report.violations).toEqual([]);
    expect(report.faults).toEqual(Object.fromEntries(FAULTS.map((name) => [name, 1])));
    expect(report.resumedAfterMs.length).toBeGreaterThan(0);
    expect(Math.min(...Object.values(report.claims))).toBeGreaterThan(0);
  });
});
