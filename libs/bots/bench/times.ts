/**
 * The processor time of the expert's moves and of whole reviews, at four seats.
 * Usage: npx tsx libs/bots/bench/bundled.ts times [GAMES]
 */
import { legalCards } from '@papayoo/engine';
import { type Player, playGame, PLAYERS } from '../src/arena/game';
import { meanOf } from '../src/interval';
import { appraise } from '../src/review/appraise';
import { movesOfRound } from '../src/review/moves';
import { timed } from './cpu';

const [games = 5] = process.argv.slice(2).map(Number);
const times = { card: [] as number[], écart: [] as number[], review: [] as number[] };

const expert: Player = (view, seat, seed) => {
  const [move, ms] = timed(() => PLAYERS.expert(view, seat, seed));
  if (legalCards(view, seat).length !== 1) times['pass' in move ? 'écart' : 'card'].push(ms);
  return move;
};

for (let seed = 0; seed < games; seed++) {
  const { events } = playGame([expert, PLAYERS.normal, PLAYERS.easy, PLAYERS.random], seed, { rounds: 4 });
  const moves = [1, 2, 3, 4].flatMap((round) => movesOfRound(events, round));
  times.review.push(timed(() => moves.map(({ view, seat, cards }) => appraise(view, seat, cards)))[1]);
}

for (const [name, values] of Object.entries(times)) {
  console.log(
    `${name}: mean ${meanOf(values).toFixed(1)} ms, most ${Math.max(...values).toFixed(1)} ms, of ${values.length}`,
  );
}
