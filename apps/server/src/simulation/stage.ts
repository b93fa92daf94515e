import { PassThrough, Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import type { World } from '@papayoo/guard';
import { openDatabase, readBackup, restoreBackup, type RestoreOptions, writeBackup } from '@papayoo/store';
import type { Clock, KeptLog } from './agenda';
import { type EventRow, foldInto, type LoggedGame, newLoggedGame } from './logged-game';
import { startService } from './service';
import { takeWrites, watchWrites } from './writes';

/** Gives an empty database. Its `url` is undefined for the embedded kind. */
export type NewPlace = () => Promise<{ url: string | undefined; dataDir: string; remove(): Promise<void> }>;

interface Restoring {
  readonly backup: Buffer;
  readonly options: RestoreOptions;
}

export type Stage = Awaited<ReturnType<typeof openStage>>;

/** A database with the service on it, and the oracle's games kept up with what it stores. */
export async function openStage(newPlace: NewPlace, world: World, clock: Clock, logger: KeptLog, from?: Restoring) {
  const place = await newPlace();
  const database = await openDatabase({ ...place, logger, timeoutMs: 60_000 });
  const sql = <Row>(statement: string) => database.prisma.$queryRawUnsafe<Row[]>(statement);
  const games = new Map<string, LoggedGame>();

  function fold(event: EventRow): void {
    const game = games.get(event.game_id);
    if (game) foldInto(game, event);
    else games.set(event.game_id, newLoggedGame(event));
  }

  if (from) await restoreBackup(database, await readBackup(Readable.from([from.backup])), from.options);
  const stored = 'SELECT to_jsonb(stored) AS event FROM game_events AS stored ORDER BY at, game_id, seq';
  for (const { event } of await sql<{ event: EventRow }>(stored)) fold(event);
  await watchWrites(sql);
  const start = () => startService(database, place.dataDir, world, clock, logger);
  let service = await start();

  return {
    sql,
    games,

    get service() {
      return service;
    },

    /** What was written since the last call. */
    async takeWrites() {
      const writes = await takeWrites(sql);
      for (const { event } of writes) if (event) fold(event);
      return writes;
    },

    /** Everything held in memory is lost, and the server is away for `downMs`. */
    async restart(downMs = 0): Promise<void> {
      await service.close();
      clock.at += downMs;
      service = await start();
    },

    async backUp(): Promise<Buffer> {
      const output = new PassThrough();
      const [bytes] = await Promise.all([buffer(output), writeBackup(database, output, { publicKeys: [] })]);
      return bytes;
    },

    async close(): Promise<void> {
      await service.close();
      await database.close();
      await place.remove();
    },
  };
}
