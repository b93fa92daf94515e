import { availableParallelism } from 'node:os';
import { type Arena, BOT_NAMES, type Result, rounded, runArena } from '@papayoo/bots';
import { roundTotal } from '@papayoo/engine';
import { Command, Option } from 'commander';
import { runProgramArena } from './bot/arena-guest';
import { type Named, named, parseSeats, PROGRAM, seatingFault, wordsOf } from './bot/arena-seats';
import { commandForJs } from './bot/js-bot';
import { moveTimeoutOption, wholeNumber } from './options';
import { counted } from './progress';

interface Options extends Omit<Arena, 'passing' | 'seats'> {
  readonly seats: readonly string[];
  readonly program?: Named<string[]>[];
  readonly js?: Named<string>[];
  readonly moveTimeout: number;
  readonly passing: 'left' | 'none';
  readonly json?: true;
}

/** One line that rewrites itself on a terminal, and a line for each tenth anywhere else. */
function showProgress(deals: number): (done: number) => void {
  const started = performance.now();
  const steps = process.stderr.isTTY ? 1000 : 10;
  return (done) => {
    if (Math.floor((done * steps) / deals) === Math.floor(((done - 1) * steps) / deals)) return;
    const seconds = Math.round((((performance.now() - started) / done) * (deals - done)) / 1000);
    const line = `${done} of ${deals} deals${done < deals ? `, about ${seconds} s to go` : ''}`;
    process.stderr.write(process.stderr.isTTY ? `\r\x1b[K${done < deals ? line : ''}` : `${line}\n`);
  };
}

function asTable({ deals, seats, seed }: Options, results: readonly Result[], par: number): string {
  const width = Math.max(8, ...seats.map(({ length }) => length));
  const rows = results.map(({ bot, mean, ci95 }) => {
    return `${bot.padEnd(width)}${mean.toFixed(1).padStart(6)}${ci95 === null ? '' : ` ±${ci95.toFixed(1)}`}`;
  });
  const played = `${deals} ${deals === 1 ? 'deal' : 'deals'} from seed ${seed}, each played in ${seats.length} rotations.`;
  return [
    played,
    `Points a round, with 95% intervals. Lower is better, and par is ${par.toFixed(1)}.`,
    '',
    ...rows,
  ].join('\n');
}

export function arenaCommand(): Command {
  return new Command('arena')
    .description('Have bots play each other, and report their points a round')
    .usage('[options] [-- <command...>]')
    .argument('[command...]', 'the program that takes the seats named `program`, as for `papayoo bot`')
    .requiredOption('--seats <bots>', `3 to 8 of ${BOT_NAMES.join(', ')} and your own, with commas between`, parseSeats)
    .requiredOption('--deals <n>', 'how many deals; each is played once for each seat', wholeNumber(1, 1_000_000))
    .option(
      '--program <name=command>',
      'a program, for the seats of that name; repeat it for others',
      named('old="python3 old.py"', wordsOf),
    )
    .option(
      '--js <name=file>',
      'the same for a JavaScript module that exports pass and play',
      named('mine=bot.js', String),
    )
    .option('--seed <n>', 'the same seed gives the same results', wholeNumber(0, 2 ** 32 - 1), 1)
    .option('--threads <n>', 'how many cores to use', wholeNumber(1, 1024), availableParallelism())
    .addOption(new Option('--passing <way>', 'the écart').choices(['left', 'none']).default('left'))
    .option('--json', 'print JSON')
    .addOption(moveTimeoutOption())
    .action(async (command: string[], options: Options, self: Command) => {
      const { seats, deals, seed, threads } = options;
      const passing = options.passing === 'none' ? 'NONE' : 'LEFT';
      const { js = [], program = [] } = options;
      const programs = command.length > 0 ? [[PROGRAM, command] as const, ...program] : program;
      const fault = seatingFault(
        seats,
        [...programs, ...js].map(([name]) => name),
      );
      if (fault) self.error(`error: ${fault}`, { exitCode: 2 });
      const commands = new Map(programs);
      for (const [name, file] of js) commands.set(name, await commandForJs(file));
      const bots = seats.flatMap((name) => BOT_NAMES.filter((each) => each === name));
      const arena = { deals, seed, threads, passing } as const;
      const { results: exact, faults } =
        commands.size > 0
          ? await runProgramArena({ ...arena, seats }, commands, options.moveTimeout, showProgress(deals))
          : { results: await runArena({ ...arena, seats: bots }, showProgress(deals)), faults: [] };
      const results = exact.map(({ bot, mean, ci95 }) => ({
        bot,
        mean: rounded(mean, 3),
        ci95: ci95 && rounded(ci95, 3),
      }));
      const par = rounded(roundTotal({ seatCount: seats.length, eightSeatDeck: 'WITHOUT_ONES' }) / seats.length, 3);
      const report = { deals, rounds: deals * seats.length, seed, passing: options.passing, par, results };
      process.stdout.write(`${options.json ? JSON.stringify(report, null, 2) : asTable(options, exact, par)}\n`);
      const spoilt = [...faults].map(([name, count]) => `${counted(count, 'move')} made for ${name}`);
      if (spoilt.length > 0) throw new Error(`The figures include ${spoilt.join(' and ')}, when it failed.`);
    });
}
