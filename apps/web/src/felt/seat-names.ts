import type { GameState } from '@papayoo/engine';

/** Everyone who has sat at a table, by player id. */
export type Players = ReadonlyMap<string, { readonly name: string }>;

/** One name for each seat, in seat order. */
export type SeatNames = readonly string[];

/** Names are not unique, so those that clash carry their seat number. An empty seat is just its number. */
export function seatNames(state: GameState, players: Players): SeatNames {
  const names = state.seats.map(({ playerId }) => (playerId === null ? undefined : players.get(playerId)?.name));
  return names.map((name, index) => {
    if (name === undefined) return `#${index + 1}`;
    return names.indexOf(name) === names.lastIndexOf(name) ? name : `${name} ${index + 1}`;
  });
}

/** For use inside a sentence: the isolates keep a right-to-left name from reordering the words around it. */
export const isolated = (name: string | undefined): string => `\u2068${name ?? '?'}\u2069`;

export const nameAt = (names: SeatNames, seat: number): string => isolated(names[seat - 1]);
