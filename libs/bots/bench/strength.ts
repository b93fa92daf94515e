/**
 * One bot against three of another, on one thread: its points a round, and the processor time of its moves.
 * Each deal is played from all four seats and counts as one sample.
 * Usage: npx tsx libs/bots/bench/bundled.ts strength BOT OPPONENT DEALS SEED
 * In place of a name, a .cjs bundle of another release's src/arena/game.ts stands for that release's expert.
 */
import { createRequire } from 'node:module';
import { resolve } from 'node:path';
import { legalCards } from '@papayoo/engine';
import { BOT_NAMES, type Player, playGame, PLAYERS } from '../src/arena/game';
import { interval95, meanOf } from '../src/interval';
import { seedFrom } from '../src/luck';
import { timed } from './cpu';

function named(name = 'normal'): Player {
  if (name.endsWith('.cjs'))
    return (createRequire(resolve(name))(resolve(name)) as { PLAYERS: typeof PLAYERS }).PLAYERS.expert;
  const known = BOT_NAMES.find((each) => each === name);
  if (!known) throw new Error(`No bot is called ${name}. Try ${BOT_NAMES.join(', ')}.`);
  return PLAYERS[known];
}

const [bot, opponent] = [named(process.argv[2] ?? 'expert'), named(process.argv[3])];
const [deals = 100, seed = 1] = process.argv.slice(4).map(Number);
const times = { card: [] as number[], pass: [] as number[] };

const watched: Player = (view, seat, luck) => {
  const [move, ms] = timed(() => bot(view, seat, luck));
  if (legalCards(view, seat).length !== 1) times['pass' in move ? 'pass' : 'card'].push(ms);
  return move;
};

const points: number[] = [];
for (let deal = 1; deal <= deals; deal++) {
  const taken = [0, 1, 2, 3].map((own) => {
    const players = [0, 1, 2, 3].map((seat) => (seat === own ? watched : opponent));
    return playGame(players, seedFrom(seed, deal)).state.seats[own]?.totalPoints ?? 0;
  });
  points.push(meanOf(taken));
  if (deal % 50 !== 0 && deal !== deals) continue;
  const cost = `${meanOf(times.card).toFixed(1)} ms a card, ${meanOf(times.pass).toFixed(0)} ms an écart`;
  console.log(`${deal} deals: ${meanOf(points).toFixed(1)} ±${interval95(points)?.toFixed(1) ?? '?'} points, ${cost}`);
}
