import { useState } from 'react';
import { useMe, useSubscription } from '../api';
import { LobbyDocument, type LobbySubscription } from '../generated/graphql';
import type { Listed } from '../search/game-card';

/** The public tables, live, without the reader's own. */
export function usePublicTables() {
  const { me } = useMe();
  const [lobby, setLobby] = useState<LobbySubscription['lobby'] | null>(null);
  const error = useSubscription(LobbyDocument, {}, (next) => setLobby(next.lobby));
  const others = (games: readonly Listed[] = []) =>
    games.filter(({ standings }) => !standings.some(({ player }) => player.id === me?.id));
  return { open: others(lobby?.open), running: others(lobby?.running), loading: lobby === null && !error, error };
}
