import { isDeepStrictEqual } from 'node:util';
import { fold, type GameEvent, TRAITS } from '@papayoo/engine';
import { type Report, verifyLog } from '@papayoo/proof';
import { type Database, giveWay, unlessDamaged } from '@papayoo/store';
import { chosenVisibility } from '../access/import-visibility';
import type { Games } from '../games';
import { type Summary, summaryOf } from '../log/summary';
import { ruledSeatsOf, type Ruling } from '../results/ruling';

/** What stands against a game's result, by the log of whatever gives rulings. */
export type RulingSource = (gameId: string) => Promise<Ruling | null>;

export interface AuditSources {
  readonly database: Database;
  readonly games: Pick<Games, 'readStored' | 'summaries' | 'lastSeqs' | 'allGameIds'>;
  /** In hex. A game sealed by any other key fails its audit. */
  readonly publicKeys: readonly string[];
}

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

const ATTEMPTS = 20;

/** The tables are read one after another, so they agree only if neither the log nor the ruling changed meanwhile. */
async function readAtRest({ database: { prisma }, games }: AuditSources, gameId: string, rulings: RulingSource | null) {
  // With no source, or a damaged one, nothing says what was ruled.
  const readRuling = async () => rulings && unlessDamaged(rulings(gameId).then((ruling) => ({ ruling })));
  for (let attempt = 1; ; attempt++) {
    const [log, said] = await Promise.all([games.readStored(gameId), readRuling()]);
    const [[summary], ruled] = await Promise.all([
      games.summaries([gameId]),
      prisma.ruledSeat.findMany({ where: { gameId }, omit: { gameId: true } }),
    ]);
    const [[lastSeq], saidSince] = await Promise.all([games.lastSeqs([gameId]), readRuling()]);
    const atRest = lastSeq === (log.events.at(-1)?.seq ?? 0) && isDeepStrictEqual(said, saidSince);
    if (atRest || attempt === ATTEMPTS) return { log, said, summary, ruled };
  }
}

/** Checks a game exactly as it is stored, trusting nothing: it works on a game that the server refuses to load. */
export async function auditGame(
  sources: AuditSources,
  gameId: string,
  rulings: RulingSource | null,
): Promise<AuditedGame> {
  const { log, said, summary, ruled } = await readAtRest(sources, gameId, rulings);
  await giveWay();
  const { report, events } = verifyLog({ gameId, ...log }, { keys: sources.publicKeys });
  const audited = { gameId, report, events };
  if (report.verdict === 'FAILED') return { ...audited, differences: null };
  if (!summary) return { ...audited, differences: [{ field: 'id', stored: 'null', expected: JSON.stringify(gameId) }] };
  const logged = summaryOf(gameId, events[0]?.at ?? 0, fold(events));
  const chosen = TRAITS[logged.origin].transcribed ? await chosenVisibility(sources.database, gameId) : null;
  const expected = { ...logged, visibility: chosen ?? logged.visibility };
  const asRuled = said ? ruledSeatsOf(expected.standings, said.ruling) : ruled;
  return { ...audited, differences: differencesOf(comparable(summary, ruled), comparable(expected, asRuled)) };
}
