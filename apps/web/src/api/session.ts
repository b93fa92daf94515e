import { useEffect, useState } from 'react';
import { type IdentityFragment, MeDocument, SignInAsGuestDocument } from '../generated/graphql';
import { currentLanguage } from '../language';
import { ApiError } from '@papayoo/client';
import { guestName } from './guest-name';
import { request } from './connection';
import { useNews } from './news';
import { keepAsking } from './keep-asking';
import { createStored, useStored } from '../storage/stored';
import { keepTokenCopy, recalling, tokenKnown } from './token-copy';
import { sessionEnded, token, useToken } from './token';

export type Me = IdentityFragment;

export interface Session {
  readonly token: string;
  readonly player: Me;
}

/** Who the token last turned out to be. Stored, so that a page opens with the name and every tab sees a new one. */
const known = createStored('session', (stored) => {
  const session = stored as Partial<Session> | null;
  return typeof session?.token === 'string' && typeof session.player?.id === 'string' ? (session as Session) : null;
});

token.watch(() => {
  if (token.get() === null) known.set(null);
  else sessionEnded.set(false);
});

if (typeof document !== 'undefined') keepTokenCopy();

export function startSession(session: Session): void {
  known.set({ token: session.token, player: session.player });
  token.set(session.token);
}

/** For a session ended on purpose, which needs no notice even if the server's refusal of its token came first. */
export function endSession(): void {
  token.set(null);
  sessionEnded.set(false);
}

export function updateMe(player: Me): void {
  const bearer = token.get();
  if (bearer !== null) known.set({ token: bearer, player });
}

export function useMe(): { me: Me | null; loading: boolean } {
  const bearer = useToken();
  const session = useStored(known);
  const me = session?.token === bearer ? session.player : null;
  return { me, loading: (useStored(recalling) || bearer !== null) && me === null };
}

const ignore = () => undefined;

/** For the layout: checks the stored token, and learns of a name or a role changed elsewhere. */
export function useSessionCheck(): void {
  const bearer = useToken();
  const [changes, setChanges] = useState(0);
  useNews(({ kind, topic }) => (kind === 'CONNECTED' || topic === 'account') && setChanges((count) => count + 1));
  useEffect(() => {
    if (bearer === null) return keepAsking(tokenKnown, ignore, ignore);
    const ask = () => request(MeDocument, {}, { bearer });
    const before = known.get();
    function learn({ me }: { me: Me | null }) {
      // A change made meanwhile, here or in another tab, is newer than this answer.
      const isNews = before?.token !== bearer || JSON.stringify(before.player) !== JSON.stringify(me);
      if (me && isNews && (known.get() === before || known.get()?.token !== bearer)) updateMe(me);
    }
    return keepAsking(ask, learn, ignore);
  }, [bearer, changes]);
}

async function findOrMakePlayer(name: string): Promise<Me> {
  await tokenKnown();
  if (token.get() !== null) {
    try {
      const { me } = await request(MeDocument, {});
      if (me) return me;
    } catch (error) {
      if (!(error instanceof ApiError && error.reason === 'INVALID_TOKEN')) throw error;
    }
  }
  const { signInAsGuest } = await request(SignInAsGuestDocument, { name });
  startSession(signInAsGuest);
  return signInAsGuest.player;
}

let finding: Promise<Me> | null = null;

/**
 * The signed-in player, or else a new guest of this name. It is the app's only way to make a guest, so that none replaces a
 * session. Where sign-up is by invitation, it is refused as INVITATION_NEEDED.
 */
export function ensurePlayer(name = guestName(currentLanguage())): Promise<Me> {
  finding ??= findOrMakePlayer(name).finally(() => (finding = null));
  return finding;
}
