import type { GameEvent, GameState } from '@papayoo/engine';

/** A trick with at least one new card in it, or another event that is worth telling. */
export type RecapLine =
  | { readonly seq: number; readonly plays: GameEvent<'CardPlayed'>[]; won: GameEvent<'TrickWon'> | null }
  | { readonly seq: number; readonly event: GameEvent };

const WORTH_TELLING = new Set<GameEvent['type']>([
  'DieRolled',
  'RoundScored',
  'StandInSeated',
  'SeatReclaimed',
  'PlayerJoined',
  'TablePutAside',
  'GameResumed',
  'LastRoundAgreed',
]);

/** What has happened after `since`, in order. A trick is given whole, so that its first cards explain its last. */
export function recapOf(
  events: readonly (GameEvent | null)[],
  frames: readonly GameState[],
  since: number,
): RecapLine[] {
  const lines: RecapLine[] = [];
  let trick: Extract<RecapLine, { plays: unknown }> | null = null;
  for (const event of events) {
    if (event?.type === 'CardPlayed') {
      trick ??= { seq: event.seq, plays: [], won: null };
      trick.plays.push(event);
      if (event.seq > since && !lines.includes(trick)) lines.push(trick);
    } else if (event?.type === 'TrickWon' && trick) {
      trick.won = event;
      trick = null;
    } else if (event && event.seq > since && frames[event.seq - 1]?.round !== 0) {
      const isClocksPass = event.type === 'CardsPassed' && event.actor === 'CLOCK';
      if (isClocksPass || WORTH_TELLING.has(event.type)) lines.push({ seq: event.seq, event });
    }
  }
  return lines;
}
