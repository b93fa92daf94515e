import { type Arena, type Guest, type Result, runArenaWithGuests } from '@papayoo/bots';
import { chooseMove, turnOfView } from '@papayoo/client';
import { printable } from '../input';
import { type Program, startProgram } from './program';

/** Past this, what is measured is the moves made for the program, and no longer the program. */
const MOST_FAULTS = 20;

/** Runs an arena in which programs take the seats that bear their names. Also counts the moves made for each that failed. */
export async function runProgramArena(
  arena: Omit<Arena, 'seats' | 'threads'> & { seats: readonly string[] },
  commands: ReadonlyMap<string, readonly string[]>,
  timeoutMs: number,
  onDeal: (done: number) => void,
): Promise<{ results: Result[]; faults: Map<string, number> }> {
  const programs: Program[] = [];
  const guests = new Map<string, Guest>();
  const faults = new Map<string, number>();
  function report(name: string, { message }: Error): void {
    const count = (faults.get(name) ?? 0) + 1;
    faults.set(name, count);
    console.error(printable(`${name}: ${message}`));
    if (count >= MOST_FAULTS) throw new Error(`${name} failed ${count} times. Mend it before measuring it.`);
  }
  try {
    for (const [name, command] of commands) {
      const program = await startProgram(command, timeoutMs);
      programs.push(program);
      guests.set(name, (...turn) => chooseMove(program, turnOfView(...turn), (fault) => report(name, fault)));
    }
    return { results: await runArenaWithGuests(arena, guests, onDeal), faults };
  } finally {
    for (const program of programs) program.stop();
  }
}
