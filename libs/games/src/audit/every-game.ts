import { causeOf, isUnavailable } from '@papayoo/store';
import { type AuditedGame, auditGame, type AuditSources, type RulingSource } from './stored-game';

export interface Fault {
  /** Null when no one event is at fault. */
  readonly seq: number | null;
  readonly message: string;
}

export interface Finding {
  readonly gameId: string;
  /** Empty for a sound game. */
  readonly faults: readonly Fault[];
  readonly verdict: AuditedGame['report']['verdict'];
}

const DIFFERENCES_NAMED = 5;

function faultsOf({ report, differences }: AuditedGame): Fault[] {
  const named = (differences ?? []).slice(0, DIFFERENCES_NAMED).map(({ field, stored, expected }) => ({
    seq: null,
    message: `the read models hold ${field} = ${stored}, and the logs give ${expected}`,
  }));
  return [...report.failures.map(({ seq, message }) => ({ seq, message })), ...named];
}

export type GameAudit = ReturnType<typeof createGameAudit>;

export function createGameAudit(sources: AuditSources) {
  const { database, games } = sources;
  let rulings: RulingSource | null = null;
  const check = (gameId: string) => auditGame(sources, gameId, rulings);

  /** One game whose rows cannot even be read must not stop the audit of the rest. */
  async function inspect(gameId: string): Promise<Finding> {
    try {
      const audited = await check(gameId);
      return { gameId, faults: faultsOf(audited), verdict: audited.report.verdict };
    } catch (error) {
      if (isUnavailable(error)) throw error;
      const odd = await database.prisma.$queryRaw<{ seq: number | null }[]>`
        SELECT min(seq) AS seq FROM game_events WHERE game_id = ${gameId} AND NOT isfinite(at)`;
      const seq = odd[0]?.seq ?? null;
      const message =
        seq === null ? `its rows cannot be read: ${causeOf(error)}` : `seq ${seq}: its time is not a time`;
      return { gameId, faults: [{ seq, message }], verdict: 'FAILED' };
    }
  }

  /** Games that some table remembers, and that have no event left. */
  async function vanished(): Promise<string[]> {
    const rows = await database.prisma.$queryRaw<{ id: string }[]>`
      SELECT id FROM (
        SELECT id FROM games UNION SELECT game_id FROM game_seals UNION SELECT game_id FROM game_secrets
      ) AS remembered WHERE NOT EXISTS (SELECT FROM game_events WHERE game_id = remembered.id) ORDER BY id`;
    return rows.map(({ id }) => id);
  }

  return {
    /** It checks no access, and its events are unfiltered. */
    check,

    setRulings(source: RulingSource): void {
      rulings = source;
    },

    /** By the read models, so only good for showing progress. */
    estimate: (): Promise<number> => database.prisma.game.count(),

    async *findings(): AsyncGenerator<Finding> {
      for await (const gameId of games.allGameIds()) {
        yield await inspect(gameId);
      }
      const message = 'seq 1: every event is gone, but its seal, secret or read model remains';
      for (const gameId of await vanished()) yield { gameId, faults: [{ seq: 1, message }], verdict: 'FAILED' };
    },
  };
}
