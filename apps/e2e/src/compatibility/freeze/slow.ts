import { isMyTurn, openTable, seatState } from '@papayoo/testing';
import { mutate, type Stage } from './stage';

/** A slow table that is put aside, with a nudge, a left card and the choice of forced cards. */
export async function freezeSlowTable({ server, keepAnswer }: Stage): Promise<void> {
  const [host, ...guests] = [await server.guest('Odile'), await server.guest('Paul'), await server.guest('Rose')];
  const id = await openTable(host, { guests, turnSeconds: 86_400, visibility: 'UNLISTED', passing: 'NONE' });
  const waiting = isMyTurn(await seatState(host, id)) ? guests[0] : host;
  const { mySeat, seats } = await seatState(waiting, id);
  const [card = ''] = seats[(mySeat ?? 0) - 1]?.hand ?? [];
  await mutate(waiting, `leaveCards(gameId: "${id}", cards: ["${card}"])`);
  await mutate(waiting, `setPlaysForcedCards(gameId: "${id}", on: true)`);
  await mutate(waiting, `nudge(gameId: "${id}")`);
  await mutate(waiting, `putTableAside(gameId: "${id}")`);
  keepAnswer(waiting, `{ game(id: "${id}") { state { paused } mySlowSeat { playsForcedCards leftCards } } }`);
}
