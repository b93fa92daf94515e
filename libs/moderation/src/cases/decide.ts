import { roleNeeded } from '@papayoo/accounts';
import { badInput, checkRange } from '@papayoo/guard';
import { MINUTE_MS } from '../base';
import {
  type CaseCommand,
  checkSeats,
  type Circumstances,
  claimNeeded,
  isAParty,
  isPartyCommand,
  noSuchCase,
  refusal,
} from './command';
import type { CaseEvent, CaseFact } from './event';
import { changesResult, checkMeasures } from './measure';
import { appeal, checkRoom, dispute, reply, report } from './party';
import {
  appealedRulings,
  type CaseState,
  disputants,
  liveClaim,
  pendingComplaints,
  peopleAmong,
  type Ruling,
  seatIn,
  statusOf,
} from './state';

export const CLAIM_MINUTES = 30;

type Judge = Pick<Circumstances, 'authorId' | 'anotherJudge'>;

const ownRuling = () =>
  refusal('FORBIDDEN', 'OWN_RULING', 'The appeal is against your own ruling. Another moderator or an admin hears it.');

export const mayHear = (ruling: Ruling, { authorId, anotherJudge }: Judge): boolean =>
  ruling.authorId !== authorId || !anotherJudge;

export const hasWorkFor = (state: CaseState, judge: Judge): boolean =>
  pendingComplaints(state).length > 0 || appealedRulings(state).some((ruling) => mayHear(ruling, judge));

function claim(state: CaseState, facts: Circumstances): CaseFact {
  const holder = liveClaim(state, facts.now)?.staffId;
  if (statusOf(state) === 'CLOSED') throw refusal('WRONG_PHASE', 'CASE_CLOSED', 'This case is closed.');
  if (holder && holder !== facts.authorId) {
    throw refusal(
      'FORBIDDEN',
      'CLAIMED_BY_ANOTHER',
      'Someone else holds this case, until they release it or it lapses.',
    );
  }
  if (!hasWorkFor(state, facts)) throw ownRuling();
  return { type: 'CaseClaimed', until: facts.now + CLAIM_MINUTES * MINUTE_MS };
}

function release(state: CaseState, { authorId, rank, now }: Circumstances): CaseFact {
  const holder = liveClaim(state, now)?.staffId;
  if (!holder || (holder !== authorId && rank !== 'ADMIN')) throw claimNeeded();
  return { type: 'ClaimReleased', holder };
}

function note({ step }: CaseCommand<'Note'>, { subject, game }: Circumstances): CaseFact {
  if (step === undefined) return { type: 'NoteAdded' };
  if (subject) throw badInput('step', 'A report is about no step of a game. Leave it out.');
  return { type: 'NoteAdded', step: checkRange('step', step, { min: 1, max: game.lastSeq }) };
}

function write(state: CaseState, { to: asked }: CaseCommand<'Write'>): CaseFact<'PartiesWrittenTo'> {
  const concerned = [...disputants(state), ...appealedRulings(state).flatMap(({ parties }) => parties)];
  const to = peopleAmong(state, asked ? checkSeats(state.seats, asked, 'toSeats') : concerned);
  if (to.length > 0) return { type: 'PartiesWrittenTo', to };
  const message = 'toSeats names no person. Name a seat, or leave it out to write to every party.';
  throw badInput('toSeats', message, { reason: 'NOBODY_ADDRESSED' });
}

/** A decision must not answer words that its author never saw. */
function checkSeen(state: CaseState, expectedSeq: number | null): void {
  const unseen = state.events.filter(({ seq }) => seq > (expectedSeq ?? Infinity));
  if (unseen.some(({ authorId }) => seatIn(state.seats, authorId) !== null)) {
    throw refusal('STALE', 'CASE_CHANGED', 'A party has written since you read the case. Read it, then decide.');
  }
}

function rule(state: CaseState, command: CaseCommand<'Rule'>, facts: Circumstances): CaseFact<'CaseRuled'> {
  const complaints = pendingComplaints(state).map(({ seq }) => seq);
  if (complaints.length === 0) {
    throw refusal('WRONG_PHASE', 'NOTHING_TO_DECIDE', 'No complaint awaits a ruling. Decide the appeal instead.');
  }
  checkSeen(state, command.expectedSeq);
  const measures = checkMeasures(state, command.measures, facts);
  const touched = measures.some(changesResult)
    ? state.seats.map(({ seat }) => seat)
    : measures.map((each) => ('seat' in each ? each.seat : null));
  return { type: 'CaseRuled', measures, complaints, parties: peopleAmong(state, [...disputants(state), ...touched]) };
}

function decideAppeal(state: CaseState, command: CaseCommand<'DecideAppeal'>, facts: Circumstances): CaseFact {
  const ruling = appealedRulings(state).find(({ seq }) => seq === command.ruling);
  if (!ruling) throw refusal('WRONG_PHASE', 'NOTHING_TO_DECIDE', `No ruling at seq ${command.ruling} is under appeal.`);
  if (!mayHear(ruling, facts)) throw ownRuling();
  checkSeen(state, command.expectedSeq);
  // Reversing a dismissal and stopping there would leave the complaint with no answer.
  const dismissed = ruling.measures.some(({ kind }) => kind === 'DISMISS');
  const outcome = dismissed && command.outcome === 'REVERSED' ? 'REHEARD' : command.outcome;
  return { type: 'AppealDecided', ruling: ruling.seq, outcome, reconsidered: ruling.authorId === facts.authorId };
}

function judge(state: CaseState, command: CaseCommand, facts: Circumstances): CaseFact {
  if (isPartyCommand(command)) {
    if (command.type === 'Dispute') return dispute(state, command, facts);
    if (command.type === 'Report') return report(state, facts);
    return command.type === 'Reply' ? reply(state, facts) : appeal(state, command, facts);
  }
  if (facts.rank === null) throw roleNeeded('MODERATOR');
  // Before anything that would tell them whether their own game is disputed.
  if (facts.involved || seatIn(facts.game.seats, facts.authorId) !== null) throw isAParty('handle its case');
  if (state.events.length === 0) throw noSuchCase();
  if (command.type === 'Claim') return claim(state, facts);
  if (command.type === 'Release') return release(state, facts);
  if (command.type === 'Note' || command.type === 'Write') checkRoom(state, facts.authorId);
  if (command.type === 'Note') return note(command, facts);
  if (liveClaim(state, facts.now)?.staffId !== facts.authorId) throw claimNeeded();
  if (command.type === 'DecideAppeal') return decideAppeal(state, command, facts);
  // A latecomer may have taken a bot's seat since the last complaint.
  const seats = facts.game.seats.map(({ total: _total, ...seat }) => seat);
  const seated = { ...state, seats };
  return { ...(command.type === 'Write' ? write(seated, command) : rule(seated, command, facts)), seats };
}

/** The one event that a command comes to. It reads nothing and writes nothing, and throws `Refused` to say no. */
export function decide(state: CaseState, command: CaseCommand, facts: Circumstances): CaseEvent {
  const at = Math.max(facts.now, state.events.at(-1)?.at ?? 0);
  return { ...judge(state, command, facts), seq: state.events.length + 1, at, authorId: facts.authorId };
}
