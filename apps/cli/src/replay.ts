import { letterOf, papayooOf } from '@papayoo/engine';
import { MAX_RECORD_BYTES, parseRecord, type PlayedRound, playedRounds, type ReadRecord } from '@papayoo/record';
import { Command } from 'commander';
import { readInput } from './input';

function asJson({ names, events, state }: ReadRecord): string {
  const rounds = playedRounds(events).map((round) => ({ ...round, die: round.die && letterOf(round.die) }));
  const totals = state.seats.map(({ totalPoints }) => totalPoints);
  return JSON.stringify({ names, finished: state.phase === 'FINISHED', rounds, totals, winners: state.winners });
}

function roundLines(round: PlayedRound, who: (seat: number) => string): string[] {
  const die = round.die ? ` The Papayoo is ${papayooOf(round.die)}.` : '';
  const width = 4 * round.points.length;
  const tricks = round.tricks.map(({ leader, cards, winner, points }, index) => {
    const played = cards.map((card) => card.padEnd(4)).join('');
    const result = winner === null ? 'not finished' : `${String(points).padStart(3)} to ${who(winner)}`;
    return `  ${String(index + 1).padStart(2)}. seat ${leader} leads  ${played.padEnd(width)} ${result}`;
  });
  const points = `  Points${round.scored ? '' : ' so far, not counted'}: ${round.points.join(' ')}`;
  return [`Round ${round.number}. ${who(round.dealer)} deals.${die}`, ...tricks, points, ''];
}

function asText({ names, events, state }: ReadRecord): string {
  const who = (seat: number) => `${names[seat - 1] ?? ''} (${seat})`;
  const result =
    state.phase === 'FINISHED'
      ? `${state.winners.length > 1 ? 'Winners' : 'Winner'}: ${state.winners.map(who).join(', ')}`
      : `Unfinished: ${state.scores.length} of ${state.setup.rounds} rounds scored, and no winner.`;
  return [
    ...playedRounds(events).flatMap((round) => roundLines(round, who)),
    'Totals',
    ...state.seats.map(({ number, totalPoints }) => `${String(totalPoints).padStart(6)}  ${who(number)}`),
    result,
  ].join('\n');
}

export function replayCommand(): Command {
  return new Command('replay')
    .description('Check a game record against the rules, and print its tricks and scores')
    .argument('<file>', 'the game record, or - for standard input')
    .option('--json', 'print JSON')
    .action(async (file: string, options: { json?: true }) => {
      const reading = parseRecord(await readInput(file, MAX_RECORD_BYTES));
      if (!reading.ok) throw new Error(reading.fault.message);
      if (reading.undealtRound !== null) {
        console.error(`Round ${reading.undealtRound} stops before all its hands are written, so it is not shown.`);
      }
      process.stdout.write(`${options.json ? asJson(reading) : asText(reading)}\n`);
    });
}
