import { DATABASE_KINDS, hasPostgres } from '@papayoo/testing';
import { describe, expect, it } from 'vitest';
import { runTrial } from './trial';

describe('the fault test', { timeout: 300_000 }, () => {
  it.each(DATABASE_KINDS)('finds nothing lost, doubled or missed on the %s database', async (database) => {
    const report = await runTrial({ database, seed: 7, tables: 3, faults: database === 'postgres' ? 14 : 3 });
    expect(report.violations).toEqual([]);
    expect(Math.min(...Object.values(report.faults))).toBeGreaterThan(0);
    for (const count of [report.acknowledged, report.refused, report.sentMoreThanOnce])
      expect(count).toBeGreaterThan(0);
  });

  it.skipIf(!hasPostgres)('catches a server that acknowledges before it commits', async () => {
    const nodeArgs = ['--import', new URL('early-acknowledgement.js', import.meta.url).href];
    const report = await runTrial({
      database: 'postgres',
      seed: 7,
      tables: 1,
      faults: 1,
      servers: 1,
      only: ['kill -9 a server'],
      nodeArgs,
    });
    expect(report.violations).toContainEqual(expect.stringMatching(/^Command .* was acknowledged and is lost$/));
  });
});
