import { createThinker, type Thinker } from '@papayoo/bots';
import type { BotLevel } from '@papayoo/engine';
import type { World } from '@papayoo/guard';
import type { Database, Job } from '@papayoo/store';
import { createContext } from '../api/context';
import { buildApiSchema } from '../api/schema';
import { startServices } from '../services';
import { readSettings } from '../settings';
import { createPipeline, isSubscription } from '../transport/operations/pipeline';
import { type Clock, createAgenda, type KeptLog } from './agenda';
import type { Arguments } from './part';
import { simulatedPost } from './post';

export interface Answer {
  readonly data?: Readonly<Record<string, unknown>> | null | undefined;
  readonly errors?: readonly { readonly message: string; readonly extensions?: Arguments }[] | undefined;
}

export const ENVIRONMENT = {
  PAPAYOO_SIGNING_KEY: '51'.repeat(32),
  PAPAYOO_TIME_ZONE: 'Europe/Paris',
  PAPAYOO_BOT_DELAY_MS: '0',
  PAPAYOO_BACKUPS: 'off',
  PAPAYOO_PUSH_HOSTS: 'push.invalid',
  // A loaded machine must not pass for an outage.
  PAPAYOO_DATABASE_TIMEOUT_MS: '60000',
};

const NO_METRICS = { countError: () => undefined, timeOperation: () => undefined };

/** EXPERT plays as NORMAL here. Its search would take most of a run's time, and has tests of its own. */
export function thinkerWithoutSearch(options: Parameters<typeof createThinker>[0]): Thinker {
  const real = createThinker(options);
  const eased = (level: BotLevel) => (level === 'EXPERT' ? 'NORMAL' : level);
  return {
    ...real,
    move: (level, ...turn) => real.move(eased(level), ...turn),
    pinned: (version, level, ...turn) => real.pinned(version, eased(level), ...turn),
  };
}

/** As a client gets it. A result holds each moment as a `Date`, of which `Date.parse` would drop the milliseconds. */
const overTheWire = (answer: Answer) => JSON.parse(JSON.stringify(answer)) as Answer;

export type Service = Awaited<ReturnType<typeof startService>>;

/** The real services behind the real pipeline, with no port and no timer: alarms ring and jobs run only in `wait`. */
export async function startService(database: Database, dataDir: string, world: World, clock: Clock, logger: KeptLog) {
  const settings = readSettings({ ...ENVIRONMENT, PAPAYOO_DATA: dataDir });
  const post = await simulatedPost(database, clock);
  const services = await startServices({ ...world, database, settings, logger, post }, thinkerWithoutSearch);
  await services.settleRestore();
  const pipeline = createPipeline({
    schema: buildApiSchema(),
    identify: (credentials) => createContext(services, credentials),
    rates: services.rates,
    metrics: NO_METRICS,
    fairShare: null,
    logger,
  });

  const jobs: readonly Job[] = services.capabilities.jobs;
  const agenda = createAgenda(jobs, database.wakeups, clock, logger);
  services.games.startDuties({ alone: true, alarm: agenda.setAlarm });

  return {
    services,
    wait: agenda.wait,
    catchUp: agenda.catchUp,

    /** A subscription is read as far as its first result, and then closed. */
    async request(token: string | null, query: string, variables: Arguments): Promise<Answer> {
      try {
        const context = await pipeline.admit(token, { address: token ?? 'anonymous', device: '' });
        const job = await pipeline.prepare({ query, variables }, context);
        if (!isSubscription(job.operation)) return overTheWire(pipeline.formatResult(await pipeline.run(job)));
        for await (const event of await pipeline.open(job))
          return overTheWire(pipeline.formatResult(await pipeline.runOn(job, event)));
        return {};
      } catch (error) {
        return { errors: pipeline.formatRefusal(error) };
      }
    },

    async close(): Promise<void> {
      agenda.close();
      await services.close();
    },
  };
}
