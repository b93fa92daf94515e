import { useSyncExternalStore } from 'react';
import { startSession } from '../api/session';
import { findDoorstep } from '../game/doorstep';

const doorstep = findDoorstep();

/** The doorstep has stored the token, but this copy of the session may have been read before that. */
function adoptSession(): void {
  if (doorstep?.session && !doorstep.busy.get()) startSession(doorstep.session);
}

adoptSession();
doorstep?.busy.watch(adoptSession);

const watch = (changed: () => void) => doorstep?.busy.watch(changed) ?? (() => undefined);

/** False in the export, and while the doorstep is busy, so that the app opens on the outcome. */
export const useMayDraw = (): boolean =>
  useSyncExternalStore(
    watch,
    () => !doorstep?.busy.get(),
    () => false,
  );
