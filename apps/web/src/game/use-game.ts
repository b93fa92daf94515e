import { seatOf, type View } from '@papayoo/engine';
import { useSearchParams } from 'next/navigation';
import { useEffect, useMemo, useState } from 'react';
import { type ApiError, useCurrentPlayer, useMe, useServerOfGame, useToken, useWentBackAt } from '../api';
import { useText } from '../language';
import type { GameAddress } from './address';
import { followGame, historyReadEarly } from './follow';
import type { History } from './history';
import { messages } from './messages';
import { type Ruled, useRuled } from './use-ruled';

export interface Game extends GameAddress, History {
  /** Its `winners` are as ruled. */
  readonly latest: View;
  /** Null unless a ruling has changed the result. */
  readonly ruled: Ruled | null;
  readonly mySeat: number | null;
}

export interface FollowedGame {
  readonly game: Game | null;
  /** There is no such game, or the viewer may not see it. */
  readonly missing: boolean;
  /** Why it could not be read or followed. An outage is retried meanwhile. */
  readonly error: ApiError | null;
  readonly retry: () => void;
}

interface Held {
  readonly id: string;
  readonly token: string | null;
  readonly history?: History | null;
  readonly error?: ApiError;
}

/** What an anonymous visitor saw may stay while they sign in. What a player saw goes with their session. */
const mayStay = (held: Held | null, id: string, token: string | null): held is Held =>
  held?.id === id && (held.token === token || held.token === null);

/** A game as the viewer may see it, kept up to date. A private game's code comes from the address's `invite`. */
export function useGame(id: string): FollowedGame {
  const t = useText(messages);
  const inviteCode = useSearchParams().get('invite');
  const token = useToken();
  const playerId = useMe().me?.id ?? null;
  const [held, setHeld] = useState<Held | null>(() => {
    const history = historyReadEarly({ id, inviteCode });
    return history && { id, token, history };
  });
  const [attempt, setAttempt] = useState(0);
  // A game that has ended has no feed to tell that it is under way again.
  const wentBackAt = useWentBackAt();
  useServerOfGame(id);

  useEffect(
    () =>
      followGame({ id, inviteCode }, playerId, {
        changed: (history) => setHeld({ id, token, history }),
        failed: (error) => setHeld((last) => (mayStay(last, id, token) ? { ...last, error } : { id, token, error })),
      }),
    [id, inviteCode, token, playerId, attempt, wentBackAt],
  );

  const { history, error = null } = mayStay(held, id, token) ? held : {};
  // Until it is known whose the token is, a player would be shown the game as a spectator.
  const readerKnown = token === null || playerId !== null;
  const asRuled = useRuled({ id, inviteCode }, history ?? null);
  const sitters = history?.players;
  const current = useCurrentPlayer();
  const players = useMemo(() => {
    const people = [...(sitters?.values() ?? [])].map(current);
    return new Map(people.map((one) => [one.id, one.isErased ? { ...one, name: t('erased') } : one]));
  }, [sitters, current, t]);
  const game = useMemo(() => {
    const latest = asRuled?.frames.at(-1);
    if (!asRuled || !latest || !readerKnown) return null;
    return { ...asRuled, id, inviteCode, players, latest, mySeat: seatOf(latest, playerId) };
  }, [asRuled, id, inviteCode, players, playerId, readerKnown]);

  return { game, missing: history === null, error, retry: () => setAttempt(attempt + 1) };
}
