import { type View, waitingFor } from '@papayoo/engine';
import { useEffect, useRef } from 'react';
import { type Cue, playCue } from './cues';

/** What to sound as the table goes from one view to the next. A hidden tab sounds only its player's turn. */
export function cueBetween(before: View, after: View, seat: number | null, hidden: boolean): Cue | null {
  const isAwaited = (view: View) => seat !== null && waitingFor(view).includes(seat) && !view.seats[seat - 1]?.standIn;
  const trick = after.tricks.length === before.tricks.length + 1 && !hidden && after.tricks.at(-1);
  if (trick && trick.plays.some(({ card }) => card === after.papayoo)) return 'papayoo';
  if (trick) return trick.winner === seat ? 'myTrick' : 'trick';
  // A hidden tab jumps, and may land on the player's next turn without showing a step between.
  const isNewTurn = !isAwaited(before) || before.movedAtSeq !== after.movedAtSeq;
  return isAwaited(after) && isNewTurn ? 'turn' : null;
}

export function useCues(view: View, seat: number | null): void {
  const shown = useRef(view);
  useEffect(() => {
    const cue = cueBetween(shown.current, view, seat, document.hidden);
    shown.current = view;
    if (cue) playCue(cue);
  }, [view, seat]);
}
