import type { Caller, Transaction } from '@papayoo/accounts';
import type { CaseDecision, GameView } from '@papayoo/games';
import type { StepComment } from '@papayoo/record';
import { type RunningJob, startJob } from '@papayoo/store';
import { NO_NOTES } from '@papayoo/table-life';
import { CAPABILITIES } from './capabilities';
import type { Answers, AuditReport, CapabilityServices, Core, Listeners } from './capability';

function addListeners({ accounts: { hooks }, tableLife }: Core, hears: Listeners): void {
  if (hears.erasure) hooks.erased.push(hears.erasure);
  if (hears.suspension) hooks.erasedOrSuspended.push(hears.suspension);
  if (hears.becameAdmin) hooks.becameAdmin.push(hears.becameAdmin);
  if (hears.visit) hooks.visit.push(hears.visit);
  if (hears.news) tableLife.news.onKept(hears.news);
  if (hears.newsOpened) tableLife.news.onFollower(hears.newsOpened);
}

function addAnswers({ games, gameAudit, tableLife }: Core, answers: Answers): void {
  if (answers.seatRule) games.addSeatRule(answers.seatRule);
  for (const [kind, source] of Object.entries(answers.dealSources ?? {})) games.addDealSource(kind, source);
  for (const [kind, organises] of Object.entries(answers.organisers ?? {}))
    games.parties.addOrganisers(kind, organises);
  if (answers.circles) games.circles.setKeeper(answers.circles);
  if (answers.chatRoom) tableLife.chat.setRooms(answers.chatRoom);
  if (answers.oversight) games.setOversight(answers.oversight);
  if (answers.heldGames) tableLife.pruning.setHeldGames(answers.heldGames);
  if (answers.rulings) gameAudit.setRulings(answers.rulings);
}

export type StartedCapabilities = ReturnType<typeof startCapabilities>;

/** Starts each capability's service, and runs each one's part of what they all take part in. */
export function startCapabilities(core: Core) {
  // Whole once the list has been gone through. Until then, `needs` says which may be used.
  const services = {} as CapabilityServices;
  // A promise is withdrawn first, in case it turns into a seat meanwhile.
  addListeners(core, { erasure: core.tableLife.erase, suspension: core.tableLife.latecomers.withdrawEverywhere });
  addListeners(core, { suspension: core.games.vacateSeats });
  addAnswers(core, { seatRule: core.tableLife.seatRule });
  const started = CAPABILITIES.map((capability) => {
    const { name, needs = [] } = capability;
    const late = needs.find((needed) => !(needed in services));
    if (late) throw new Error(`The capability ${name} needs ${late}, which must come before it in the list`);
    const service = capability.start({ ...core, ...services });
    Object.assign(services, { [name]: service });
    const hears = capability.hears?.(service) ?? {};
    addListeners(core, hears);
    const answers = capability.answers?.(service) ?? {};
    addAnswers(core, answers);
    capability.connect?.(service, services);
    const jobs = [...(hears.results ?? []).map(({ job }) => job), ...(capability.jobs?.(service) ?? [])];
    return { capability, service, hears, answers, jobs };
  });
  const allJobs = [
    core.accounts.admission.job,
    ...core.games.jobs,
    ...core.allEvents.jobs,
    ...core.tableLife.jobs,
    ...started.flatMap(({ jobs }) => jobs),
  ];
  const jobs = new Map<string, RunningJob>();

  return {
    services,
    /** The core's too. The simulation runs them by hand. */
    jobs: allJobs,

    startJobs(): void {
      for (const job of allJobs) {
        if (!jobs.has(job.name)) jobs.set(job.name, startJob(job, core.database.wakeups, core.logger));
      }
    },

    /** For a test that runs the job itself. `startJobs` starts it again. */
    async stopJob(name: string): Promise<void> {
      await jobs.get(name)?.stop();
      jobs.delete(name);
    },

    previews: new Map(started.flatMap(({ answers }) => Object.entries(answers.previews ?? {}))),

    noteKeeper: started.find(({ answers }) => answers.noteKeeper)?.answers.noteKeeper ?? NO_NOTES,

    async announceDecision(tx: Transaction, decision: CaseDecision): Promise<void> {
      for (const { hears } of started) await hears.decision?.(tx, decision);
    },

    async commentsOn(view: GameView): Promise<StepComment[]> {
      return (await Promise.all(started.flatMap(({ answers }) => answers.comments?.(view) ?? []))).flat();
    },

    async findDownload(ticket: string): Promise<string | null> {
      for (const { answers } of started) {
        const path = await answers.download?.(ticket);
        if (path) return path;
      }
      return null;
    },

    async exportsFor(caller: Caller): Promise<Record<string, unknown>> {
      const exported = {};
      for (const { capability, service } of started)
        Object.assign(exported, await capability.export?.(service, caller));
      return exported;
    },

    async addDemos(): Promise<void> {
      for (const { capability, service } of started) await capability.demo?.(service);
    },

    async restore(restoredAt: number): Promise<void> {
      for (const { capability, service } of started) await capability.restore?.(service, restoredAt);
    },

    /** Returns how many were remade of what. The games' read models must be remade first. */
    async rebuild(): Promise<Record<string, number>> {
      const counts = {};
      for (const { capability, service } of started) Object.assign(counts, await capability.rebuild?.(service));
      return counts;
    },

    /** Yields a line for each capability that had something to check. */
    async *audit(report: AuditReport): AsyncGenerator<string> {
      for (const { capability, service } of started) {
        const line = await capability.audit?.(service, report);
        if (line) yield line;
      }
    },

    async audited(faults: number): Promise<void> {
      for (const { hears } of started) await hears.audited?.(faults);
    },

    async close(): Promise<void> {
      await Promise.all([...jobs.values()].map((job) => job.stop()));
      for (const { capability, service } of started.toReversed()) await capability.close?.(service);
    },
  };
}
