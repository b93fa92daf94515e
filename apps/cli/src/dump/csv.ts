import type { DumpedGame } from '@papayoo/dump';
import { type Cell, csvFile, csvRows, type CsvStyle } from '@papayoo/guard/csv';

const COLUMNS =
  `game ended_at origin demo ruling seat_count round seat player_id name kind bot_level is_dealer pass_offset
  dealt passed received papayoo held_papayoo took_papayoo tricks points
  clock_moves stand_in_moves ruled_total ruled_won`.split(/\s+/);

/** A dump is often piped to tools that would take a carriage return for part of the last cell. */
const LINE_END = '\n';

export const csvHead = (style: CsvStyle): string => csvFile([COLUMNS], style, LINE_END);

function rowsOf({ id, endedAt, origin, demo, ruling, players, replaced, rounds }: DumpedGame): Cell[][] {
  const game = [{ verbatim: id }, { verbatim: endedAt }, origin, Number(demo), ruling, players.length];
  return rounds.flatMap(({ round, dealer, passOffset, papayoo, seats }) =>
    seats.map((facts) => {
      const { seat, playerId, dealt, passed, received, heldPapayoo, tookPapayoo, tricks, points } = facts;
      const player = [...players, ...replaced].find(({ id }) => id === playerId);
      const ruled = players[seat - 1]?.ruled;
      return [
        ...[...game, round, seat, { verbatim: playerId }, player?.name, player?.kind, player?.botLevel],
        ...[Number(dealer === seat), passOffset, dealt.join(' '), passed.join(' '), received.join(' ')],
        ...[papayoo, Number(heldPapayoo), Number(tookPapayoo), tricks, points],
        ...[facts.clockMoves, facts.standInMoves, ruled?.total, Number(ruled?.won)],
      ];
    }),
  );
}

/** A row for each seat of each round of the games in these lines of JSON. */
export function csvOf(lines: string, style: CsvStyle): string {
  const games = lines.split('\n').flatMap((line) => (line ? (JSON.parse(line) as DumpedGame) : []));
  return csvRows(games.flatMap(rowsOf), style, LINE_END);
}
