import type { CaseEvent } from './event';
import { type CaseState, rulingAt, seatIn } from './state';

/** The seats for which this event is a notice. */
export function addressees(state: CaseState, event: CaseEvent): readonly number[] {
  if (event.type === 'PartiesWrittenTo') return event.to;
  if (event.type === 'CaseRuled') return event.parties;
  return event.type === 'AppealDecided' ? (rulingAt(state, event.ruling)?.parties ?? []) : [];
}

/** ACCUSATION shows the reason and the step, and neither the author nor their words. */
export type Shown = 'WHOLE' | 'ACCUSATION' | 'NOTHING';

const BY_PARTIES: readonly CaseEvent['type'][] = ['ComplaintFiled', 'PartyReplied', 'RulingAppealed'];

/** The one door for those who sit in the game, whatever their role. Notes and claims never pass it. */
export function shownTo(state: CaseState, event: CaseEvent, playerId: string): Shown {
  const seat = seatIn(state.seats, playerId);
  if (seat === null) return 'NOTHING';
  // A latecomer is shown neither what they wrote as staff, nor what was said of the bot whose seat they took.
  const isOwn = event.authorId === playerId && BY_PARTIES.includes(event.type);
  if (isOwn || addressees(state, event).includes(seat)) return 'WHOLE';
  const isAccused = event.type === 'ComplaintFiled' && event.accused.includes(seatIn(event.seats, playerId) ?? 0);
  return isAccused ? 'ACCUSATION' : 'NOTHING';
}

/** Someone who complained, is accused, was written to, or is touched by a ruling. */
export const isParty = (state: CaseState, playerId: string): boolean =>
  state.events.some((event) => shownTo(state, event, playerId) !== 'NOTHING');

export function noticesFor(state: CaseState, playerId: string): CaseEvent[] {
  const seat = seatIn(state.seats, playerId);
  return state.events.filter((event) => seat !== null && addressees(state, event).includes(seat));
}
