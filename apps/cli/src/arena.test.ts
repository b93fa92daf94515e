import { execFile } from 'node:child_process';
import { describe, expect, it } from 'vitest';

const arena = (line) =>
  new Promise((resolve) => {
    execFile(process.execPath, ['bin/papayoo.js', 'arena', ...line.split(' ')], (error, stdout, stderr) =>
      resolve({ code: error?.code ?? 0, stdout, stderr }),
    );
  });

describe('papayoo arena', () => {
  it('prints a result for each seat as JSON, and its progress apart', async () => {
    const { code, stdout, stderr } = await arena('--seats expert,greedy,greedy,RANDOM --deals 2 --seed 7 --json');
    const figures = { mean: expect.any(Number), ci95: expect.any(Number) };
    const results = ['expert', 'greedy', 'greedy', 'random'].map((bot) => ({ bot, ...figures }));
    expect(JSON.parse(stdout)).toEqual({ deals: 2, rounds: 8, seed: 7, passing: 'left', par: 62.5, results });
    expect([code, stderr]).toEqual([0, expect.stringContaining('2 of 2 deals')]);
  });

  it('prints a table, with no interval after a single deal', async () => {
    const { stdout } = await arena('--seats normal,normal,normal,normal,normal --deals 1');
    expect(stdout).toContain('par is 50.0.\n\nnormal    50.0\n');
  });

  it.each([
    ['--seats expert,greedy,wizard --deals 1', 'There is no bot "wizard"'],
    ['--seats expert,greedy --deals 1', 'A table has 3 to 8 seats, not 2'],
    ['--seats easy,easy,easy --deals 0', 'a whole number from 1'],
    ['--seats easy,easy,easy --deals 1 --seed 1.5', 'a whole number from 0'],
    ['--seats easy,easy,easy', "'--deals <n>' not specified"],
  ])('takes %s for wrong usage', async (line, cause) => {
    expect(await arena(line)).toEqual({ code: 2, stdout: '', stderr: expect.stringContaining(cause) });
  });
});
