import { isUnfinished, people, seatIn, type Sim, tablesThatAre } from '../../../simulation';

const MOST_OPEN_GAMES = 50;

/** Somebody opens tables up to the limit, tries every other way to a seat, and then clears them away. */
export async function hoardTables(sim: Sim): Promise<void> {
  const hoarder = sim.draw.pick(people(sim));
  const held = () => sim.games.filter((game) => isUnfinished(game) && seatIn(game, hoarder.id)).length;
  const open = () =>
    sim.send<{ id: string }>(hoarder, 'createGame', { input: { seatCount: 3, visibility: 'UNLISTED' } }, 'id');
  const hoard: string[] = [];
  while (held() <= MOST_OPEN_GAMES) {
    const game = await open();
    if (!game) break;
    hoard.push(game.id);
  }
  const isFull = sim.refusal === 'LIMIT_EXCEEDED';

  for (const { id: gameId, seq } of isFull ? tablesThatAre(sim, 'FINISHED').slice(-3) : []) {
    await sim.send(hoarder, 'rematch', { gameId });
    await sim.send(hoarder, 'practiceGame', { input: { gameId, seq: seq - 10, seat: 1 } });
  }
  for (const { id: gameId } of isFull ? tablesThatAre(sim, 'OPEN').slice(0, 3) : []) {
    await sim.send(hoarder, 'joinGame', { gameId });
  }
  for (const way of isFull ? sim.parts.flatMap(({ waysToASeat = [] }) => waysToASeat) : []) await way(sim, hoarder);
  sim.check('limits', 'nobody comes by more unfinished games than the limit', held() <= MOST_OPEN_GAMES, true, held());

  for (const gameId of hoard) await sim.send(hoarder, 'cancelGame', { gameId });
  if (isFull) await open();
  sim.check('limits', 'cancelling tables makes room for another', sim.refusal === 'LIMIT_EXCEEDED', false);
}
