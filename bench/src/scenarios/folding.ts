import { fold } from '@papayoo/engine';
import { setupOf, simulate } from '@papayoo/engine/testing';
import { signerFor } from '@papayoo/keys';
import { commitmentOf, derivedChance, type Envelope, makeEnvelope, sealStatement, verifyLog } from '@papayoo/proof';
import { median } from '../measure';
import { printTable, printTarget, round } from '../report';

/** The median of many runs, in milliseconds, after as many to warm up. */
function time(runs: number, work: () => unknown): number {
  const times = Array.from({ length: 2 * runs }, () => {
    const start = performance.now();
    work();
    return performance.now() - start;
  });
  return median(times.slice(runs));
}

export function folding(): void {
  const chain = { gameId: '0123456789abcdef', secret: 'a5'.repeat(32) };
  const setup = setupOf({ seatCount: 4, rounds: 4, commitment: commitmentOf(chain.secret) });
  const { events } = simulate({ seed: 1, setup, chance: derivedChance(chain.gameId, chain.secret) });
  const stored: Envelope[] = [];
  for (const event of events) stored.push(makeEnvelope(chain, event, null, stored.at(-1)?.hash ?? null));
  const { keyId, publicKey, sign } = signerFor('5a'.repeat(32));
  const statement = sealStatement({ ...chain, ...setup }, { seq: stored.length, hash: stored.at(-1)?.hash ?? '' });
  const log = { gameId: chain.gameId, events: stored, seal: { keyId, publicKey, signature: sign(statement) } };
  const { report } = verifyLog(log);
  if (report.verdict !== 'PROVED')
    throw new Error(`The sample game does not verify: ${JSON.stringify(report.failures)}`);

  const times = { Folding: time(500, () => fold(events)), Verifying: time(50, () => verifyLog(log)) };
  const rows = Object.entries(times).map(([name, ms]) => [name, round(ms), round((events.length * 1000) / ms)]);
  printTable(`A four-round game of four, ${events.length} events`, ['', 'ms a game', 'Events a second'], rows);
  printTarget('ms to fold', times.Folding, 'at most', 2);
}
