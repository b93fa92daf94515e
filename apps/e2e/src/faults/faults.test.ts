import { DATABASE_KINDS, hasPostgres } from '@papayoo/testing';
import { describe, expect, it } from 'vitest';
import { LONG_PAUSE } from './deployment';
import { clockMoves } from './lost-turns';
import { runTrial } from './trial';

describe('the fault test', { timeout: 300_000 }, () => {
  it.each(DATABASE_KINDS)('finds nothing lost, doubled or missed on the %s database', async (database) => {
    const report = await runTrial({
      database,
      seed: 7,
      tables: 3,
      faults: database === 'postgres' ? 9 : 5,
      only: (name) => name !== LONG_PAUSE,
    });
    expect(report.violations).toEqual([]);
    expect(Math.min(...Object.values(report.faults))).toBeGreaterThan(0);
    for (const count of [report.acknowledged, report.refused, report.sentMoreThanOnce, report.eventsFollowed])
      expect(count).toBeGreaterThan(0);
  });

  it.each([
    ['sent in time', [{ toldAt: 0, sentAt: 3000 }], true],
    ['never heard of', [], true],
    ['heard of too late', [{ toldAt: 4500, sentAt: 4500 }], true],
    ['sent late by its own client', [{ toldAt: 0, sentAt: 4900 }], false],
  ])('judges a turn that the clock took, and that was %s', (_how, times, lost) => {
    const events = [{ seq: 9, at: 5000, type: 'CardPlayed', actor: 'CLOCK', data: { seat: 2 } }];
    const turns = times.map((each) => ({ gameId: 'g', seat: 2, seq: 8, deadline: 5000, ...each }));
    expect(clockMoves('g', events, turns).map(({ violation }) => violation !== null)).toEqual([lost]);
  });

  it.skipIf(!hasPostgres)('catches a server that acknowledges before it commits', async () => {
    const nodeArgs = ['--import', new URL('early-acknowledgement.js', import.meta.url).href];
    const report = await runTrial({
      database: 'postgres',
      seed: 7,
      tables: 1,
      faults: 1,
      servers: 1,
      only: (name) => name === 'kill -9 a server',
      nodeArgs,
    });
    expect(report.violations).toContainEqual(expect.stringMatching(/^Command .* was acknowledged and is lost$/));
  });
});
