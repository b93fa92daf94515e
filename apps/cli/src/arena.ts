import { availableParallelism } from 'node:os';
import { type Arena, BOT_NAMES, type BotName, type Result, rounded, runArena } from '@papayoo/bots';
import { roundTotal, SEAT_COUNT } from '@papayoo/engine';
import { Command, InvalidArgumentError, Option } from 'commander';

interface Options extends Omit<Arena, 'passing'> {
  readonly passing: 'left' | 'none';
  readonly json?: true;
}

function parseSeats(text: string): BotName[] {
  const seats = text.split(',').map((entry) => {
    const name = BOT_NAMES.find((each) => each === entry.trim().toLowerCase());
    if (name) return name;
    throw new InvalidArgumentError(`There is no bot ${JSON.stringify(entry)}. Choose from ${BOT_NAMES.join(', ')}.`);
  });
  if (seats.length >= SEAT_COUNT.min && seats.length <= SEAT_COUNT.max) return seats;
  throw new InvalidArgumentError(`A table has ${SEAT_COUNT.min} to ${SEAT_COUNT.max} seats, not ${seats.length}.`);
}

const wholeNumber = (min: number, max: number) => (text: string) => {
  if (/^\d+$/.test(text) && Number(text) >= min && Number(text) <= max) return Number(text);
  throw new InvalidArgumentError(`Give a whole number from ${min} to ${max}.`);
};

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
  const rows = results.map(({ bot, mean, ci95 }) => {
    return `${bot.padEnd(8)}${mean.toFixed(1).padStart(6)}${ci95 === null ? '' : ` ±${ci95.toFixed(1)}`}`;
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
    .requiredOption('--seats <bots>', `3 to 8 of ${BOT_NAMES.join(', ')}, with commas between`, parseSeats)
    .requiredOption('--deals <n>', 'how many deals; each is played once for each seat', wholeNumber(1, 1_000_000))
    .option('--seed <n>', 'the same seed gives the same results', wholeNumber(0, 2 ** 32 - 1), 1)
    .option('--threads <n>', 'how many cores to use', wholeNumber(1, 1024), availableParallelism())
    .addOption(new Option('--passing <way>', 'the écart').choices(['left', 'none']).default('left'))
    .option('--json', 'print JSON')
    .action(async (options: Options) => {
      const { seats, deals, seed, threads } = options;
      const passing = options.passing === 'none' ? 'NONE' : 'LEFT';
      const exact = await runArena({ seats, deals, seed, threads, passing }, showProgress(deals));
      const results = exact.map(({ bot, mean, ci95 }) => ({
        bot,
        mean: rounded(mean, 3),
        ci95: ci95 && rounded(ci95, 3),
      }));
      const par = rounded(roundTotal({ seatCount: seats.length, eightSeatDeck: 'WITHOUT_ONES' }) / seats.length, 3);
      const report = { deals, rounds: deals * seats.length, seed, passing: options.passing, par, results };
      process.stdout.write(`${options.json ? JSON.stringify(report, null, 2) : asTable(options, exact, par)}\n`);
    });
}
