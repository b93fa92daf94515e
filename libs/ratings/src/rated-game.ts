import { type BotLevel, isStrictlyRated, roundTotal } from '@papayoo/engine';
import type { GameResult, SeatResult } from '@papayoo/games';
import type { Performance } from '@papayoo/rating-model';
import type { Row } from '@papayoo/store';

export interface RatedSeat extends Performance {
  readonly id: string;
  readonly bot?: BotLevel;
  /** When the game was dealt, if its players were allowed only one rated game at a time. */
  readonly dealtAt?: number;
}

function ratedSeat({ setup, dealtAt }: GameResult, seat: SeatResult): RatedSeat {
  const { playerId: id, bot, points, adjustment, moves, away } = seat;
  const played = { id, points, ...(adjustment !== 0 && { adjustment }) };
  if (bot) return { ...played, bot };
  const byBot = points.map((_, round) => {
    const { PLAYER = 0, CLOCK = 0, STAND_IN = 0 } = moves[round] ?? {};
    return CLOCK + STAND_IN && (CLOCK + STAND_IN) / (PLAYER + CLOCK + STAND_IN);
  });
  return {
    ...played,
    ...(byBot.some(Boolean) && { byBot }),
    ...(away && { noGain: true }),
    ...(dealtAt !== null && isStrictlyRated(setup) && { dealtAt }),
  };
}

/** Under edition 2, a person alone with bots could pause on a bad hand and never come back. So they take all of that round's points. */
function withForfeit(result: GameResult): readonly SeatResult[] {
  const present = result.seats.filter(({ bot, away }) => !bot && !away);
  const [last] = present;
  if (result.abandonedFor !== 'DESERTED' || !last || present.length > 1) return result.seats;
  return result.seats.map((seat) => ({
    ...seat,
    points: [...seat.points, seat === last ? roundTotal(result.setup) : 0],
  }));
}

export const ratedGameOf = (result: GameResult): Row.RatedGame => ({
  gameId: result.gameId,
  endedAt: new Date(result.endedAt),
  voided: result.voided,
  seats: JSON.stringify(withForfeit(result).map((seat) => ratedSeat(result, seat))),
});

// The column holds what `ratedGameOf` wrote.
export const seatsOf = ({ seats }: Pick<Row.RatedGame, 'seats'>) => JSON.parse(seats) as RatedSeat[];

export const roundsOf = (seats: readonly RatedSeat[]): number => seats[0]?.points.length ?? 0;

export const isSameGame = (a: Row.RatedGame, b: Row.RatedGame | null | undefined): boolean =>
  a.voided === b?.voided && a.seats === b.seats && a.endedAt.getTime() === b.endedAt.getTime();
