import { useSyncExternalStore } from 'react';
import { startSession } from '../api/session';
import { findEarlyJoin } from '../game/early-join';

const earlyJoin = findEarlyJoin();

/** The early join script has stored the token, but this copy of the session may have been read before that. */
function adoptSession(): void {
  if (earlyJoin?.session && !earlyJoin.busy.get()) startSession(earlyJoin.session);
}

adoptSession();
earlyJoin?.busy.watch(adoptSession);

const watch = (changed: () => void) => earlyJoin?.busy.watch(changed) ?? (() => undefined);

/** False in the export, and while the early join script is busy, so that the app opens on the outcome. */
export const useMayDraw = (): boolean =>
  useSyncExternalStore(
    watch,
    () => !earlyJoin?.busy.get(),
    () => false,
  );
