import { createConnection } from '@papayoo/client';
import type { DumpPage } from '@papayoo/dump';
import { Command, InvalidArgumentError, Option } from 'commander';
import { z } from 'zod';
import { printable } from '../input';
import { urlOption } from '../options';
import { counted } from '../progress';
import { csvHead, csvOf } from './csv';
import { fileOutput, type Progress, standardOutput } from './output';

/** The CSV style of each format. */
const FORMATS = { jsonl: null, csv: 'COMMA', 'csv-semicolon': 'SEMICOLON' } as const;

interface Options {
  readonly token?: string;
  readonly url: string;
  readonly format: keyof typeof FORMATS;
  readonly from?: string;
  readonly to?: string;
  readonly out?: string;
  readonly update?: boolean;
}

const NOW = '{ service { now } }';
const PAGE = `query ($from: DateTime, $to: DateTime, $after: String) {
  dump(from: $from, to: $to, after: $after) { lines damaged endCursor hasNextPage } }`;

const instant = z.union([z.iso.date(), z.iso.datetime({ offset: true })]);

function parseInstant(text: string): string {
  if (instant.safeParse(text).success) return new Date(text).toISOString();
  throw new InvalidArgumentError(
    'Give a day in UTC, such as 2026-03-01, or a time, such as 2026-03-01T18:00:00+01:00.',
  );
}

async function runDump({ url, format, from, to, out, token, update }: Options): Promise<void> {
  const style = FORMATS[format];
  const endpoint = `${url}graphql`;
  const { request, persist } = createConnection({
    platform: {},
    url: endpoint,
    socketUrl: () => endpoint,
    token: () => token?.trim() || null,
    patient: true,
  });
  // Asked only once, so that a wrong address fails at once. After it, a restart or a rate is waited out.
  const { service } = await request<{ service: { now: string } }, object>(NOW, {});
  const asked = `${url} as ${format}, from ${from ?? 'the start'} to ${to ?? 'the end'}${update ? ', with --update' : ''}`;
  const output = out === undefined ? standardOutput : await fileOutput(out, asked);
  let progress: Progress = output.resumed ?? {
    request: asked,
    to: to ?? (update ? null : service.now),
    after: null,
    games: 0,
    damaged: [],
  };
  if (output.resumed) console.error(`Resuming after ${counted(progress.games, 'game')}.`);

  const read = async (after: string | null) =>
    (await persist<{ dump: DumpPage }, object>(PAGE, { from, to: progress.to, after })).dump;
  let page = await read(progress.after);
  if (!output.resumed) await output.write(style ? csvHead(style) : '', progress);
  for (;;) {
    const { lines, damaged, endCursor, hasNextPage } = page;
    const games = progress.games + lines.split('\n').length - 1;
    progress = { ...progress, after: endCursor ?? progress.after, games, damaged: [...progress.damaged, ...damaged] };
    // The server makes the next page while this one is written.
    const write = async () => output.write(style ? csvOf(lines, style) : lines, progress);
    const [next, wanted] = await Promise.all([hasNextPage ? read(endCursor) : null, write()]);
    if (!wanted) return;
    if (!next) break;
    if (process.stderr.isTTY && out) process.stderr.write(`${counted(games, 'game')}\r`);
    page = next;
  }
  await output.finish(update === true);
  console.error(
    progress.games === 0 ? 'No public game finished in that time.' : `Dumped ${counted(progress.games, 'game')}.`,
  );
  if (progress.damaged.length > 0) {
    throw new Error(
      `These games were left out, since their logs are damaged: ${printable(progress.damaged.join(' '))}`,
    );
  }
}

export function dumpCommand(): Command {
  return new Command('dump')
    .description("Download a server's finished public games")
    .addOption(urlOption())
    .addOption(new Option('--token <token>', 'your API token, for a members-only site').env('PAPAYOO_TOKEN'))
    .addOption(
      new Option(
        '--format <format>',
        'a line of JSON for each game, or a row for each seat of each round; French spreadsheets expect semicolons',
      )
        .choices(Object.keys(FORMATS))
        .default('jsonl'),
    )
    .option('--from <date>', 'games that ended on or after this day (UTC) or time', parseInstant)
    .option('--to <date>', 'games that ended before this day (UTC) or time', parseInstant)
    .option('--out <file>', 'write to this file; if interrupted, the same command carries on')
    .option(
      '--update',
      'with --out, keep the place, so that the same command later adds the games that have ended since',
    )
    .action((options: Options, command: Command) => {
      if (options.update && options.out === undefined) command.error('error: --update needs --out', { exitCode: 2 });
      if (options.from && options.to && options.from >= options.to) {
        command.error('error: --to must be after --from. For one day, give the next day as --to', { exitCode: 2 });
      }
      return runDump(options);
    });
}
