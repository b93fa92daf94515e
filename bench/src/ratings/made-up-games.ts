import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { startCluster, startTestServer } from '@papayoo/testing';
import { draw, luckFrom } from '../../../libs/bots/src/luck';
import { simulate } from './graded-games';

export const GAME_EVERY_MS = 300_000;

/**
 * A server with only the ratings' own input: real scores, under made-up ids. Games 1 to `gameCount - 1` are stored, and
 * nothing has been worked out from them.
 */
export async function serverWithRatedGames(kind: string, gameCount: number, playerCount: number) {
  const cluster = kind === 'postgres' ? await startCluster() : null;
  const dataDir = await mkdtemp(join(tmpdir(), 'papayoo-bench-'));
  const server = await startTestServer({ place: { url: await cluster?.createDatabase(), dataDir } });
  const played = simulate(100, 1);
  const luck = luckFrom(1);
  const start = Date.now() - gameCount * GAME_EVERY_MS;

  function gameAt(index: number) {
    const { players = [], points = [] } = played[index % played.length] ?? {};
    const ids = new Set<string>();
    while (ids.size < players.length) ids.add(String(draw(luck, playerCount)).padStart(16, 'p'));
    const seats = [...ids].map((id, seat) => ({ id, points: points.map((round) => round[seat]) }));
    const gameId = String(index).padStart(16, '0');
    return { gameId, endedAt: new Date(start + index * GAME_EVERY_MS), voided: false, seats: JSON.stringify(seats) };
  }

  const [first, last] = [gameAt(0), gameAt(gameCount)];
  for (let from = 1; from < gameCount; from += 5000) {
    const games = Array.from({ length: Math.min(5000, gameCount - from) }, (_, index) => gameAt(from + index));
    await server.services.database.prisma.$executeRaw`
      INSERT INTO rated_games SELECT * FROM json_to_recordset(${JSON.stringify(games)}::text::json)
        AS game ("gameId" text, "endedAt" timestamptz, voided boolean, seats text)`;
  }

  async function close(): Promise<void> {
    await server.close();
    await cluster?.remove();
    await rm(dataDir, { recursive: true, force: true });
  }
  return { server, first, last, close };
}
