import type { Rank } from '@papayoo/accounts';
import { REPORTED_SEAT, type Subject, subjectOf } from '../reports/subject';
import { hasWorkFor, mayHear } from './decide';
import type { AppealOutcome, CaseEvent, CaseEventType, CaseSeat, ComplaintReason, Measure } from './event';
import { mayAppeal } from './party';
import { noticesFor, type Shown, shownTo } from './sight';
import {
  type CaseState,
  type CaseStatus,
  type Claim,
  liveClaim,
  pendingComplaints,
  playerIn,
  type Ruling,
  rulingAt,
  type RulingStatus,
  seatIn,
  statusOf,
} from './state';

const KINDS = {
  ComplaintFiled: 'COMPLAINT',
  PartyReplied: 'REPLY',
  PartiesWrittenTo: 'MESSAGE',
  NoteAdded: 'NOTE',
  CaseClaimed: 'CLAIM',
  ClaimReleased: 'RELEASE',
  CaseRuled: 'RULING',
  RulingAppealed: 'APPEAL',
  AppealDecided: 'APPEAL_DECISION',
} as const satisfies Record<CaseEventType, string>;

export type EntryKind = (typeof KINDS)[CaseEventType];

export interface Reader {
  readonly id: string;
  /** Null for a party, which is all that a moderator who is involved in the case is. */
  readonly rank: Rank | null;
  readonly anotherJudge: boolean;
  readonly now: number;
}

export interface MeasureView {
  readonly kind: Measure['kind'];
  readonly seat: number | null;
  readonly playerId: string | null;
  readonly points: number | null;
  readonly until: Date | null;
}

export interface RulingView {
  readonly seq: number;
  readonly measures: readonly MeasureView[];
  readonly status: RulingStatus;
  readonly mayAppeal: boolean;
  readonly mayDecide: boolean;
  readonly wouldReconsider: boolean;
}

export interface ComplaintView {
  readonly reason: ComplaintReason;
  readonly step: number;
  readonly accusedSeats: readonly number[];
  readonly pending: boolean;
}

export interface EntryView {
  readonly gameId: string;
  readonly seq: number;
  readonly kind: EntryKind;
  readonly at: Date;
  /** Null when the reader may know neither the author nor their words. */
  readonly authorId: string | null;
  readonly complaint: ComplaintView | null;
  /** The step of the game that a note names. */
  readonly step: number | null;
  readonly toSeats: readonly number[] | null;
  readonly ruling: RulingView | null;
  readonly outcome: AppealOutcome | null;
  readonly reconsidered: boolean;
}

/** A case as one reader may see it. All that the API shows of a case is made from one of these. */
export interface CaseView {
  readonly id: string;
  readonly subject: Subject | null;
  readonly status: CaseStatus;
  readonly viewedAs: 'STAFF' | 'PARTY';
  readonly mySeat: number | null;
  readonly seats: readonly CaseSeat[];
  readonly entries: readonly EntryView[];
  readonly claim: Claim | null;
  readonly lastNoticeSeq: number;
  readonly mayReply: boolean;
  readonly mayClaim: boolean;
  readonly mayRelease: boolean;
  readonly holdsClaim: boolean;
  readonly mayRule: boolean;
}

export function viewCase(gameId: string, state: CaseState, reader: Reader): CaseView | null {
  const mySeat = seatIn(state.seats, reader.id);
  const isStaff = reader.rank !== null && mySeat === null;
  const judge = { authorId: reader.id, anotherJudge: reader.anotherJudge };
  const claim = isStaff ? liveClaim(state, reader.now) : null;
  const holdsClaim = claim?.staffId === reader.id;

  function viewRuling(ruling: Ruling): RulingView {
    const hearable = isStaff && ruling.status === 'APPEALED' && mayHear(ruling, judge);
    return {
      seq: ruling.seq,
      status: ruling.status,
      measures: ruling.measures.map((measure) => ({
        kind: measure.kind,
        seat: 'seat' in measure ? measure.seat : null,
        playerId: 'seat' in measure ? playerIn(state, measure.seat) : null,
        points: 'points' in measure ? measure.points : null,
        until: 'until' in measure ? new Date(measure.until) : null,
      })),
      mayAppeal: mayAppeal(state, ruling, reader.id),
      mayDecide: hearable && holdsClaim,
      wouldReconsider: hearable && ruling.authorId === reader.id,
    };
  }

  function viewEntry(event: CaseEvent, shown: Shown): EntryView {
    const complaint = state.complaints.find(({ seq }) => seq === event.seq);
    const ruling = rulingAt(state, 'ruling' in event ? event.ruling : event.seq);
    const mine = (seats: readonly number[]) => seats.filter((seat) => seat === mySeat);
    return {
      gameId,
      seq: event.seq,
      kind: KINDS[event.type],
      at: new Date(event.at),
      authorId: shown === 'WHOLE' ? event.authorId : null,
      complaint: complaint
        ? {
            reason: complaint.reason,
            step: complaint.step,
            accusedSeats: shown === 'WHOLE' ? complaint.accused : mine(complaint.accused),
            pending: complaint.pending,
          }
        : null,
      step: (event.type === 'NoteAdded' && event.step) || null,
      // The other addressees would give away who complained.
      toSeats: 'to' in event ? (isStaff ? event.to : mine(event.to)) : null,
      ruling: ruling ? viewRuling(ruling) : null,
      outcome: 'outcome' in event ? event.outcome : null,
      reconsidered: 'reconsidered' in event && event.reconsidered,
    };
  }

  const entries = state.events.flatMap((event) => {
    const shown = isStaff ? 'WHOLE' : shownTo(state, event, reader.id);
    return shown === 'NOTHING' ? [] : [viewEntry(event, shown)];
  });
  if (entries.length === 0) return null;
  const status = statusOf(state);
  const subject = subjectOf(gameId);
  return {
    id: gameId,
    status,
    viewedAs: isStaff ? 'STAFF' : 'PARTY',
    mySeat,
    subject,
    // A report's other seats would give away who made it.
    seats: state.seats.filter(({ seat }) => isStaff || !subject || seat === mySeat || seat === REPORTED_SEAT),
    entries,
    claim,
    lastNoticeSeq: noticesFor(state, reader.id).at(-1)?.seq ?? 0,
    mayReply: !isStaff && status !== 'CLOSED',
    mayClaim: isStaff && (claim === null || holdsClaim) && hasWorkFor(state, judge),
    mayRelease: holdsClaim || (claim !== null && reader.rank === 'ADMIN'),
    holdsClaim,
    mayRule: holdsClaim && pendingComplaints(state).length > 0,
  };
}
