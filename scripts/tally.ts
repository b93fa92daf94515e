import { existsSync } from 'node:fs';
import type { Reporter, TestCase, TestModule } from 'vitest/node';

/** Tests that read the reference material in ../shared say so in their names. */
const NEEDS_SHARED = /reference|api\.graphql/i;
const hasShared = existsSync(new URL('../../shared', import.meta.url));

/**
 * Ends a run by naming every skipped test, then the totals in one plain line. With PAPAYOO_NO_SKIPS set, a skip fails
 * the run, unless the test needs ../shared and that folder is absent.
 */
export const tally: Reporter = {
  onTestRunEnd(modules: readonly TestModule[], errors) {
    const having = (state: 'passed' | 'failed' | 'skipped'): TestCase[] =>
      modules.flatMap((module) => [...module.children.allTests(state)]);
    // The tests of a suite whose set-up failed are marked skipped too, and are reported by that failure.
    const skipped = having('skipped').filter((test) => test.module.ok());
    for (const test of skipped) console.log(`Skipped: ${test.module.relativeModuleId} > ${test.fullName}`);

    const unexcused = skipped.filter((test) => hasShared || !NEEDS_SHARED.test(test.fullName));
    if (process.env['PAPAYOO_NO_SKIPS'] && unexcused.length > 0) {
      console.log(`This run allows no skipped test, and had ${unexcused.length}.`);
      process.exitCode = 1;
    }
    // A file that fails to load, or whose set-up fails, has no failed test to count.
    const broken = modules.filter((module) => !module.ok() && [...module.children.allTests('failed')].length === 0);
    const failed = having('failed').length + broken.length + errors.length;
    console.log(`${having('passed').length} passed, ${failed} failed, ${skipped.length} skipped`);
  },
};
