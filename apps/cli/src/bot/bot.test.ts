import { mkdtemp, readdir, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { findProgram, runPapayoo, startTestServer } from '@papayoo/testing';
import { describe, expect, it, onTestFinished } from 'vitest';
import { startProgram } from './program';

const python = findProgram('python3');
const EXAMPLE = ['--', python, 'examples/bot.py'];
/** A program that runs `body` on each question, `turn`. */
const script = (body) => [
  process.execPath,
  '--eval',
  `require('readline').createInterface({ input: process.stdin }).on('line', (line) => {
    const turn = JSON.parse(line), say = (answer) => console.log(JSON.stringify(answer)); ${body} })`,
];

describe.skipIf(!python)('the Python example', () => {
  it('plays on a server, and leaves its receipts', async () => {
    const [server, folder] = await Promise.all([startTestServer(), mkdtemp(join(tmpdir(), 'papayoo-bot-'))]);
    onTestFinished(() => Promise.all([server.close(), rm(folder, { recursive: true })]));
    const options = ['--url', server.url, '--against', 'easy,easy,Normal', '--games', '2', '--receipts', folder];
    const { code, out, err } = await runPapayoo(['bot', ...options, ...EXAMPLE]);
    expect([code, err, out.match(/^Game \w+: (won|lost) from seat 1/gm).length]).toEqual([0, '', 2]);
    const [file] = await readdir(folder);
    expect(JSON.parse(await readFile(join(folder, file), 'utf8')).receipts).toHaveLength(17);
  });

  it('beats random play in the arena', async () => {
    const { code, out } = await runPapayoo([
      'arena',
      '--seats',
      'program,random,random,random',
      '--deals',
      '25',
      '--json',
      ...EXAMPLE,
    ]);
    const { par, results } = JSON.parse(out);
    expect([code, results[0].bot]).toEqual([0, 'program']);
    expect(results[0].mean + results[0].ci95).toBeLessThan(par);
  });
});

describe('the arena', () => {
  it('reports an illegal card, plays on, and says that the figures are spoilt', async () => {
    const program = script(
      `say({ cards: turn.hand.slice(0, 5), card: turn.hand.length === 1 ? 'S11' : turn.legalCards[0] })`,
    );
    const { code, out, err } = await runPapayoo([
      'arena',
      '--seats',
      'program,easy,easy',
      '--deals',
      '1',
      '--',
      ...program,
    ]);
    expect([code, out]).toEqual([1, expect.stringContaining('program')]);
    expect(err).toMatch(/played "S11", which is not one of the legal cards[^]*include 3 moves made for program/);
  });

  it('seats two programs and a JavaScript bot, and gives each its own moves', async () => {
    const folder = await mkdtemp(join(tmpdir(), 'papayoo bots '));
    onTestFinished(() => rm(folder, { recursive: true }));
    const [module, file] = [join(folder, 'first.mjs'), join(folder, 'second.cjs')];
    const noted = (name) => `if (turn.hand.length === 1) console.error('${name}', turn.seat);`;
    const answer = (name) => `${noted(name)} say({ cards: turn.hand.slice(0, 5), card: turn.legalCards[0] })`;
    await writeFile(file, script(answer('b')).at(-1));
    await writeFile(
      module,
      `export const pass = ({ hand }) => hand.slice(0, 5);
      export async function play(turn) { ${noted('a').replace('error', 'log')} return turn.legalCards[0]; }`,
    );
    const own = ['--js', `A=${module}`, '--program', `b="${process.execPath}" '${file}'`, '--', ...script(answer('c'))];
    const { code, out, err } = await runPapayoo(['arena', '--seats', 'a,b,program', '--deals', '1', '--json', ...own]);
    // They play alike, and each holds every hand.
    const results = ['a', 'b', 'program'].map((bot) => ({ bot, mean: 83.333, ci95: null }));
    expect([code, JSON.parse(out).results]).toEqual([0, results]);
    expect(err.match(/^[abc] \d$/gm).sort()).toEqual(
      [...'abc'].flatMap((name) => [1, 2, 3].map((seat) => `${name} ${seat}`)),
    );
  });

  it.each([
    [['easy,easy,easy', '--js', 'easy=bot.js'], 2, 'the name "easy" is taken'],
    [['a,easy,easy', '--program', 'a=python3 "my bot.py'], 2, 'A quote in the command is not closed'],
    [['a,easy,easy', '--js', 'a=examples/apollo-cache.js'], 1, 'It must export the functions pass and play'],
    [['program,easy,easy'], 2, 'give its command after --'],
    [['program,easy,easy', '--', './no-such-program'], 1, 'Cannot start ./no-such-program: there is no such program'],
  ])('refuses the seats %j', async (args, code, words) => {
    expect(await runPapayoo(['arena', '--deals', '1', '--seats', ...args])).toEqual({
      code,
      out: '',
      err: expect.stringContaining(words),
    });
  });
});

describe('a program', () => {
  it.each([
    ['process.exit(3)', 'ended (exit code 3) before it answered', 60_000],
    ['', 'did not answer within 50 ms', 50],
    ["console.log('thinking')", 'wrote "thinking", not a JSON object with "card"', 60_000],
    ["process.stdout.write('x'.repeat(70000))", 'wrote over 65536 bytes', 60_000],
  ])('that runs `%s` is reported, and started again', async (fault, words, timeoutMs) => {
    const program = await startProgram(
      script(`if (turn.round === 2) { ${fault} } else say({ card: 'S' + turn.round })`),
      timeoutMs,
    );
    onTestFinished(program.stop);
    const answers = await Promise.allSettled([1, 2, 3].map((round) => program.play({ round })));
    expect(answers.map(({ value, reason }) => value ?? reason.message)).toEqual([
      'S1',
      expect.stringContaining(words),
      'S3',
    ]);
  });
});
