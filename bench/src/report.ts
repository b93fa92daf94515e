import { type Figures, median } from './measure';

export const round = (value: number): string =>
  value >= 100 ? Math.round(value).toLocaleString('en') : value.toFixed(value >= 10 ? 1 : 2);

/** Prints Markdown, ready for docs/performance.md. */
export function printTable(title: string, head: readonly string[], rows: readonly (readonly string[])[]): void {
  const lines = [head, head.map(() => '---'), ...rows].map((cells) => `| ${cells.join(' | ')} |`);
  console.log(`\n### ${title}\n\n${lines.join('\n')}\n`);
}

export const medianOf = (runs: readonly Figures[], name: keyof Figures): number => median(runs.map((run) => run[name]));

/** One row for each server: the median of its runs, and the range of their speeds. */
export function printFigures(title: string, results: ReadonlyMap<string, readonly Figures[]>): void {
  const head = [
    'Server',
    'Plays/s',
    'p50 ms',
    'p99 ms',
    'CPU ms a play: server, database, clients',
    'SQL a play',
    'Peak MB',
  ];
  const rows = [...results].map(([name, runs]) => {
    const of = (figure: keyof Figures) => round(medianOf(runs, figure));
    const speeds = runs.map((run) => run.playsPerSecond);
    const range = runs.length > 1 ? ` (${round(Math.min(...speeds))} to ${round(Math.max(...speeds))})` : '';
    const cpu = [of('serverCpu'), of('databaseCpu'), of('clientsCpu')].join(', ');
    return [name, of('playsPerSecond') + range, of('p50'), of('p99'), cpu, of('statements'), of('megabytes')];
  });
  printTable(title, head, rows);
}

export function printTarget(what: string, value: number, bound: 'at least' | 'at most', target: number): void {
  const met = bound === 'at least' ? value >= target : value <= target;
  console.log(`- ${what}: ${round(value)} (target: ${bound} ${round(target)}, ${met ? 'met' : 'MISSED'})`);
}

export const progress = (text: string): void => console.error(`${new Date().toISOString().slice(11, 19)} ${text}`);
