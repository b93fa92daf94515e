import { type View, waitingFor } from '@papayoo/engine';
import { useEffect, useRef, useSyncExternalStore } from 'react';
import { type Cue, playCue } from './cues';

function onVisibility(changed: () => void) {
  document.addEventListener('visibilitychange', changed);
  return () => document.removeEventListener('visibilitychange', changed);
}

export const useHidden = (): boolean => useSyncExternalStore(onVisibility, () => document.hidden);

/**
 * A browser takes the lock back whenever the tab is hidden, and gives none over plain HTTP or on a low battery. Safari
 * gives one only just after a gesture, so each tap or key asks again while none is held.
 */
export function useScreenAwake(wanted: boolean): void {
  const hidden = useHidden();
  useEffect(() => {
    if (!wanted || hidden || !('wakeLock' in navigator)) return undefined;
    const ask = () => navigator.wakeLock.request('screen').catch(() => null);
    let lock = ask();
    let held: WakeLockSentinel | null | undefined;
    const note = () => void lock.then((given) => (held = given));
    function askAgain() {
      // Not after a promise, by when the gesture may no longer count. Undefined: an answer is still awaited.
      if (held === undefined || held?.released === false) return;
      [held, lock] = [undefined, ask()];
      note();
    }
    note();
    const gestures = new AbortController();
    for (const type of ['click', 'keydown'])
      addEventListener(type, askAgain, { capture: true, signal: gestures.signal });
    return () => {
      gestures.abort();
      void lock.then((given) => given?.release());
    };
  }, [wanted, hidden]);
}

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
