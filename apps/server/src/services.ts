import 'reflect-metadata';
import { linkPath, startAccounts } from '@papayoo/accounts';
import { createThinker, type FallbackReason } from '@papayoo/bots';
import { NO_POST } from '@papayoo/delivery';
import { createAllEvents, createGameAudit, createGames, createResults, type Surroundings } from '@papayoo/games';
import { createRates, NO_RATES } from '@papayoo/guard';
import { type Damage, damagedStreams, watchGoingBack } from '@papayoo/store';
import { createTableLife } from '@papayoo/table-life';
import { auditGames } from './audit-games';
import { ALL_TABLES } from './capabilities';
import type { AuditReport, CapabilityServices, Core, Foundation } from './capability';
import { settleRestore } from './settle-restore';
import { openSigningKey } from './signing-key';
import { type StartedCapabilities, startCapabilities } from './start-capabilities';

export interface Services extends Core, CapabilityServices {
  readonly capabilities: StartedCapabilities;
  /** How many moves EXPERT has made as NORMAL on this server, and why. */
  readonly fallbacks: Readonly<Record<FallbackReason, number>>;
  /** Remakes every read model. Returns how many were remade of what, and the ids of the games whose log is damaged. */
  rebuild(onGames?: (done: number) => void): Promise<{ counts: Record<string, number>; corrupt: readonly string[] }>;
  /** The games and small streams that a server, an audit or a rebuild has found damaged. */
  damaged(): Promise<Damage[]>;
  /** Ends what a restored backup left under way. Returns how many games that abandoned, or null if nothing was restored. */
  settleRestore(): Promise<number | null>;
  /** Sets a listening server going, and returns what to tell whoever started it. A command-line job never calls it. */
  greet(url: string): Promise<string[]>;
  close(): Promise<void>;
}

/** The simulation gives its own `makeThinker`, whose bots do not search. */
export async function startServices(foundation: Foundation, makeThinker = createThinker): Promise<Services> {
  const { database, settings, logger, now, random } = foundation;
  const { botDelayMs, adminToken, invitationOnly, rateLimit } = settings;
  const rates = rateLimit ? createRates(now) : NO_RATES;
  const keyring = await openSigningKey(foundation);
  const fallbacks = { BACKLOG: 0, LATE: 0, FAILED: 0 };
  const thinker = makeThinker({ random, onFallback: (reason) => fallbacks[reason]++, logger });
  const accounts = await startAccounts({ database, rates, adminToken, invitationOnly, now, random });
  const { signer } = keyring;
  const games = createGames({
    database,
    accounts,
    signer,
    thinker,
    rates,
    logger,
    now,
    random,
    botDelayMs,
    stallMs: settings.databaseTimeoutMs / 5,
    limitOpenGames: rateLimit,
    surroundings: (): Surroundings => tableLife.surroundings,
  });
  const tableLife = createTableLife({ ...foundation, accounts, games, rates });
  let root = settings.publicUrl ?? '';
  const urlOf = (path: string) => root + path;
  const results = createResults({ database, games, logger });
  const allEvents = createAllEvents({ database, accounts, games, results, isLimited: rateLimit });
  const publicKeys = keyring.publicKeys.map(({ publicKey }) => publicKey);
  const gameAudit = createGameAudit({ database, games, publicKeys });
  async function* audit(report: AuditReport): AsyncGenerator<string> {
    let faults = 0;
    const counting: AuditReport = {
      ...report,
      fault(...fault) {
        faults++;
        report.fault(...fault);
      },
    };
    yield await auditGames(gameAudit, counting);
    yield* capabilities.audit(counting);
    await capabilities.audited(faults);
  }
  const core: Core = {
    ...foundation,
    post: foundation.post ?? NO_POST,
    rates,
    keyring,
    thinker,
    accounts,
    games,
    tableLife,
    results,
    allEvents,
    gameAudit,
    urlOf,
    wentBackAt: watchGoingBack(database, now),
    audit,
    commentsOn: (view) => capabilities.commentsOn(view),
    noteKeeper: () => capabilities.noteKeeper,
    announceDecision: (tx, decision) => capabilities.announceDecision(tx, decision),
    tables: ALL_TABLES,
    exportsFor: (caller) => capabilities.exportsFor(caller),
  };
  const capabilities = startCapabilities(core);

  return {
    ...core,
    ...capabilities.services,
    capabilities,
    fallbacks,

    damaged: () => damagedStreams(database.prisma),
    settleRestore: () => settleRestore(core, capabilities.restore),

    async rebuild(onGames) {
      const { games: count, corrupt } = await games.rebuild(onGames);
      return { counts: { game: count - corrupt.length, ...(await capabilities.rebuild()) }, corrupt };
    },

    async greet(url) {
      root = settings.publicUrl ?? new URL(url).origin;
      games.startDuties();
      capabilities.startJobs();
      const demos = settings.demo && database.kind === 'embedded' ? await games.playDemos() : [];
      if (demos.length > 0) await capabilities.addDemos();
      const admin = await accounts.firstAdminLink();
      return [
        ...(demos.length > 0 ? [`Bots have played ${demos.length} demo games for you to step through.`] : []),
        ...(admin ? [`To become admin, open this one-time link: ${urlOf(linkPath(admin.code))}`] : []),
      ];
    },

    async close() {
      await capabilities.close();
      await tableLife.close();
      allEvents.close();
      await games.close();
      await thinker.close();
      accounts.close();
    },
  };
}
