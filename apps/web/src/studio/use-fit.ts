import { type RefObject, useLayoutEffect, useRef } from 'react';

/** What a table needs with its hands open. Starting from this spares a change of scale in most games. */
const USUAL_HEIGHT = 545;
const SMALLEST = 0.6;
const NOTCH = 0.02;

function shrinkToFit(frame: HTMLElement, from: number): number {
  const table = frame.firstElementChild;
  if (!(table instanceof HTMLElement)) return from;
  for (let scale = from; ; scale -= NOTCH) {
    if (table.style.getPropertyValue('--scale') !== String(scale)) table.style.setProperty('--scale', String(scale));
    if (scale <= SMALLEST || table.offsetHeight * scale <= frame.clientHeight + 1) return scale;
  }
}

/**
 * Sets `--scale` on the element's child so that all of it shows, which keeps the table and the controls on one screen.
 * Until the window changes it only ever shrinks: a table that grew as its hands emptied would never keep still.
 */
export function useFit(): RefObject<HTMLDivElement | null> {
  const ref = useRef<HTMLDivElement>(null);
  const scale = useRef(1);

  useLayoutEffect(() => {
    if (ref.current) scale.current = shrinkToFit(ref.current, scale.current);
  });

  useLayoutEffect(() => {
    const frame = ref.current;
    if (!frame) return undefined;
    const observer = new ResizeObserver(() => {
      scale.current = shrinkToFit(frame, Math.min(frame.clientHeight / USUAL_HEIGHT, 1));
    });
    observer.observe(frame);
    return () => observer.disconnect();
  }, []);

  return ref;
}
