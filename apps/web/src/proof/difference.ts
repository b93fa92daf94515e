import type { GameEvent } from '@papayoo/engine';

/** What was hidden from the viewer, or not sent, contradicts nothing. */
function agrees(shown: unknown, proved: unknown): boolean {
  if (shown === null || shown === undefined) return true;
  if (typeof shown !== 'object' || typeof proved !== 'object' || proved === null) return shown === proved;
  if (Array.isArray(shown) && shown.length !== Object.keys(proved).length) return false;
  return Object.entries(proved).every(([name, value]) => agrees(Reflect.get(shown, name), value));
}

/**
 * The first step at which the game on the screen is not the game in the evidence, or null.
 * Without this, a server could show one game and hand over the sound evidence of another.
 */
export function firstDifference(shown: readonly (GameEvent | null)[], proved: readonly GameEvent[]): number | null {
  const differing = proved.find((event, index) => index >= shown.length || !agrees(shown[index], event));
  return differing?.seq ?? (shown.length > proved.length ? proved.length + 1 : null);
}
