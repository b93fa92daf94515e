import { usePathname } from 'next/navigation';
import { useEffect } from 'react';
import { createValue, request, useStored, useToken } from '../api';
import { MyStandingDocument, type MyStandingQuery } from '../generated/graphql';

const standing = createValue<{ token: string; of: MyStandingQuery } | null>(null);

/** A failure changes nothing: the next page asks again. */
export function readStanding(token: string | null): void {
  if (token === null) return;
  request(MyStandingDocument, {}, { bearer: token }).then(
    (of) => standing.set({ token, of }),
    () => undefined,
  );
}

/** The reader's unread notices and suspensions, read again on every page visited. */
export function useStanding(): MyStandingQuery | null {
  const token = useToken();
  const path = usePathname();
  const held = useStored(standing);
  useEffect(() => readStanding(token), [token, path]);
  return held?.token === token ? held.of : null;
}
