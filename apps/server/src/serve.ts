import { join } from 'node:path';
import { createPost, type Post } from '@papayoo/delivery';
import { type Logger, type Random, REAL_WORLD } from '@papayoo/guard';
import { openDatabase, packageRoot } from '@papayoo/store';
import { createContext } from './api/context';
import { buildApiSchema } from './api/schema';
import { noteAddress } from './last-address';
import { type Services, startServices } from './services';
import { cautions, type Settings } from './settings';
import { createSharing } from './sharing/sharing';
import { noteSigningKey } from './signing-key';
import { backUpBeforeMigrating } from './upgrade-backup';
import { conditionOf } from './monitoring/health';
import { createLogger } from './monitoring/logger';
import { keepErrors } from './monitoring/recent-errors';
import { takePort } from './transport/http/port';
import { startTransport } from './transport/transport';

export interface ServeOptions {
  /** The web app's static export. dist/web by default. */
  readonly webDir?: string | undefined;
  /** The bundled explorer. dist/explorer by default. */
  readonly explorerDir?: string | undefined;
  /** Takes each line of the greeting. Standard output by default. */
  readonly print?: ((line: string) => void) | undefined;
  readonly logger?: Logger | undefined;
  /** For tests. No setting leads to these four, so a real server always has the system's. */
  readonly now?: (() => number) | undefined;
  readonly random?: Random | undefined;
  readonly post?: Post | undefined;
  readonly makeThinker?: Parameters<typeof startServices>[1];
  /** For tests: 0 compiles every subscription that can be, and Infinity none. */
  readonly runsBeforeCompiling?: number | undefined;
}

export interface Server {
  /** The root, with no trailing slash. */
  readonly url: string;
  /** What was printed: where the server is, and what the services had to say. */
  readonly greeting: readonly string[];
  readonly services: Services;
  /** Answers what is under way, closes sockets with 1001, then stops the services and the database. */
  close(): Promise<void>;
}

/** Resolves once the server is ready. If it cannot start, it leaves nothing open. */
export async function serve(settings: Settings, options: ServeOptions = {}): Promise<Server> {
  const { now = REAL_WORLD.now, random = REAL_WORLD.random, post = createPost() } = options;
  const { print = (line: string) => process.stdout.write(`${line}\n`) } = options;
  const { logger, recentErrors } = keepErrors(options.logger ?? createLogger(settings.logLevel), now);
  for (const caution of cautions(settings)) logger.warn({}, caution);

  // This holds the event loop. With the port open, a move would wait unanswered when another server could take it.
  const schema = buildApiSchema();
  // The port comes next, since it is the likeliest thing to fail and the quickest to try.
  const port = await takePort(settings);
  let stopListening: () => Promise<unknown> = () => port.close();
  const started: { close(): unknown }[] = [];
  async function stop() {
    await stopListening();
    for (const part of started.toReversed()) await part.close();
  }

  try {
    const database = await openDatabase({
      url: settings.databaseUrl ?? undefined,
      listenUrl: settings.listenUrl ?? undefined,
      dataDir: settings.dataDir,
      poolSize: settings.databasePool,
      timeoutMs: settings.databaseTimeoutMs,
      beforeMigrating: backUpBeforeMigrating(settings, logger),
      logger,
    });
    started.push(database);
    await noteSigningKey(database, settings);
    const services = await startServices(
      { database, settings, logger, recentErrors, now, random, post },
      options.makeThinker,
    );
    started.push(services);
    const abandoned = await services.settleRestore();
    if (abandoned !== null)
      logger.warn({ abandoned }, 'Ended the games and sets that the restored backup left under way');

    const sharing = createSharing(services, services.capabilities.previews);
    started.push(sharing);

    let ready = false;
    const transport = await startTransport({
      settings,
      logger,
      schema,
      identify: (credentials) => createContext(services, credentials),
      watchToken: (token, onRevoked) => services.accounts.watch(token, onRevoked),
      watchAdmission: services.accounts.admission.watch,
      isSignUpOpen: async () => (await services.accounts.admission.current()) === 'ANYONE',
      findDownload: services.capabilities.findDownload,
      rates: services.rates,
      runsBeforeCompiling: options.runsBeforeCompiling,
      gameCounts: () => {
        const { cachedGames, watchedGames } = services.games.counts();
        return { cached: cachedGames, watched: watchedGames };
      },
      fallbacks: () => services.fallbacks,
      isReady: () => ready,
      checkDatabase: () => conditionOf(database, settings.databaseTimeoutMs / 2),
      sharing,
      webDir: options.webDir ?? join(packageRoot(), 'dist', 'web'),
      explorerDir: options.explorerDir ?? join(packageRoot(), 'dist', 'explorer'),
    });
    port.open(transport);
    stopListening = () => Promise.all([port.close(), transport.close()]);

    const { url, shownUrl, networkUrls } = port;
    const address = settings.publicUrl ?? shownUrl;
    await noteAddress(settings.dataDir, address);
    const greeting = [
      `Papayoo is ready at ${shownUrl}`,
      ...(settings.publicUrl === null ? [] : [`Its public address is ${settings.publicUrl}`]),
      ...networkUrls.map((networkUrl) => `Friends on your network can open ${networkUrl}`),
      ...(await services.greet(address)),
    ];
    ready = true;
    logger.info({ database: database.kind, host: settings.host, url }, 'Ready');
    for (const line of greeting) print(line);

    let stopping: Promise<void> | undefined;
    const close = () =>
      (stopping ??= stop().then(() => {
        logger.info({}, 'Stopped');
      }));
    return { url, greeting, services, close };
  } catch (error) {
    await stop();
    throw error;
  }
}
