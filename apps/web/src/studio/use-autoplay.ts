import { traitsOf } from '@papayoo/engine';
import { useEffect, useEffectEvent, useState } from 'react';
import { createStored, useStored } from '../storage/stored';
import { frameAt, type Outline, type ReplayedGame } from './outline';
import { dwellAt, type Pace, PACES } from './pace';

export interface Autoplay {
  readonly playing: boolean;
  readonly pace: Pace;
  readonly paces: readonly Pace[];
  readonly setPace: (pace: Pace) => void;
  /** From the last step, it starts again at the first deal. */
  readonly toggle: () => void;
  readonly stop: () => void;
}

const chosenPace = createStored<Pace>('pace', (stored) => PACES.find((pace) => pace === stored) ?? 1);

export function useAutoplay(game: ReplayedGame, outline: Outline, step: number, go: (step: number) => void): Autoplay {
  const [wanted, setWanted] = useState(false);
  const chosen = useStored(chosenPace);
  // A record holds no times.
  const paces: readonly Pace[] = traitsOf(frameAt(game, 1).setup).transcribed
    ? PACES.filter((pace) => pace !== 'real')
    : PACES;
  const pace = paces.includes(chosen) ? chosen : 1;
  const playing = wanted && step < outline.last;
  const dwell = playing ? dwellAt(game, step, pace) : null;

  const advance = useEffectEvent(() => {
    if (step + 1 === outline.last) setWanted(false);
    go(step + 1);
  });
  useEffect(() => {
    if (dwell === null) return undefined;
    const timer = setTimeout(advance, dwell);
    return () => clearTimeout(timer);
  }, [step, dwell]);

  function toggle() {
    setWanted(!playing);
    if (!playing) go(step < outline.last ? step + 1 : outline.opening);
  }

  return { playing, pace, paces, setPace: chosenPace.set, toggle, stop: () => setWanted(false) };
}
