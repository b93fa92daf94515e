import { command, useQuery } from '../../api';
import type { Game } from '../../game';
import { MySlowSeatDocument, type MySlowSeatQuery, SetPlaysForcedCardsDocument } from '../../generated/graphql';
import { turnOf } from '../use-move';

export type SlowSeat = NonNullable<NonNullable<MySlowSeatQuery['game']>['mySlowSeat']>;

/** Null until it is known. */
export function useSlowSeat({ id: gameId, frames, latest, mySeat }: Game): SlowSeat | null {
  const game = useQuery(MySlowSeatDocument, { gameId }).data?.game;
  if (!game?.mySlowSeat || mySeat === null) return null;
  // The answer trails the log, and the cards that it names were for the turn that was next when it was read.
  const isCurrent = turnOf(frames[game.lastSeq - 1] ?? latest, mySeat) === turnOf(latest, mySeat);
  return isCurrent ? game.mySlowSeat : { ...game.mySlowSeat, leftCards: [], nextCard: null };
}

export const setPlaysForced = (gameId: string, on: boolean) =>
  command(SetPlaysForcedCardsDocument, () => ({ gameId, on }));
