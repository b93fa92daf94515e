import { fold, type GameEvent } from '@papayoo/engine';
import { type Summary, summaryOf } from '@papayoo/games';
import { type Report, verifyLog } from '@papayoo/proof';
import { unlessDamaged } from '@papayoo/store';
import type { ModerationBase } from '../base';
import { resultAsRuled, standingMeasures } from '../cases/measure';
import { readCase } from '../cases/stream';

/** A value of the read models that is not what the logs give. Both sides are JSON. */
export interface Difference {
  readonly field: string;
  readonly stored: string;
  readonly expected: string;
}

export interface AuditedGame {
  readonly gameId: string;
  readonly report: Report;
  /** Those before the first bad seq. Unfiltered. */
  readonly events: readonly GameEvent[];
  /** Null when the log is too damaged to say what the read models should hold. */
  readonly differences: readonly Difference[] | null;
}

function flatten(value: unknown, path: string): [string, string][] {
  if (typeof value !== 'object' || value === null || value instanceof Date) return [[path, JSON.stringify(value)]];
  return Object.entries(value).flatMap(([key, inner]) => flatten(inner, path ? `${path}.${key}` : key));
}

function differencesOf(stored: object, expected: object): Difference[] {
  const [held, due] = [new Map(flatten(stored, '')), new Map(flatten(expected, ''))];
  return [...new Set([...due.keys(), ...held.keys()])]
    .map((field) => ({ field, stored: held.get(field) ?? 'null', expected: due.get(field) ?? 'null' }))
    .filter((each) => each.stored !== each.expected);
}

const bySeat = (rows: readonly { seat: number }[]) => Object.fromEntries(rows.map((row) => [row.seat, row]));

const comparable = ({ standings, ...game }: Summary, ruled: readonly { seat: number }[]) => ({
  ...game,
  seats: bySeat(standings),
  ruledSeats: bySeat(ruled),
});

type Sources = Pick<ModerationBase, 'database' | 'games' | 'publicKeys'>;

const ATTEMPTS = 20;

/** The tables are read one after another, so they agree only if neither log grew meanwhile. */
async function readAtRest({ database: { prisma }, games }: Sources, gameId: string) {
  for (let attempt = 1; ; attempt++) {
    const [log, dispute] = await Promise.all([games.readStored(gameId), unlessDamaged(readCase(prisma, gameId))]);
    const [[summary], ruled] = await Promise.all([
      games.summaries([gameId]),
      prisma.ruledSeat.findMany({ where: { gameId }, omit: { gameId: true } }),
    ]);
    const [[lastSeq], entries] = await Promise.all([
      games.lastSeqs([gameId]),
      prisma.caseEvent.count({ where: { gameId } }),
    ]);
    const atRest = lastSeq === (log.events.at(-1)?.seq ?? 0) && (!dispute || entries === dispute.events.length);
    if (atRest || attempt === ATTEMPTS) return { log, dispute, summary, ruled };
  }
}

/** Checks a game exactly as it is stored, trusting nothing: it works on a game that the server refuses to load. */
export async function auditGame(sources: Sources, gameId: string): Promise<AuditedGame> {
  const { log, dispute, summary, ruled } = await readAtRest(sources, gameId);
  const { report, events } = verifyLog({ gameId, ...log }, { keys: sources.publicKeys });
  const audited = { gameId, report, events };
  if (report.verdict === 'FAILED') return { ...audited, differences: null };
  if (!summary) return { ...audited, differences: [{ field: 'id', stored: 'null', expected: JSON.stringify(gameId) }] };
  const expected = summaryOf(gameId, events[0]?.at ?? 0, fold(events));
  // A damaged case is reported with the cases, and cannot say what was ruled.
  const asRuled = !dispute ? ruled : resultAsRuled(expected.standings, standingMeasures(dispute));
  return { ...audited, differences: differencesOf(comparable(summary, ruled), comparable(expected, asRuled)) };
}
