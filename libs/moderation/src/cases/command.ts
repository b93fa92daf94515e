import type { Rank } from '@papayoo/accounts';
import type { Origin } from '@papayoo/engine';
import type { Status } from '@papayoo/games';
import { badInput, type RefusalReason, Refused } from '@papayoo/guard';
import type { Subject } from '../reports/subject';
import type { AppealOutcome, CaseSeat, ComplaintReason, Measure } from './event';

/** A measure as it is asked for, unchecked. */
export interface MeasureAsked {
  readonly kind: Measure['kind'];
  readonly seat?: number | null;
  readonly points?: number | null;
  readonly hours?: number | null;
}

interface CommandData {
  Dispute: { reason: ComplaintReason; step: number; accused: readonly number[] };
  Report: object;
  Reply: object;
  Appeal: { ruling: number };
  Claim: object;
  Release: object;
  Note: { step?: number };
  /** With no seats, to everyone concerned by what is pending. */
  Write: { to: readonly number[] | null };
  Rule: { measures: readonly MeasureAsked[]; expectedSeq: number | null };
  DecideAppeal: { ruling: number; outcome: AppealOutcome; expectedSeq: number | null };
}

export type CaseCommand<T extends keyof CommandData = keyof CommandData> = {
  [K in T]: { readonly type: K } & Readonly<CommandData[K]>;
}[T];

export const isPartyCommand = (
  command: CaseCommand,
): command is CaseCommand<'Dispute' | 'Report' | 'Reply' | 'Appeal'> =>
  ['Dispute', 'Report', 'Reply', 'Appeal'].includes(command.type);

/** From the read models, so that a game with a damaged log can still be disputed and voided. */
export interface DisputedGame {
  readonly status: Status;
  readonly origin: Origin;
  readonly endedAt: number | null;
  readonly lastSeq: number;
  readonly seats: readonly (CaseSeat & { readonly total: number })[];
}

/** All that deciding needs from outside the case. */
export interface Circumstances {
  readonly authorId: string;
  readonly rank: Rank | null;
  /** Whether the author is a party to the game, or has a seat in the report. Their rank then counts for nothing. */
  readonly involved: boolean;
  /** For a report, only its seats mean anything. */
  readonly game: DisputedGame;
  readonly subject?: Subject | null;
  readonly now: number;
  /** Whether some other moderator or admin, who is not involved, could hear an appeal. */
  readonly anotherJudge: boolean;
}

export const refusal = (code: 'FORBIDDEN' | 'WRONG_PHASE' | 'STALE', reason: RefusalReason, message: string): Refused =>
  new Refused(code, message, { reason });

export const noSuchCase = (): Refused =>
  new Refused('NOT_FOUND', "There is no such case, or you are no party to it. A case's id is its game's.");

export const isAParty = (deed: string): Refused =>
  new Refused(
    'FORBIDDEN',
    `You sit in this game, play its deals or organise it, so you cannot ${deed}. Leave it to someone else.`,
    { reason: 'SITS_IN_GAME' },
  );

export const claimNeeded = (): Refused =>
  refusal('FORBIDDEN', 'CLAIM_NEEDED', 'You hold no claim on this case, or it has lapsed. Claim it first.');

export function checkSeats(seats: readonly CaseSeat[], asked: readonly number[], field: string): number[] {
  const stray = asked.find((number) => !seats.some(({ seat }) => seat === number));
  if (stray !== undefined) throw badInput(field, `${field}: nobody sits at seat ${stray} in this game.`);
  return seats.map(({ seat }) => seat).filter((seat) => asked.includes(seat));
}
