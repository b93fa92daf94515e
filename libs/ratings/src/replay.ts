import type { Database } from '@papayoo/store';
import { type EndedGame, entriesAfter } from './entries';
import { entriesOf, History } from './history';
import { roundsOf, seatsOf } from './rated-game';

/** Few enough that a move never waits long behind them, on the embedded database's one connection. */
const GAMES_AT_ONCE = 250;

export interface Replayed {
  readonly history: History;
  /** What was stored when the replay began. */
  readonly stored: { readonly value: number; readonly at: number } | null;
  /** What `stored.value` has become, leaving out the games that have ended since. */
  corrected: number | null;
  /** A game of theirs that has just been ruled on. */
  ruledGameId: string | null;
}

export interface ReplayRequest {
  /** Every stored entry before this time is right. */
  readonly from: Date;
  readonly rulings: readonly string[];
  /** Called between pieces of work. */
  readonly pause: () => Promise<unknown>;
}

interface Game extends EndedGame {
  readonly voided: boolean;
}

async function gamesAfter({ prisma }: Database, at: number, id: string): Promise<Game[]> {
  // As one value: the driver's cost for each row would be most of a replay's.
  const [{ games } = { games: null }] = await prisma.$queryRaw<{ games: string | null }[]>`
    SELECT string_agg(concat_ws(' ', game_id, (extract(epoch FROM ended_at) * 1000)::bigint, voided, seats), E'\n'
      ORDER BY ended_at, game_id) AS games
    FROM (
      SELECT * FROM rated_games WHERE (ended_at, game_id) > (${new Date(at).toISOString()}::text::timestamptz, ${id})
      ORDER BY ended_at, game_id LIMIT ${GAMES_AT_ONCE}
    ) AS next`;
  return (games?.split('\n') ?? []).map((line) => {
    const [gameId = '', endedAt, voided, seats = '[]'] = line.split(' ');
    return { id: gameId, at: Number(endedAt), voided: voided === 't', seats: seatsOf({ seats }) };
  });
}

async function readPlayers({ prisma }: Database, ids: string[], from: Date): Promise<[string, Replayed][]> {
  const rows = await prisma.$queryRaw<
    { id: string; value: number | null; at: Date | null; page: number | null; entries: Uint8Array | null }[]
  >`
    SELECT id, value, played_at AS at, page, entries FROM unnest(${ids}::text[]) AS id
    LEFT JOIN ratings ON player_id = id
    LEFT JOIN LATERAL (
      SELECT page, entries FROM rating_pages WHERE player_id = id AND first_at < ${from.toISOString()}::text::timestamptz
      ORDER BY page DESC LIMIT 1
    ) AS earlier ON true`;
  return rows.map(({ id, value, at, page, entries }) => {
    const earlier = entries ? entriesOf(entries).filter((entry) => entry.at < from.getTime()) : [];
    const history = new History(page ?? 0, earlier);
    const stored = value === null || at === null ? null : { value, at: at.getTime() };
    return [id, { history, stored, corrected: history.last?.value ?? null, ruledGameId: null }];
  });
}

function play({ id, at, voided, seats }: Game, players: ReadonlyMap<string, Replayed>, ruled: boolean): void {
  const seated = seats.map((seat) => players.get(seat.id));
  if (ruled) for (const player of seated) if (player) player.ruledGameId = id;
  if (voided || roundsOf(seats) === 0) return;

  const lasts = seated.map((player) => player?.history.last ?? null);
  entriesAfter({ id, at, seats }, lasts).forEach((entry, index) => {
    const player = seated[index];
    if (!player || !entry) return;
    player.history.add(entry);
    if (ruled || at <= (player.stored?.at ?? 0)) player.corrected = entry.value;
  });
}

/**
 * Works out, in memory, the rating of everyone who has played since `from`. A game that has just ended, a ruling and a
 * rebuild all come through here, in the order of the games' ends, which is why they agree to the last bit.
 */
export async function replay(database: Database, { from, rulings, pause }: ReplayRequest) {
  const players = new Map<string, Replayed>();
  for (let after: Pick<Game, 'at' | 'id'> | undefined = { at: from.getTime(), id: '' }; after;) {
    const games = await gamesAfter(database, after.at, after.id);
    const people = new Set(games.flatMap(({ seats }) => seats.filter(({ bot }) => !bot).map(({ id }) => id)));
    const unread = [...people].filter((id) => !players.has(id));
    while (unread.length > 0) {
      for (const [id, player] of await readPlayers(database, unread.splice(0, 100), from)) players.set(id, player);
      await pause();
    }
    for (const game of games) play(game, players, rulings.includes(game.id));
    await pause();
    after = games[GAMES_AT_ONCE - 1];
  }
  return players;
}
