import { type RefusalDetails, type RefusalReason, Refused } from '@papayoo/guard';

export const TOURNAMENT_LIMITS = {
  entrants: { min: 6, max: 200 },
  sittings: { min: 1, max: 12 },
  cancelledSittings: 12,
  penaltyPoints: { min: 1, max: 1000 },
  /** Past these lengths of its stream, a tournament takes no more from entrants, and then from organisers. */
  events: { entrant: 4000, organiser: 6000 },
  seasonEvenings: 60,
} as const;

export const notNow = (reason: RefusalReason, message: string, details: RefusalDetails = {}): Refused =>
  new Refused('WRONG_PHASE', message, { reason, ...details });

export function found<T>(value: T | null | undefined, what: string): T {
  if (value === null || value === undefined) throw new Refused('NOT_FOUND', `There is no such ${what}.`);
  return value;
}

/** For an order to a game which is so already, or has just ended. */
export function unlessOutOfPhase(error: unknown): void {
  if (!(error instanceof Refused && error.code === 'WRONG_PHASE')) throw error;
}
