import type { GameResult, SeatResult } from './result';

function seatNotes({ seat, firstRound, adjustment, moves, points }: SeatResult, saysWhoMoved: boolean): string[] {
  const helped = (saysWhoMoved ? points : []).flatMap((_, round) => {
    const { CLOCK = 0, STAND_IN = 0 } = moves[round] ?? {};
    return CLOCK + STAND_IN > 0 ? [`round ${round + 1} (${CLOCK + STAND_IN})`] : [];
  });
  return [
    adjustment !== 0 &&
      `A ruling ${adjustment > 0 ? 'adds' : 'takes'} ${Math.abs(adjustment)} points ${adjustment > 0 ? 'to' : 'from'} the total of seat ${seat}.`,
    firstRound > 1 && `Seat ${seat} was a bot's until round ${firstRound}.`,
    helped.length > 0 && `Moves that the clock or a stand-in made for seat ${seat}: ${helped.join(', ')}.`,
  ].filter((note) => note !== false);
}

/** What a game's record would otherwise leave out, since it holds only the cards and the names at the end. */
export const notesOn = ({ voided, seats, setup }: GameResult): string[] => [
  ...(voided ? ['This game was voided or cancelled. It has no winner, and counts for nothing.'] : []),
  // A practice game opens with copied moves, which its log gives to stand-ins.
  ...seats.flatMap((seat) => seatNotes(seat, setup.deals.from !== 'POSITION')),
];
