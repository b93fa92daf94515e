import { legalCards } from '@papayoo/engine';
import { type Player, playGame, PLAYERS } from '../../arena/game';
import { type MadeMove, movesOfRound } from '../moves';

const careless: Player = (view, seat, seed) => (seed % 4 === 0 ? PLAYERS.random : PLAYERS.normal)(view, seat, seed);
const KINDS = [PLAYERS.random, PLAYERS.greedy, PLAYERS.easy, PLAYERS.normal, careless];
const SEAT_COUNTS = [4, 3, 4, 5, 4, 6, 4, 7, 4, 8, 3];

/** Without end, the moves that were a choice in rounds between five kinds of weak player, at tables of every size. */
export function* weakMoves(seed: number): Generator<MadeMove> {
  for (let game = 0; ; game++) {
    const length = SEAT_COUNTS[game % SEAT_COUNTS.length] ?? 4;
    const players = Array.from({ length }, (_, seat) => KINDS[(game + seat) % KINDS.length] ?? careless);
    const moves = movesOfRound(playGame(players, seed + game).events, 1);
    yield* moves.filter(({ view, seat }) => legalCards(view, seat).length !== 1);
  }
}
