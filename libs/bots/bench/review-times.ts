/**
 * The processor time of reviewing four-round games of four seats, and how many verdicts stay unclear.
 * Usage: npx tsx libs/bots/bench/bundled.ts review-times [GAMES]
 */
import { playGame, PLAYERS } from '../src/arena/game';
import { meanOf } from '../src/interval';
import { appraise } from '../src/review/appraise';
import { FAULTS, isFault } from '../src/review/grade';
import { movesOfRound } from '../src/review/moves';
import { timed } from './cpu';

const [games = 5] = process.argv.slice(2).map(Number);
const players = [PLAYERS.normal, PLAYERS.normal, PLAYERS.easy, PLAYERS.greedy];

const seats = Array.from({ length: games }, (_, seed) => playGame(players, seed, { rounds: 4 })).flatMap(({ events }) =>
  players.map((_, index) =>
    [1, 2, 3, 4].map((round) => {
      const own = movesOfRound(events, round).filter(({ seat }) => seat === index + 1);
      const [appraisals, ms] = timed(() => own.map(({ view, seat, cards }) => appraise(view, seat, cards)));
      return { appraisals, ms };
    }),
  ),
);

const times = {
  'one round of a seat': seats.flat().map(({ ms }) => ms),
  'four rounds of a seat': seats.map((rounds) => rounds.reduce((sum, { ms }) => sum + ms, 0)),
};
for (const [name, values] of Object.entries(times)) {
  console.log(`${name}: mean ${meanOf(values).toFixed(0)} ms, most ${Math.max(...values).toFixed(0)} ms`);
}
const moves = seats.flat().flatMap(({ appraisals }) => appraisals);
const unclear = moves.filter(({ grade }) => grade === 'UNCLEAR');
console.log(
  `${moves.length} moves: ${moves.filter(({ grade }) => isFault(grade)).length} faults, ${unclear.length} unclear, of which`,
  `${unclear.filter(({ played }) => played.loss >= FAULTS.MISTAKE).length} may have lost ${FAULTS.MISTAKE} points or more`,
);
