import { type GameEvent, seatAt } from '@papayoo/engine';
import type { AuditedGame } from '@papayoo/games';
import type { Check, Report } from '@papayoo/proof';
import type { CaseSeat } from '../cases/event';
import { type Complaint, seatIn } from '../cases/state';
import type { Verdict } from '../verdict';
import { isMove, walk } from './move';

/** FOUND says that the evidence bears the complaint out, and NOT_FOUND that it was checked and does not. */
const FINDINGS = {
  LOG_DAMAGED: 'CANNOT_TELL',
  NOTHING_TO_CHECK: 'CANNOT_TELL',
  DEALS_FAIR: 'NOT_FOUND',
  DEALS_ALTERED: 'FOUND',
  DEALS_UNPROVED: 'CANNOT_TELL',
  RULES_KEPT: 'NOT_FOUND',
  RULES_BROKEN: 'FOUND',
  LISTS_WRONG: 'FOUND',
  SENT_BY_PLAYER: 'NOT_FOUND',
  PLAYED_BY_CLOCK: 'FOUND',
  PLAYED_BY_BOT: 'FOUND',
  NO_FAVOURS: 'NOT_FOUND',
  FAVOURS: 'FOUND',
  FAVOURS_UNCLEAR: 'CANNOT_TELL',
  NO_PAIR: 'CANNOT_TELL',
  NO_CHAT: 'CANNOT_TELL',
  CHAT_TO_READ: 'CANNOT_TELL',
} as const satisfies Record<string, Verdict>;

export type AnswerCode = keyof typeof FINDINGS;

interface Conclusion {
  readonly code: AnswerCode;
  /** The event that shows it. */
  readonly step?: number | null;
  /** The two whose play was weighed. */
  readonly pair?: readonly number[];
}

/** What the evidence says of one complaint. */
export interface Answer extends Conclusion {
  readonly complaint: number;
  readonly reason: Complaint['reason'];
  readonly finding: Verdict;
}

export interface Evidence extends AuditedGame {
  readonly seats: readonly CaseSeat[];
  weighPair(pair: readonly number[]): Promise<Verdict>;
  /** Who has a line in the table's chat. */
  speakers(): Promise<readonly string[]>;
}

/** A fault in `checks` bears the complaint out. After any other, nothing in the log can be relied on. */
function faultIn({ failures: [first] }: Report, checks: readonly Check[], code: AnswerCode): Conclusion | null {
  return first ? { code: checks.includes(first.check) ? code : 'LOG_DAMAGED', step: first.seq } : null;
}

function onDeals({ checks, counts }: Report): Conclusion {
  if (counts.deals === 0) return { code: 'NOTHING_TO_CHECK' };
  return { code: checks.DEALS === 'PASSED' ? 'DEALS_FAIR' : 'DEALS_UNPROVED' };
}

function onRules({ report, differences }: Evidence): Conclusion {
  if (differences?.length) return { code: 'LISTS_WRONG' };
  return { code: report.checks.SCORES === 'PASSED' ? 'RULES_KEPT' : 'NOTHING_TO_CHECK' };
}

/** A complaint made at one of the seat's moves is about that move. Any other is about all of them until then. */
function onAuthor(events: readonly GameEvent[], seat: number | null, { step, authorId }: Complaint): Conclusion {
  const moves = [...walk(events)].filter(([event]) => isMove(event) && event.seat === seat && event.seq <= step);
  const meant = moves.at(-1)?.[0].seq === step ? moves.slice(-1) : moves;
  const [other] =
    meant.findLast(([{ actor }, state]) => actor !== 'PLAYER' || seatAt(state, seat ?? 0).playerId !== authorId) ?? [];
  if (other) return { code: other.actor === 'CLOCK' ? 'PLAYED_BY_CLOCK' : 'PLAYED_BY_BOT', step: other.seq };
  return { code: meant.length > 0 ? 'SENT_BY_PLAYER' : 'NOTHING_TO_CHECK' };
}

const FAVOUR_CODES = { FOUND: 'FAVOURS', NOT_FOUND: 'NO_FAVOURS', CANNOT_TELL: 'FAVOURS_UNCLEAR' } as const;

async function conclude(complaint: Complaint, evidence: Evidence): Promise<Conclusion> {
  const { report, events, seats } = evidence;
  const others = seats.filter(({ isBot, playerId }) => !isBot && playerId !== complaint.authorId);
  const accused = others.filter(({ seat }) => complaint.accused.includes(seat));
  const damage = faultIn(report, [], 'LOG_DAMAGED');
  switch (complaint.reason) {
    case 'RIGGED_DEAL':
      return faultIn(report, ['COMMITMENT', 'DEALS', 'ROLLS'], 'DEALS_ALTERED') ?? onDeals(report);
    case 'WRONG_PLAY_OR_SCORE':
      return faultIn(report, ['MOVES', 'SCORES'], 'RULES_BROKEN') ?? onRules(evidence);
    case 'NOT_MY_CARD':
      return damage ?? onAuthor(events, seatIn(seats, complaint.authorId), complaint);
    case 'IN_LEAGUE': {
      // Trying every pair, and reporting the worst, would flag honest tables far more often than honest pairs.
      const pair = (accused.length >= 2 ? accused : others).map(({ seat }) => seat);
      if (damage || pair.length !== 2) return damage ?? { code: 'NO_PAIR' };
      return { code: FAVOUR_CODES[await evidence.weighPair(pair)], pair };
    }
    default: {
      const speakers = await evidence.speakers();
      const spoke = (accused.length > 0 ? accused : others).some(({ playerId }) => speakers.includes(playerId));
      return { code: spoke ? 'CHAT_TO_READ' : 'NO_CHAT' };
    }
  }
}

export async function answer(complaint: Complaint, evidence: Evidence): Promise<Answer> {
  const conclusion = await conclude(complaint, evidence);
  return { ...conclusion, complaint: complaint.seq, reason: complaint.reason, finding: FINDINGS[conclusion.code] };
}
