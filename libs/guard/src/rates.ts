import { LRUCache } from 'lru-cache';
import { Refused } from './refusal';
import { type Counted, countersOf } from './sender';

/** So many at once, and as many again over so many seconds, on each server. */
export const RATES = {
  anonymousOperations: { points: 3000, seconds: 10, by: 'device' },
  operations: { points: 6000, seconds: 10, by: 'player' },
  costlyOperations: { points: 1200, seconds: 60, by: 'player or address' },
  newQueries: { points: 10_000, seconds: 10, by: 'device' },
  guests: { points: 300, seconds: 600, by: 'device' },
  signIns: { points: 300, seconds: 600, by: 'device' },
  passwordTries: { points: 10, seconds: 300, by: 'account and address' },
  commands: { points: 3000, seconds: 10, by: 'player' },
  newGames: { points: 120, seconds: 600, by: 'player' },
  invitations: { points: 120, seconds: 600, by: 'player' },
  accountChanges: { points: 60, seconds: 600, by: 'player' },
  chat: { points: 20, seconds: 20, by: 'player' },
  looks: { points: 120, seconds: 60, by: 'player' },
  notes: { points: 120, seconds: 600, by: 'player' },
  newReplays: { points: 30, seconds: 600, by: 'player' },
  replayMoves: { points: 600, seconds: 60, by: 'player' },
  answers: { points: 120, seconds: 600, by: 'player' },
  embeds: { points: 300, seconds: 60, by: 'device' },
  pictures: { points: 60, seconds: 60, by: 'device' },
  hints: { points: 60, seconds: 60, by: 'player' },
  imports: { points: 60, seconds: 600, by: 'player' },
  exports: { points: 300, seconds: 600, by: 'player or address' },
  dataExports: { points: 10, seconds: 600, by: 'player' },
  evidence: { points: 300, seconds: 600, by: 'player or address' },
  dumps: { points: 1200, seconds: 60, by: 'player or address' },
  reviews: { points: 20, seconds: 600, by: 'player or address' },
  audits: { points: 600, seconds: 600, by: 'player' },
  inquiries: { points: 60, seconds: 600, by: 'player' },
  newTournaments: { points: 30, seconds: 600, by: 'player' },
  tournamentCommands: { points: 1200, seconds: 600, by: 'player' },
  seatings: { points: 60, seconds: 600, by: 'player' },
  groupCommands: { points: 600, seconds: 600, by: 'player' },
  newSheets: { points: 120, seconds: 600, by: 'device' },
  sheetEntries: { points: 1200, seconds: 600, by: 'device' },
  caseMessages: { points: 60, seconds: 600, by: 'player' },
} as const;

export type Rate = keyof typeof RATES;

export interface Rates {
  /** Counts `uses`, or one, or refuses with RATE_LIMITED. A refusal is not counted. */
  take(rate: Rate, by: Counted, uses?: number): Promise<void>;
}

export const NO_RATES: Rates = { take: () => Promise.resolve() };

/** Token buckets. Each is one number: when it will be full again. */
export function createRates(clock: () => number): Rates {
  // A cache for each rate, so that a flood of one kind cannot push another's counts out.
  const caches = new Map<Rate, LRUCache<string, number>>();
  return {
    take(rate, by, uses = 1) {
      const { points, seconds } = RATES[rate];
      const fullAt = caches.get(rate) ?? new LRUCache<string, number>({ max: 50_000 });
      caches.set(rate, fullAt);
      const now = clock();
      const windowMs = seconds * 1000;
      const charged = countersOf(by).map(([key, room]) => {
        // A clock that was set back must not leave a debt of more than one window.
        const owedMs = Math.min(Math.max((fullAt.get(key) ?? now) - now, 0), windowMs);
        return { key, owedMs: owedMs + (uses * windowMs) / (points * room) };
      });
      // Rounded, since many small costs add up with an error.
      const retryAfterMs = Math.round(Math.max(...charged.map(({ owedMs }) => owedMs)) - windowMs);
      if (retryAfterMs > 0) {
        const message = `The limit is ${points} in ${seconds} s (${rate}). Try again in ${Math.ceil(retryAfterMs / 1000)} s.`;
        return Promise.reject(new Refused('RATE_LIMITED', message, { limit: rate, retryAfterMs }));
      }
      for (const { key, owedMs } of charged) fullAt.set(key, now + owedMs);
      return Promise.resolve();
    },
  };
}
