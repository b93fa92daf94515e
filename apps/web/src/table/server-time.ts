import { useEffect } from 'react';
import { createValue, request, useConnection, useStored } from '../api';
import { ServerTimeDocument } from '../generated/graphql';
import { useNow } from '../ui';

/** How far the server's clock is ahead of this device's, which may be minutes wrong. */
const skew = createValue(0);

async function measureSkew(): Promise<void> {
  const asked = Date.now();
  const { service } = await request(ServerTimeDocument, {});
  skew.set(Date.parse(service.now) - (asked + Date.now()) / 2);
}

/** Measures again at each connection, since a phone that has slept may have set its clock. */
export function useSkewMeasure(): void {
  const live = useConnection() === 'live';
  useEffect(() => {
    // On failure the last measure stands, and the next connection takes another.
    if (live) measureSkew().catch(() => undefined);
  }, [live]);
}

export const useServerTime = (everyMs: number): number => useNow(everyMs) + useStored(skew);
