import { badInput, Refused } from '@papayoo/guard';
import { found, notNow, TOURNAMENT_LIMITS } from './refusals';
import { currentSitting, type Tournament, type TournamentEvent } from './tournament';

/** Online games are made just after their sitting starts, and its number must not change meanwhile. */
function checkOpened({ sittings }: Tournament): void {
  if (sittings.every(({ opened }) => opened)) return;
  throw notNow('SITTING_RUNNING', 'The tables of a sitting are still being opened. Try again in a moment.');
}

export function cancelSitting(state: Tournament, number: number): TournamentEvent[] {
  found(state.sittings[number - 1], 'sitting');
  checkOpened(state);
  const max = TOURNAMENT_LIMITS.cancelledSittings;
  if (state.cancelled.length >= max) {
    const message = `The limit is ${max} cancelled sittings a tournament. End this sitting instead.`;
    throw new Refused('LIMIT_EXCEEDED', message, { limit: 'cancelledSittings', max });
  }
  return [{ type: 'SittingCancelled', sitting: number, cancellation: state.cancellations + 1 }];
}

/** It goes back to its place. It is under way again only if it was so, and nothing has been played since. */
export function restoreSitting(state: Tournament, cancellation: number): TournamentEvent[] {
  const { sittings, settings } = state;
  const sitting = state.cancelled.find((each) => each.cancellation === cancellation);
  if (!sitting && cancellation >= 1 && cancellation <= state.cancellations) return [];
  const { number, ended } = found(sitting, 'cancelled sitting');
  if (!settings.inPerson && !ended) {
    throw notNow('SITTING_CANCELLED', 'Its games were abandoned when it was cancelled. Start another sitting.');
  }
  checkOpened(state);
  const { max } = TOURNAMENT_LIMITS.sittings;
  if (sittings.length >= max) throw badInput('cancellation', `A tournament has at most ${max} sittings.`);
  const place = Math.min(number, currentSitting(state)?.number ?? sittings.length + 1);
  const goesOn = !ended && place > sittings.length && !state.final;
  return [{ type: 'SittingRestored', sitting: place, cancellation, ended: !goesOn }];
}
