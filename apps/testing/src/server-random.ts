import { basename } from 'node:path';
import { type Random, seededRandom } from '@papayoo/guard';

/** The name of the source file that called `method`. */
function fileThatCalled(method: (...args: never[]) => unknown): string {
  const usual = Object.getOwnPropertyDescriptor(Error, 'prepareStackTrace') ?? { value: undefined };
  Error.prepareStackTrace = (_error, [caller]) => caller?.getFileName() ?? '';
  const trace = { stack: '' };
  Error.captureStackTrace(trace, method);
  const path = trace.stack;
  Object.defineProperty(Error, 'prepareStackTrace', usual);
  return basename(path);
}

/**
 * Seeded draws for a server whose timers run. Background work draws ids whenever it happens to wake, and from a single
 * sequence that would change every later deal. So each source file draws from a sequence of its own.
 */
export function serverRandom(seed: string | number): Random {
  const sequences = new Map<string, Random>();
  function sequenceOf(method: (...args: never[]) => unknown): Random {
    const file = fileThatCalled(method);
    const sequence = sequences.get(file) ?? seededRandom(`${seed} ${file}`);
    sequences.set(file, sequence);
    return sequence;
  }
  const bytes = (count: number): Uint8Array => sequenceOf(bytes).bytes(count);
  const hex = (count: number): string => sequenceOf(hex).hex(count);
  const below = (bound: number): number => sequenceOf(below).below(bound);
  const id = (): string => sequenceOf(id).id();
  return { bytes, hex, below, id };
}
