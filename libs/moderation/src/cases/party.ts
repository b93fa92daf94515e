import { TRAITS } from '@papayoo/engine';
import { badInput, checkRange, limitExceeded, LIMITS, Refused } from '@papayoo/guard';
import { DAY_MS } from '../base';
import { REPORTED_SEAT } from '../reports/subject';
import { type CaseCommand, checkSeats, type Circumstances, noSuchCase, refusal } from './command';
import type { CaseFact } from './event';
import { isParty } from './sight';
import { type CaseState, pendingComplaints, type Ruling, rulingAt, seatIn, statusOf } from './state';

export const DISPUTE_DAYS = 14;

/** Each author has a limit of their own, so that nobody can crowd out the others. */
export function checkRoom(state: CaseState, authorId: string): void {
  const written = state.events.filter((event) => event.authorId === authorId && !event.type.includes('Claim'));
  if (written.length >= LIMITS.wordsInCase) {
    throw limitExceeded('wordsInCase', 'messages from one person in a case', 'Wait for the ruling.');
  }
}

export function dispute(state: CaseState, command: CaseCommand<'Dispute'>, facts: Circumstances): CaseFact {
  const { authorId, game, now } = facts;
  const { reason, step } = command;
  if (facts.subject) throw noSuchCase();
  if (reason === 'OFFENSIVE_NAME' || reason === 'OFFENSIVE_IMPORT')
    throw badInput('reason', `${reason} is for \`report\`.`);
  const seat = seatIn(game.seats, authorId);
  if (seat === null)
    throw new Refused('FORBIDDEN', 'Only a player who sits in a game may dispute it.', { reason: 'NOT_SEATED' });
  if (!TRAITS[game.origin].contested || game.status === 'OPEN') {
    throw refusal('WRONG_PHASE', 'NOT_DISPUTABLE', 'Only a game dealt here can be disputed, once it has started.');
  }
  if (game.endedAt !== null && now > game.endedAt + DISPUTE_DAYS * DAY_MS) {
    throw refusal('WRONG_PHASE', 'TOO_LATE', `A game can be disputed for ${DISPUTE_DAYS} days after it ends.`);
  }
  checkRange('step', step, { min: 1, max: game.lastSeq });
  const accused = checkSeats(game.seats, command.accused, 'accusedSeats');
  if (accused.includes(seat)) throw badInput('accusedSeats', 'accusedSeats holds your own seat. Leave it out.');
  if (pendingComplaints(state).some((each) => each.authorId === authorId && each.reason === reason)) {
    throw refusal('WRONG_PHASE', 'ALREADY_DISPUTED', 'Your complaint for that reason is waiting. Add a reply to it.');
  }
  checkRoom(state, authorId);
  const seats = game.seats.map(({ total: _total, ...each }) => each);
  return { type: 'ComplaintFiled', reason, step, accused, seats };
}

const REPORT_REASONS = { NAME: 'OFFENSIVE_NAME', CHAT: 'ABUSE', NOTE: 'ABUSE', IMPORT: 'OFFENSIVE_IMPORT' } as const;

export function report(state: CaseState, { authorId, subject }: Circumstances): CaseFact {
  if (!subject) throw noSuchCase();
  if (pendingComplaints(state).some((each) => each.authorId === authorId)) {
    throw refusal('WRONG_PHASE', 'ALREADY_DISPUTED', 'Your report on that is waiting. Add a reply to it.');
  }
  checkRoom(state, authorId);
  const people = new Set([subject.playerId, ...state.seats.map(({ playerId }) => playerId), authorId]);
  if (people.size - 1 > LIMITS.reporters) throw limitExceeded('reporters', 'people a report', 'The staff know of it.');
  const seats = [...people].map((playerId, index) => ({ seat: REPORTED_SEAT + index, playerId, isBot: false }));
  return { type: 'ComplaintFiled', reason: REPORT_REASONS[subject.kind], step: 1, accused: [REPORTED_SEAT], seats };
}

export function reply(state: CaseState, { authorId }: Circumstances): CaseFact {
  if (!isParty(state, authorId)) throw noSuchCase();
  if (statusOf(state) === 'CLOSED') {
    throw refusal('WRONG_PHASE', 'CASE_CLOSED', 'This case is closed. If you disagree with the ruling, appeal it.');
  }
  checkRoom(state, authorId);
  return { type: 'PartyReplied' };
}

const isPartyTo = (state: CaseState, ruling: Ruling, playerId: string): boolean =>
  ruling.parties.includes(seatIn(state.seats, playerId) ?? 0);

/** Each party has an appeal of their own, so that a friend's feeble one cannot use up another's. */
export const mayAppeal = (state: CaseState, ruling: Ruling, playerId: string): boolean =>
  isPartyTo(state, ruling, playerId) && ruling.status !== 'REVERSED' && !ruling.appellants.includes(playerId);

export function appeal(state: CaseState, command: CaseCommand<'Appeal'>, { authorId }: Circumstances): CaseFact {
  if (!isParty(state, authorId)) throw noSuchCase();
  const ruling = rulingAt(state, command.ruling);
  if (!ruling || !isPartyTo(state, ruling, authorId))
    throw badInput('ruling', `You are party to no ruling at seq ${command.ruling}.`);
  if (mayAppeal(state, ruling, authorId)) return { type: 'RulingAppealed', ruling: ruling.seq };
  throw ruling.appellants.includes(authorId)
    ? refusal('WRONG_PHASE', 'ALREADY_APPEALED', 'You have appealed this ruling, and may do so only once.')
    : refusal('WRONG_PHASE', 'ALREADY_REVERSED', 'This ruling has been reversed, so there is nothing to appeal.');
}
