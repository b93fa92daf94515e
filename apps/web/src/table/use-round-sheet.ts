import { type View, waitingFor } from '@papayoo/engine';
import { useEffect, useState } from 'react';

const READING_MS = 5000;

/**
 * The score sheet between rounds. It stays through the écart, unless it is closed. Once play begins it stays only long
 * enough to be read, and never hides a trick that the player must answer.
 */
export function useRoundSheet(view: View, mySeat: number | null): { open: boolean; close: () => void } {
  const scored = view.scores.length;
  const [closedAfter, setClosedAfter] = useState(view.phase === 'PASSING' ? 0 : scored);
  const [readAfter, setReadAfter] = useState(0);
  useEffect(() => {
    const timer = setTimeout(() => setReadAfter(scored), READING_MS);
    return () => clearTimeout(timer);
  }, [scored]);

  const mustSeeTrick = view.trick.length > 0 && waitingFor(view).some((seat) => seat === mySeat);
  const givesWay = view.phase === 'PLAYING' && (readAfter === scored || mustSeeTrick);
  return { open: scored > closedAfter && view.round > scored && !givesWay, close: () => setClosedAfter(scored) };
}
