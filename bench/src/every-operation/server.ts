// The server under trial, in a process of its own. It is the real one, with the default limits, but for three things: its
// clock can be put forward, its deliveries open no socket, and EXPERT does not search.
import 'reflect-metadata';
import { openSync, readSync } from 'node:fs';
import { createRates } from '@papayoo/guard';
import { readSettings, serve } from '@papayoo/server';
import { ENVIRONMENT, simulatedPost, thinkerWithoutSearch } from '@papayoo/server/simulation';
import { storeGames } from '../ours/seed';

const SAMPLE_MS = 2;

const schedstat = openSync(`/proc/self/task/${process.pid}/schedstat`, 'r');
const bytes = Buffer.alloc(64);
/** The processor time of the main thread, which a busy machine does not stretch. It is as fine as the kernel's tick. */
const usedMs = () => parseInt(bytes.toString('latin1', 0, readSync(schedstat, bytes, 0, 64, 0)), 10) / 1e6;

const hold = { since: usedMs(), longest: 0 };
function sample(): void {
  const used = usedMs();
  Object.assign(hold, { since: used, longest: Math.max(hold.longest, used - hold.since) });
}
setInterval(sample, SAMPLE_MS);

/** The longest that the event loop was held since the last call, and all the processor time so far. */
function takeHold() {
  sample();
  const { longest } = hold;
  hold.longest = 0;
  return { holdMs: longest, usedMs: hold.since };
}

const skipped = { dateMs: 0, stopwatchMs: 0 };
const now = () => Date.now() + skipped.dateMs;
const stopwatch = performance.now.bind(performance);
performance.now = () => stopwatch() + skipped.stopwatchMs;

const clock = {
  get at() {
    return now();
  },
};
const settings = readSettings({ ...process.env, ...ENVIRONMENT, PAPAYOO_PORT: '0', PAPAYOO_LOG_LEVEL: 'error' });
const { url, services } = await serve(settings, {
  now,
  makeThinker: thinkerWithoutSearch,
  post: async (...request) => (await posting)(...request),
  print: () => undefined,
});
const posting = services.database.prisma.$executeRaw`CREATE SCHEMA simulation`.then(() =>
  simulatedPost(services.database, clock),
);

const CONTROLS = {
  url: () => url,
  storeLongGames: (count: number) => storeGames(services, count, 32),
  adminLink: async () => (await services.accounts.firstAdminLink())?.code ?? null,

  takeHold,

  /** Gives every caller their whole rates and their whole share again. */
  refill() {
    Object.assign(services.rates, createRates(now));
    skipped.stopwatchMs += 60_000;
    return takeHold();
  },

  async skip(ms: number) {
    skipped.dateMs += ms;
    for (const job of services.capabilities.jobs) if (job.everyMs <= ms) await job.run(new AbortController().signal);
  },
};

export type Controls = typeof CONTROLS;

process.on('message', ({ name, value }: { name: keyof Controls; value: never }) => {
  void Promise.resolve(CONTROLS[name](value)).then((answer) => process.send?.({ answer }));
});
process.on('disconnect', () => process.exit());
process.send?.({});
