import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { type Bot, type Client, connectOn, type Result } from '@papayoo/client';
import { BOT_LEVELS, type BotLevel, ROUNDS, SEAT_COUNT } from '@papayoo/engine';
import { Command, InvalidArgumentError, Option } from 'commander';
import { WebSocket } from 'ws';
import { printable } from '../input';
import { listOf, moveTimeoutOption, urlOption, wholeNumber } from '../options';
import { commandForJs } from './js-bot';
import { startProgram } from './program';

interface Options {
  readonly url: string;
  readonly token?: string;
  readonly name: string;
  readonly accept?: 'all' | 'owner' | 'none';
  readonly against?: BotLevel[];
  readonly games: number;
  readonly rounds: number;
  readonly join?: string;
  readonly invite?: string;
  readonly queue?: true;
  readonly rated?: true;
  readonly seats?: number;
  readonly bots: boolean;
  readonly daily?: true;
  readonly dealSet?: string;
  readonly js?: string;
  readonly receipts?: string;
  readonly moveTimeout: number;
}

const GAMES_AT_ONCE = 10;
const STANDING = `query ($setId: ID!) { dealSet(id: $setId) { entrantCount myStanding { rank unranked } } }`;
/** Each option, and those of which it needs one. */
const GOES_WITH = {
  games: ['against', 'queue'],
  rounds: ['against'],
  rated: ['queue'],
  seats: ['queue'],
  bots: ['queue'],
} as const;

const say = (line: string) => process.stdout.write(`${printable(line)}\n`);

function parseOpponents(text: string): BotLevel[] {
  const bots = listOf(BOT_LEVELS)(text);
  if (bots.length >= SEAT_COUNT.min - 1 && bots.length < SEAT_COUNT.max) return bots;
  throw new InvalidArgumentError(`Give ${SEAT_COUNT.min - 1} to ${SEAT_COUNT.max - 1} opponents, not ${bots.length}.`);
}

async function tellResult({ gameId, status, seat, totals, winners, kept }: Result, folder?: string): Promise<void> {
  const outcome = status === 'ABANDONED' ? 'abandoned' : winners.includes(seat) ? 'won' : 'lost';
  say(`Game ${gameId}: ${outcome} from seat ${seat}. Totals: ${totals.join(' ')}`);
  // The id comes from the server, and goes into a file's name.
  if (folder) await writeFile(join(folder, `${encodeURIComponent(gameId)}.json`), `${JSON.stringify(kept)}\n`);
}

async function playDeals(client: Client, given?: string): Promise<void> {
  const { id, setId } = await client.enterDeals(given);
  await client.result(id);
  type Standing = { rank: number | null; unranked: string | null };
  type Answer = { dealSet: { entrantCount: number; myStanding: Standing | null } | null };
  const { dealSet } = await client.request<Answer>(STANDING, { setId });
  if (!dealSet?.myStanding) return;
  const { rank, unranked } = dealSet.myStanding;
  say(`Set ${setId}: ${rank === null ? `unranked (${unranked ?? ''})` : `rank ${rank} of ${dealSet.entrantCount}`}.`);
}

/** One game at a time, as rated play requires. */
async function playQueued(client: Client, { url, games, rated, seats, bots }: Options): Promise<void> {
  for (let played = 0; played < games; played++) {
    say('Waiting in the queue.');
    const { id } = await client.queue({ rated, seatCount: seats, bots });
    say(`Watch at ${url}games/${id}`);
    await client.result(id);
  }
}

/** The games that the options ask for. Its own tables are unlisted, so that a trial fills neither the lobby nor the dumps. */
async function playAsked(client: Client, options: Options): Promise<void> {
  const { url, join: joined, invite, against, games, rounds } = options;
  if (options.daily) await playDeals(client);
  if (options.dealSet) await playDeals(client, options.dealSet);
  if (options.queue) await playQueued(client, options);
  if (joined) {
    await client.join(joined, invite);
    await client.result(joined);
  }
  if (!against) return;
  let opened = 0;
  async function playInTurn(bots: BotLevel[]) {
    while (opened++ < games) {
      const { id } = await client.openTable({ seatCount: bots.length + 1, rounds, bots, visibility: 'UNLISTED' });
      say(`Watch at ${url}games/${id}`);
      await client.result(id);
    }
  }
  await Promise.all(Array.from({ length: GAMES_AT_ONCE }, () => playInTurn(against)));
}

async function runBot(command: readonly string[], options: Options): Promise<void> {
  const { url, token, name, accept, receipts } = options;
  if (receipts) await mkdir(receipts, { recursive: true });
  const program = await startProgram(command, options.moveTimeout);
  let client: Client | undefined;
  try {
    client = await connectOn(
      { WebSocket },
      { url, token, name, onError: ({ message }) => console.error(printable(message)) },
    );
    const { me } = client;
    const staysOn = ![options.against, options.join, options.queue, options.daily, options.dealSet].some(Boolean);
    const bot: Bot = { pass: program.pass, play: program.play, onEnd: (result) => tellResult(result, receipts) };
    // One that will stop takes no seat that it would leave empty.
    const from = accept ?? (staysOn ? undefined : 'none');
    if (from) bot.accepts = ({ hostId }) => from === 'all' || (from === 'owner' && hostId === (me.ownerId ?? me.id));
    say(`Playing as ${me.name} (${me.id}).${staysOn ? ' Waiting for games. Press Ctrl+C to stop.' : ''}`);
    const playing = client.play(bot);
    await Promise.race([playing, staysOn ? playing : playAsked(client, options)]);
  } finally {
    client?.close();
    program.stop();
  }
}

export function botCommand(): Command {
  return new Command('bot')
    .description('Play on a server with a program that speaks lines of JSON on its standard input and output')
    .usage('--url <url> [options] (--js <file> | -- <command...>)')
    .argument('[command...]', 'the program and its arguments')
    .option('--js <file>', 'in place of a command, a JavaScript module that exports pass and play')
    .addOption(urlOption())
    .addOption(
      new Option('--token <token>', "the account's token; without one, a new guest plays").env('PAPAYOO_TOKEN'),
    )
    .option('--name <name>', "that guest's name", 'Program')
    .addOption(
      new Option('--accept <whose>', 'whose invitations and rematches to accept').choices(['all', 'owner', 'none']),
    )
    .option('--against <bots>', 'play these bots, such as easy,normal,expert, and then stop', parseOpponents)
    .option('--games <n>', 'how many games to play against them, or from the queue', wholeNumber(1, 100_000), 1)
    .option('--rounds <n>', 'the rounds in each game against them', wholeNumber(ROUNDS.min, ROUNDS.max), 1)
    .addOption(new Option('--queue', 'play from the queue of Play now, and then stop').conflicts('against'))
    .option('--rated', "queue for rated games, which need the account's handle or its owner's")
    .option('--seats <n>', 'queue for tables of this size only', wholeNumber(SEAT_COUNT.min, SEAT_COUNT.max))
    .option('--no-bots', 'in the queue, wait for other players even once bots are offered')
    .option('--daily', "play today's deals, and then stop")
    .option('--deal-set <id>', 'the same for a challenge, or for a day such as daily-2027-01-31')
    .option('--join <game-id>', 'take a seat in this game, play it, and then stop')
    .option('--invite <code>', "that game's invite code, if it is private")
    .option('--receipts <dir>', "save each game's receipts in this folder, for `papayoo verify --receipt`")
    .addOption(moveTimeoutOption())
    .action(async (command: string[], options: Options, self: Command) => {
      const refuse = (message: string) => self.error(`error: ${message}`, { exitCode: 2 });
      for (const [name, needed] of Object.entries(GOES_WITH)) {
        if (self.getOptionValueSource(name) !== 'cli' || needed.some((each) => options[each])) continue;
        refuse(`--${name === 'bots' ? 'no-bots' : name} goes with --${needed.join(' or --')}`);
      }
      if (command.length > 0 === (options.js !== undefined))
        refuse('give either a command after --, or --js and a file');
      return runBot(options.js === undefined ? command : await commandForJs(options.js), options);
    });
}
