import { hasEnded } from '@papayoo/engine';
import { useMemo, useState } from 'react';
import { useQuery } from '../api';
import { RuledGameDocument, type RuledGameQuery } from '../generated/graphql';
import type { GameAddress } from './address';
import { type History, withWinners } from './history';

export type Ruled = NonNullable<NonNullable<RuledGameQuery['game']>['ruled']>;

/** A game's history with the winners as ruled. Until the server has said whether there is a ruling, nobody is the winner. */
export function useRuled({ id, inviteCode }: GameAddress, history: History | null) {
  const last = history?.frames.at(-1);
  const ended = last !== undefined && hasEnded(last);
  const answer = useQuery(RuledGameDocument, ended ? { gameId: id, inviteCode } : null).data?.game;
  // A game that ends while it is watched has had no time to be ruled on.
  const [watched, setWatched] = useState<string | null>(null);
  if (last && !ended && watched !== id) setWatched(id);
  const ruled = (ended && answer?.ruled) || null;
  const isAsPlayed = !ended || (answer ? ruled === null : watched === id);

  return useMemo(() => {
    if (!history || !last || isAsPlayed) return history && { ...history, ruled };
    const winners = ruled?.standings.flatMap(({ seat, won }) => (won ? seat : [])) ?? [];
    return { ...withWinners(history, winners), ruled };
  }, [history, last, isAsPlayed, ruled]);
}
