import { useEffect, useSyncExternalStore } from 'react';
import { createStored } from '../api';

export const chimeWanted = createStored('chime', (stored) => stored !== false);

function onVisibility(changed: () => void) {
  document.addEventListener('visibilitychange', changed);
  return () => document.removeEventListener('visibilitychange', changed);
}

/** Two soft notes. A browser that has seen no gesture on the page stays silent, and the title is cue enough. */
function chime(): void {
  const audio = new AudioContext();
  [660, 880].forEach((frequency, index) => {
    const start = audio.currentTime + index * 0.14;
    const note = new OscillatorNode(audio, { frequency });
    const fade = new GainNode(audio, { gain: 0 });
    fade.gain.setValueAtTime(0.12, start).exponentialRampToValueAtTime(0.001, start + 0.4);
    note.connect(fade).connect(audio.destination);
    note.start(start);
    note.stop(start + 0.4);
  });
  setTimeout(() => void audio.close(), 1000);
}

/** True while the table waits for a player whose tab is in the background. It chimes as that begins. */
export function useTurnCue(awaited: boolean): boolean {
  const hidden = useSyncExternalStore(
    onVisibility,
    () => document.hidden,
    () => false,
  );
  useEffect(() => {
    if (awaited && document.hidden && chimeWanted.get()) chime();
  }, [awaited]);
  return awaited && hidden;
}
