import { type Person, personWith, playersOf } from './crowd';
import type { LoggedGame } from './logged-game';
import type { Sim } from './part';

const PASS_COUNTS: Readonly<Record<number, number>> = { 3: 5, 4: 5, 5: 4 };

/** The games in that state at which somebody of the crowd still sits. */
export const tablesThatAre = (sim: Sim, ...statuses: LoggedGame['status'][]): LoggedGame[] =>
  sim.games.filter((game) => statuses.includes(game.status) && playersOf(sim, game).length > 0);

/** Its creator while they sit there, and then whoever else does. */
export function hostsOf(sim: Sim, game: LoggedGame): Person[] {
  const seated = playersOf(sim, game);
  const present = seated.filter(({ id }) => game.seats.some(({ playerId, away }) => playerId === id && !away));
  const players = game.status === 'RUNNING' && present.length > 0 ? present : seated;
  const creator = players.filter(({ id }) => id === game.setup.creator);
  return creator.length > 0 ? creator : players;
}

/** Makes the move that the game waits for, at random among the legal ones. False if none of the crowd can. */
async function makeMove(sim: Sim, game: LoggedGame): Promise<boolean> {
  const awaited = game.seats.filter(
    ({ number }) => game.passing.includes(number) || (!game.passing[0] && number === game.turn),
  );
  const seat = awaited.find(({ playerId, away }) => !away && personWith(sim, playerId));
  const player = personWith(sim, seat?.playerId);
  if (game.status !== 'RUNNING' || game.paused || !seat || !player) return false;
  const gameId = game.id;
  if (game.passing.length > 0) {
    const cards = sim.draw.shuffled(seat.hand).slice(0, PASS_COUNTS[game.seatCount] ?? 3);
    await sim.send(player, 'passCards', { input: { gameId, cards } });
  } else {
    const following = seat.hand.filter((card) => card[0] === game.trick[0]?.[0]);
    const card = sim.draw.pick(following.length > 0 ? following : seat.hand);
    await sim.send(player, 'playCard', { input: { gameId, card } });
  }
  const { refusal } = sim;
  sim.check('ending', 'a legal move is accepted', [null, 'FORBIDDEN', 'GAME_CORRUPT'].includes(refusal), true, refusal);
  return refusal === null;
}

/** The crowd plays on at a table, for as long as the game waits for one of them. */
export async function playOn(sim: Sim, game: LoggedGame, moves = Infinity): Promise<void> {
  await sim.wait(0);
  for (let made = 0; made < moves && (await makeMove(sim, game)); made++) await sim.wait(0);
}
