const WITHIN_MS = 400;
/** How far a finger lands from where it did a moment before. */
const WITHIN_PX = 24;
const CONTROL = 'button, a, label, summary, input, [role=button]';

interface Tap {
  readonly event: MouseEvent;
  readonly control: Element;
  readonly words: string | null;
}

/** Whether the control is still under the finger, and would do again what it has just done. */
function standsStill({ event: { clientX: x, clientY: y }, control, words }: Tap): boolean {
  const { left, right, top, bottom } = control.getBoundingClientRect();
  const near = x > left - WITHIN_PX && x < right + WITHIN_PX && y > top - WITHIN_PX && y < bottom + WITHIN_PX;
  const covered = [...document.querySelectorAll('dialog[open]')].at(-1)?.contains(control) === false;
  return control.isConnected && near && !covered && control.textContent === words;
}

/**
 * Drops the second half of a double tap if the first has put something else under the finger, or has sent a form. A
 * control that stays as it was, such as a step forward, takes every tap. Returns how to stop.
 */
export function guardAgainstDoubleTaps(): () => void {
  let first: Tap | null = null;
  let byMouse = true;

  function isSecond(event: MouseEvent, { event: before }: Tap): boolean {
    // A mouse's clicks are counted by the system. Not every browser counts a finger's.
    if (byMouse && event.detail < 2) return false;
    const distance = Math.hypot(event.clientX - before.clientX, event.clientY - before.clientY);
    return event.timeStamp - before.timeStamp < WITHIN_MS && distance < WITHIN_PX;
  }

  function onClick(event: MouseEvent): void {
    // A key's click has no count.
    if (event.detail === 0) return;
    if (first && isSecond(event, first) && (!standsStill(first) || first.control.matches('[type=submit]'))) {
      event.preventDefault();
      event.stopPropagation();
      return;
    }
    const control = event.target instanceof Element ? event.target.closest(CONTROL) : null;
    first = control && { event, control, words: control.textContent };
  }

  const listening = new AbortController();
  const options = { capture: true, signal: listening.signal };
  addEventListener('pointerdown', ({ pointerType }) => (byMouse = pointerType === 'mouse'), options);
  for (const type of ['keydown', 'beforeinput']) addEventListener(type, () => (first = null), options);
  addEventListener('click', onClick, options);
  return () => listening.abort();
}
