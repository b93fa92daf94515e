import { type RefObject, useLayoutEffect, useRef } from 'react';

/** What a table needs with its hands open. Starting from this spares a change of scale in most games. */
const USUAL_HEIGHT = 545;
const SMALLEST = 0.6;
const NOTCH = 0.02;

function restate({ style }: HTMLElement, property: string, value: string): void {
  if (style.getPropertyValue(property) !== value) style.setProperty(property, value);
}

function shrinkToFit(frame: HTMLElement, from: number): number {
  const table = frame.firstElementChild;
  // The table has the frame's size, and the felt overflows it when it needs more.
  const felt = frame.querySelector('section > div');
  if (!(table instanceof HTMLElement && felt instanceof HTMLElement)) return from;
  const width = frame.clientWidth;
  for (let scale = from; ; scale -= NOTCH) {
    restate(table, '--scale', String(scale));
    // In pixels, so that the felt is not restyled at each step for the sake of a container unit.
    restate(felt, '--felt-cqw', `${width / scale / 100}px`);
    if (scale <= SMALLEST || felt.offsetHeight * scale <= frame.clientHeight + 1) return scale;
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
