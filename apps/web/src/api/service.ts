import { useEffect } from 'react';
import { ServiceDocument } from '../generated/graphql';
import { createValue } from '../storage/stored';
import { gatherAt } from './connection';
import { useQuery } from './query';

/** A path as a link to give to someone else: at the server's public address if it has one. */
export function useShareUrl(path: string): string {
  const base = useQuery(ServiceDocument, {}).data?.service.publicUrl ?? location.origin;
  return base.replace(/\/$/, '') + path;
}

/** A game's feed has found that the database went back. A server that has started since cannot tell of it. */
export const lostEvents = createValue(false);

/** When the database lost its last writes, if that was lately. */
export const useWentBackAt = (): string | null => useQuery(ServiceDocument, {}).data?.service.wentBackAt ?? null;

/** Moving the socket takes a moment, so it is done only where there is another server to move to. */
export function useServerOfGame(gameId: string): void {
  const several = useQuery(ServiceDocument, {}).data?.service.severalServers === true;
  useEffect(() => {
    if (several) gatherAt(gameId);
  }, [several, gameId]);
}
