import { isDeepStrictEqual } from 'node:util';
import type { Results } from '@papayoo/games';
import { type Database, unlessDamaged } from '@papayoo/store';
import { isSameGame, ratedGameOf } from './rated-game';
import { replay } from './replay';
import { ratingRowOf } from './save';
import { readWork } from './work';

export interface AuditParts {
  readonly database: Database;
  readonly results: Results;
  /** Whether a game's latest result has yet to be taken in. */
  readonly isBehind: (gameId: string) => Promise<boolean>;
}

type Fault = (id: string, message: string) => void;

/** Holds each stored game against its log. Returns how many rated games have ended. */
async function auditGames({ database: { prisma }, results, isBehind }: AuditParts, fault: Fault): Promise<number> {
  const games = await prisma.$queryRaw<{ gameId: string }[]>`
    SELECT id AS "gameId" FROM games WHERE rated AND ended_at IS NOT NULL UNION SELECT game_id FROM rated_games`;
  async function agrees(gameId: string): Promise<boolean> {
    const read = await unlessDamaged(results.read(gameId).then((result) => ({ result })));
    // A damaged game is reported with the games.
    if (!read) return true;
    const { result } = read;
    const stored = await prisma.ratedGame.findUnique({ where: { gameId } });
    return result !== null && result.setup.rated && isSameGame(ratedGameOf(result), stored);
  }
  for (const { gameId } of games) {
    // Asked twice, since a server may be taking it in at this moment.
    if ((await agrees(gameId)) || (await isBehind(gameId)) || (await agrees(gameId))) continue;
    fault(gameId, 'is not rated as its log and its rulings say');
  }
  return games.length;
}

/** The players whose stored figures are not what the stored games give. Null if they changed in the meantime. */
async function wronglyRated(database: Database): Promise<string[] | null> {
  const { prisma } = database;
  const before = await readWork(database);
  if (before.from !== null) return null;
  const players = await replay(database, { from: new Date(0), rulings: [], pause: () => Promise.resolve() });
  const stored = new Map((await prisma.rating.findMany()).map((row) => [row.playerId, row]));
  const wrong = [...stored.keys()].filter((id) => !players.has(id));
  for (const [playerId, { history }] of players) {
    const pages = await prisma.ratingPage.findMany({ where: { playerId }, orderBy: { page: 'asc' } });
    const [expected, found] = [history.pages(), pages].map((each) => Buffer.concat(each.map(({ entries }) => entries)));
    const rows = [ratingRowOf(playerId, history), stored.get(playerId) ?? null];
    if (!isDeepStrictEqual([expected, rows[0]], [found, rows[1]])) wrong.push(playerId);
  }
  return (await readWork(database)).version === before.version ? wrong : null;
}

/** Writes nothing. Returns a line that sums it up, or null if no rated game has ended. */
export async function audit(parts: AuditParts, fault: Fault): Promise<string | null> {
  const games = await auditGames(parts, fault);
  const wrong = await wronglyRated(parts.database);
  for (const id of wrong ?? []) fault(id, 'has a rating that their games do not give');
  if (games === 0) return null;
  const audited = `Audited ${games} rated ${games === 1 ? 'game' : 'games'}`;
  return wrong
    ? `${audited}, and the ratings from them.`
    : `${audited}. The ratings were changing, and were not checked.`;
}
