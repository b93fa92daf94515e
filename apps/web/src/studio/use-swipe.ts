import { type DOMAttributes, useRef } from 'react';

const SWIPE_PX = 36;

/** Handlers for an element with `touch-action: pan-y`. A swipe to the left gives 1, as it turns a page. */
export function useSwipe(onSwipe: (direction: 1 | -1) => void): DOMAttributes<HTMLElement> {
  const start = useRef<{ x: number; y: number } | null>(null);
  return {
    onPointerDown({ isPrimary, clientX, clientY }) {
      // A second finger makes it a pinch.
      start.current = isPrimary ? { x: clientX, y: clientY } : null;
    },
    onPointerUp({ clientX, clientY }) {
      if (!start.current) return;
      const [across, down] = [clientX - start.current.x, clientY - start.current.y];
      start.current = null;
      if (Math.abs(across) >= Math.max(SWIPE_PX, Math.abs(down))) onSwipe(across < 0 ? 1 : -1);
    },
    onPointerCancel() {
      start.current = null;
    },
  };
}
