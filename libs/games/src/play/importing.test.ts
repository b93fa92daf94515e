import { decide, evolve } from '@papayoo/engine';
import { simulate } from '@papayoo/engine/testing';
import { makeEnvelope } from '@papayoo/proof';
import { makeRecord } from '@papayoo/record';
import { startTestServer } from '@papayoo/testing';
import { expect, onTestFinished, test, vi } from 'vitest';

vi.mock('@papayoo/engine', async (original) => {
  const engine = await original();
  return { ...engine, decide: vi.fn(engine.decide), evolve: vi.fn(engine.evolve) };
});
vi.mock('@papayoo/proof', async (original) => {
  const proof = await original();
  return { ...proof, makeEnvelope: vi.fn(proof.makeEnvelope) };
});

test('a long import decides, hashes and folds about one round in each pass of the event loop', async () => {
  const server = await startTestServer();
  onTestFinished(() => server.close());
  const caller = await server.services.accounts.authenticate((await server.guest('Ada')).token);
  const record = makeRecord(simulate({ seed: 1, setup: { seatCount: 4, rounds: 32 } }).events, ['A', 'B', 'C', 'D']);

  const passes = [];
  const count = () => {
    passes.push([decide, makeEnvelope, evolve].map((work) => work.mock.calls.length));
    vi.clearAllMocks();
  };
  vi.clearAllMocks();
  let watch = setImmediate(function again() {
    count();
    watch = setImmediate(again);
  });
  await server.services.games.importRecord(caller, record, 'UNLISTED', null).finally(() => clearImmediate(watch));
  count();

  for (const work of [0, 1, 2]) {
    const calls = passes.map((pass) => pass[work]).filter((each) => each > 0);
    expect(calls.reduce((sum, each) => sum + each, 0)).toBeGreaterThan(32 * 60);
    expect(Math.max(...calls)).toBeLessThan(150);
  }
});
