import { type View, waitingFor } from '@papayoo/engine';
import { useEffect, useState } from 'react';

/** With no écart to choose, play starts at once, and the sheet gives way to it after this long. */
const READING_MS = 5000;

/** The score sheet between rounds. It stays through the écart, unless it is closed or a card is pressed. */
export function useRoundSheet(view: View, mySeat: number | null): { open: boolean; close: () => void } {
  const scored = view.scores.length;
  const [closedAfter, setClosedAfter] = useState(view.phase === 'PASSING' ? scored - 1 : scored);
  const playing = view.phase === 'PLAYING';
  const mustSeeTrick = view.trick.length > 0 && waitingFor(view).some((seat) => seat === mySeat);
  const open = scored > Math.max(closedAfter, 0) && view.round > scored;

  useEffect(() => {
    if (!open || !playing) return undefined;
    const timer = setTimeout(() => setClosedAfter(scored), mustSeeTrick ? 0 : READING_MS);
    return () => clearTimeout(timer);
  }, [open, playing, mustSeeTrick, scored]);

  return { open, close: () => setClosedAfter(scored) };
}
